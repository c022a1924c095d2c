package dev.lowergen.check.promotions;

import dev.lowergen.check.combinations.CombinationSearch;
import dev.lowergen.check.findings.Check;
import dev.lowergen.check.findings.Findings;
import dev.lowergen.check.history.SpecLine;
import dev.lowergen.check.history.TrackedWrite;
import dev.lowergen.check.history.WriteHistory;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.Write;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.model.feature.Guarded;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Effect;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.LegalizeAction;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** An {@code AddPromotedToType} for a cell that is Promote in no def. */
public final class UnusedDestination implements Check {
  @Override
  public void run(List<WriteHistory> defs, Findings findings) {
    for (SpecLine line : SpecLine.all(defs)) {
      if (!line.isDefm()
          && line.writes().stream()
              .allMatch(each -> each.effect() instanceof Effect.Destinations)) {
        check(line, findings);
      }
    }
  }

  @Override
  public Stream<Guard> needed(OpenTarget open) {
    return open.writes().stream()
        .filter(write -> !write.value().isDefault())
        .flatMap(write -> promoting(open, write));
  }

  /** For each cell whose destination a write names, the combinations in which it is Promote. */
  private static Stream<Guard> promoting(OpenTarget open, Guarded<Write> write) {
    Tables tables = open.merged().tables();
    return write.value().effect() instanceof Effect.Destinations set
        ? Cell.product(set.opcodes(), set.types(), Cell::of).stream()
            .map(
                cell ->
                    CombinationSearch.where(
                        open, write.guard(), () -> cell.in(tables) == LegalizeAction.PROMOTE))
        : Stream.empty();
  }

  private static void check(SpecLine line, Findings findings) {
    Map<Cell.Action, TrackedWrite> unused = new LinkedHashMap<>();
    Set<Cell.Action> used = new HashSet<>();
    for (TrackedWrite write : line.writes()) {
      for (Cell written : write.effect().cells()) {
        Cell.Destination destination = (Cell.Destination) written;
        Cell.Action cell = Cell.of(destination.opcode(), destination.type());
        if (cell.in(write.def().tables()) == LegalizeAction.PROMOTE) {
          used.add(cell);
        } else {
          unused.putIfAbsent(cell, write);
        }
      }
    }
    unused.keySet().removeAll(used);
    unused.forEach(
        (cell, write) -> {
          Optional<TrackedWrite> action = write.def().lastWrite(cell);
          // A rule for many cells may well have exceptions.
          if (used.isEmpty() || action.isEmpty()) {
            findings.add(
                Code.UNUSED_DESTINATION,
                write,
                cell,
                cell.in(write.def().tables()) + ", and a destination has no effect without Promote",
                action.map(set -> set.note("made " + set.value() + " here")).stream().toList());
          }
        });
  }
}
