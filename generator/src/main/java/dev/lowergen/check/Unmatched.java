package dev.lowergen.check;

import dev.lowergen.check.cells.ReachableCells;
import dev.lowergen.check.history.TrackedWrite;
import dev.lowergen.check.history.WriteHistory;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.model.action.ActionTables;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Effect;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.LegalizeAction;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Where a def says what its selector matches: the Legal cells that can reach it and are not. */
final class Unmatched implements Check.OfEachDef {
  @Override
  public void run(WriteHistory def, Findings findings) {
    Tables tables = def.tables();
    Set<Cell.Action> matched = tables.patterns();
    Optional<TrackedWrite> firstPattern =
        def.writes().stream()
            .filter(write -> write.effect() instanceof Effect.Patterns)
            .findFirst();
    if (firstPattern.isEmpty()) {
      return;
    }
    // A pattern for SETCC takes every code, unless the def goes into which.
    boolean namesCodes = matched.stream().anyMatch(cell -> cell.table() == ActionTables.COND_CODE);
    for (Cell.Action cell : ReachableCells.needingPatterns(tables)) {
      if (cell.in(tables) == LegalizeAction.LEGAL
          && !matched.contains(cell)
          && (namesCodes || cell.table() != ActionTables.COND_CODE)) {
        TrackedWrite blamed =
            def.lastWrite(cell)
                .or(() -> def.lastWrite(Cell.of(Settings.REGISTER_CLASS, cell.registerType())))
                .orElse(firstPattern.get());
        findings.add(
            Code.UNMATCHED, blamed, cell, "Legal, but the selector has no pattern", List.of());
      }
    }
  }
}
