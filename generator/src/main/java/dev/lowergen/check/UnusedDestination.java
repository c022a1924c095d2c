package dev.lowergen.check;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.model.Cell;
import dev.lowergen.model.Effect;
import dev.lowergen.runtime.LegalizeAction;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** An {@code AddPromotedToType} for a cell that is Promote in no def. */
final class UnusedDestination implements Check {
  @Override
  public void run(List<History> defs, Findings findings) {
    for (Line line : Line.all(defs)) {
      if (!line.isDefm()
          && line.steps().stream().allMatch(s -> s.effect() instanceof Effect.Destination)) {
        check(line, findings);
      }
    }
  }

  private static void check(Line line, Findings findings) {
    Map<Cell.Action, Step> unused = new LinkedHashMap<>();
    Set<Cell.Action> used = new HashSet<>();
    for (Step step : line.steps()) {
      for (Cell written : Cell.of(step.effect())) {
        Cell.Destination destination = (Cell.Destination) written;
        Cell.Action cell = Cell.of(destination.opcode(), destination.type());
        if (cell.in(step.def.tables()) == LegalizeAction.PROMOTE) {
          used.add(cell);
        } else {
          unused.putIfAbsent(cell, step);
        }
      }
    }
    unused.keySet().removeAll(used);
    unused.forEach(
        (cell, step) -> {
          Optional<Step> action = step.def.lastWrite(cell);
          // A rule for many cells may well have exceptions.
          if (used.isEmpty() || action.isEmpty()) {
            findings.add(
                Code.UNUSED_DESTINATION,
                step,
                cell,
                cell.in(step.def.tables()) + ", and a destination has no effect without Promote",
                action.map(set -> set.note("made " + set.value() + " here")).stream().toList());
          }
        });
  }
}
