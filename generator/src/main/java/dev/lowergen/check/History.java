package dev.lowergen.check;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.Cell;
import dev.lowergen.model.Effect;
import dev.lowergen.model.Read;
import dev.lowergen.model.Tables;
import dev.lowergen.model.Target;
import dev.lowergen.model.Write;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Replays one def's own rules, to learn which wrote each cell and which overwrote which. */
final class History {
  private final Target target;
  private final List<Step> steps = new ArrayList<>();
  private final Map<Cell, Step> last = new HashMap<>();
  private final Map<List<Span.Place>, Site> sites = new HashMap<>();

  History(Target target) {
    this.target = target;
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
    last.values().forEach(step -> step.matters = true);
  }

  private Site siteOf(Write write) {
    Site site = Site.of(write);
    return Objects.requireNonNullElse(sites.putIfAbsent(site.places(), site), site);
  }

  private void replay(Step step) {
    steps.add(step);
    step.turns().add(step);
    for (Cell cell : Cell.of(step.effect())) {
      Step earlier = last.put(cell, step);
      if (earlier == null) {
        step.isFirst = true;
      } else if (earlier != step) {
        step.overwrite(earlier);
      }
    }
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
