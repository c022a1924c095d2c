package dev.lowergen.check;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.model.Cell;
import dev.lowergen.model.Effect;
import dev.lowergen.model.Row;
import dev.lowergen.model.Setting;
import dev.lowergen.model.Tables;
import dev.lowergen.runtime.LegalizeAction;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Where a def says what its selector matches: the Legal cells that can reach it and are not. */
final class Unmatched implements Check.OfEachDef {
  @Override
  public void run(History def, Findings findings) {
    Tables tables = def.tables();
    Set<Cell.Action> matched = tables.setting(Setting.MATCHED).keySet();
    Optional<Step> firstPattern =
        def.steps().stream()
            .filter(
                s -> s.effect() instanceof Effect.Assign<?, ?> a && a.setting() == Setting.MATCHED)
            .findFirst();
    if (firstPattern.isEmpty()) {
      return;
    }
    // A pattern for SETCC takes every code, unless the def goes into which.
    boolean namesCodes = matched.stream().anyMatch(cell -> cell.row() instanceof Row.Condition);
    for (Cell.Action cell : Reachable.cells(tables)) {
      if (cell.in(tables) == LegalizeAction.LEGAL
          && !matched.contains(cell)
          && (namesCodes || !(cell.row() instanceof Row.Condition))) {
        Step blamed =
            def.lastWrite(cell)
                .or(() -> def.lastWrite(new Cell.RegisterClass(cell.registerType())))
                .orElse(firstPattern.get());
        findings.add(
            Code.UNMATCHED, blamed, cell, "Legal, but the selector has no pattern", List.of());
      }
    }
  }
}
