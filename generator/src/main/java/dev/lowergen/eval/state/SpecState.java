package dev.lowergen.eval.state;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.Target;
import dev.lowergen.model.table.Effect;
import dev.lowergen.syntax.Expr;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * What the defs of a spec share: the count of steps, the finished targets, and one copy of each
 * effect.
 *
 * <p>Each def may keep {@link Limit#ITEMS} items, so many defs could fill a small heap before a
 * later one goes past a limit. A first pass therefore drops the finished targets whenever they have
 * that many between them. If it dropped any and found no mistake, a second pass keeps them all.
 */
public final class SpecState {
  private final long room;
  private final List<Target> targets = new ArrayList<>();
  private final Map<Effect, Effect> effects = new HashMap<>();
  private final IdentityHashMap<List<Expr>, List<Span>> arguments = new IdentityHashMap<>();
  private long steps;
  private long itemsOfTargets;
  private boolean hasDropped;

  private SpecState(long room) {
    this.room = room;
  }

  /** For the first pass, which may drop targets. */
  public static SpecState bounded() {
    return new SpecState(Limit.ITEMS.value());
  }

  /** Keeps all targets. */
  public static SpecState unbounded() {
    return new SpecState(Long.MAX_VALUE);
  }

  /** Whether {@link #targets} lacks some, so that a second pass is needed. */
  public boolean hasDropped() {
    return hasDropped;
  }

  public List<Target> targets() {
    return targets;
  }

  void add(Target target, long items) {
    targets.add(target);
    itemsOfTargets += items;
  }

  /** Makes room for the def that is being evaluated, which has kept so many items by now. */
  void makeRoom(long items) {
    if (itemsOfTargets + items > room) {
      targets.clear();
      effects.clear();
      itemsOfTargets = 0;
      hasDropped = true;
    }
  }

  /** Counts steps, and gives those of all defs so far. */
  long spend(long count) {
    steps += count;
    return steps;
  }

  /** The first effect that was equal to this one, as loops and defs repeat theirs. */
  Effect share(Effect effect) {
    return effects.computeIfAbsent(effect, first -> first);
  }

  List<Span> spansOf(List<Expr> exprs) {
    return arguments.computeIfAbsent(exprs, first -> first.stream().map(Expr::span).toList());
  }
}
