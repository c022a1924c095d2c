package dev.lowergen.report;

import dev.lowergen.explain.Origin;
import java.util.List;

/**
 * The origins of a page, with their rules and steps. A spec can run more rules than a page can
 * hold, so it takes no more once it is full.
 */
final class OriginPool {
  /** In characters of JSON, roughly. */
  private static final long CAPACITY = 12_000_000;

  /** What an entry takes beside its text. */
  private static final int OVERHEAD = 60;

  private final Pool<Page.PooledOrigin> origins =
      new Pool<>(o -> OVERHEAD + o.wrote().length() + 8 * o.way().size());
  private final Pool<Page.Quote> rules =
      new Pool<>(r -> OVERHEAD + r.place().length() + r.text().length());
  private final Pool<String> steps = new Pool<>(step -> OVERHEAD + step.length());

  /** The numbers of the origins; none if there is no room. */
  List<Integer> add(List<Origin> more) {
    boolean isFull = origins.weight() + rules.weight() + steps.weight() > CAPACITY;
    return isFull ? List.of() : more.stream().map(this::add).toList();
  }

  private int add(Origin origin) {
    String place = origin.isDefault() ? "LLVM's defaults" : origin.rule().brief();
    int rule = rules.add(new Page.Quote(place, origin.text()));
    List<Integer> way = origin.way().stream().map(steps::add).toList();
    return origins.add(new Page.PooledOrigin(rule, origin.wrote(), way, origin.overwritten()));
  }

  List<Page.PooledOrigin> origins() {
    return origins.values();
  }

  List<Page.Quote> rules() {
    return rules.values();
  }

  List<String> steps() {
    return steps.values();
  }
}
