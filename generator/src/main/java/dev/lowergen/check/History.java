package dev.lowergen.check;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.Cell;
import dev.lowergen.model.Effect;
import dev.lowergen.model.Read;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Tables;
import dev.lowergen.model.Target;
import dev.lowergen.model.Write;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Replays one def's own rules, to learn which wrote each cell and which overwrote which. */
final class History {
  // Estimates of the heap that the checks take, for Limit.MEMORY.
  private static final int STEP_BYTES = 96;
  private static final int LINE_BYTES = 6;
  private static final int OVERWRITE_BYTES = 12;
  private static final int SITE_BYTES = 400;
  private static final int SITE_LINE_BYTES = 40;

  private final Target target;
  private final Conditions conditions;
  private final List<Step> steps = new ArrayList<>();
  private final Writers last = new Writers();
  private final Map<List<Span.Place>, Site> sites = new LinkedHashMap<>();

  /** For the spec so far: all its evaluation, and the histories up to this one. */
  private long bytes;

  private History(Target target, Conditions conditions, long bytesBefore) {
    this.target = target;
    this.conditions = conditions;
    this.bytes = bytesBefore;
    Deque<Read> reads = new ArrayDeque<>(target.reads());
    for (int index = 0; index < target.writes().size(); index++) {
      while (!reads.isEmpty() && reads.element().writesBefore() <= index) {
        lastWrite(reads.remove().cell()).ifPresent(step -> step.matters = true);
      }
      Write write = target.writes().get(index);
      if (!write.isDefault()) {
        replay(new Step(this, write, index, siteOf(write)));
      }
    }
    last.steps().forEach(step -> step.matters = true);
    bytes += last.compact();
    OverLimit.require(Limit.MEMORY, bytes, target.def().span());
  }

  /** The histories of a spec's defs; or none and an error, if they would be too large. */
  static List<History> of(Spec spec, Diagnostics diagnostics) {
    List<History> defs = new ArrayList<>();
    Conditions conditions = new Conditions();
    long bytes = spec.targets().stream().mapToLong(Target::bytes).sum();
    try {
      for (Target target : spec.targets()) {
        History def = new History(target, conditions, bytes);
        defs.add(def);
        bytes = def.bytes;
      }
      return defs;
    } catch (OverLimit over) {
      diagnostics.report(over.diagnostic());
      return List.of();
    }
  }

  private Site siteOf(Write write) {
    Site site = new Site(write);
    return sites.computeIfAbsent(
        site.places,
        places -> {
          bytes += SITE_BYTES + (long) SITE_LINE_BYTES * places.size();
          return site;
        });
  }

  private void replay(Step step) {
    steps.add(step);
    step.site.turns.add(step);
    for (Cell cell : Cell.of(step.effect())) {
      Step earlier = last.put(cell, step);
      if (earlier == null) {
        step.isFirst = true;
      } else {
        step.overwrite(earlier);
      }
    }
    bytes +=
        STEP_BYTES
            + (long) LINE_BYTES * step.site.lines.size()
            + (long) OVERWRITE_BYTES * step.overwrites.size();
    OverLimit.require(Limit.MEMORY, bytes, step.rule());
  }

  Conditions conditions() {
    return conditions;
  }

  /** In the order of their first steps. */
  Collection<Site> sites() {
    return sites.values();
  }

  Target target() {
    return target;
  }

  Tables tables() {
    return target.tables();
  }

  List<Step> steps() {
    return steps;
  }

  /** Empty for a cell that only the defaults wrote. */
  Optional<Step> lastWrite(Cell cell) {
    return Optional.ofNullable(last.get(cell));
  }

  /** The steps that have the last word on some cells, earliest first. */
  List<Step> lastWrites(Stream<? extends Cell> cells) {
    return cells
        .flatMap(cell -> lastWrite(cell).stream())
        .distinct()
        .sorted(Comparator.comparingInt(step -> step.index))
        .toList();
  }

  /** The cells of action tables on which a step has the last word. */
  Stream<Cell.Action> cellsKeptFrom(Step step) {
    return step.effect() instanceof Effect.Actions set
        ? Cell.across(set.rows(), set.types()).stream().filter(cell -> last.get(cell) == step)
        : Stream.empty();
  }
}
