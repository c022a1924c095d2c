package dev.lowergen.check;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Prose;
import dev.lowergen.model.Cell;
import dev.lowergen.model.Row;
import dev.lowergen.model.Setting;
import dev.lowergen.model.Tables;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.runtime.cells.CellKey;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A LibCall cell with nothing to call: no library has such a routine, or this target's lacks it.
 */
final class NoRoutine implements Check.OfEachDef {
  @Override
  public void run(History def, Findings findings) {
    for (Site site : def.sites()) {
      Map<Row, List<Cell.Action>> rows =
          site.turns.stream()
              .filter(step -> step.value() == LegalizeAction.LIB_CALL)
              .flatMap(def::cellsKeptFrom)
              .collect(groupingBy(Cell.Action::row, LinkedHashMap::new, toList()));
      rows.forEach(
          (row, cells) -> {
            if (!(row instanceof Row.Operation operation)) {
              cells.stream()
                  .filter(cell -> Reachable.isAccessOrComparison(def.tables(), cell))
                  .forEach(cell -> report(def, cell, List.of(), findings));
            } else if (operation.opcode() instanceof ISD opcode
                && !CellRoutines.dependsOnPlatform(opcode)) {
              check(def, opcode, cells, findings);
            }
          });
    }
  }

  /** A rule over many types may take in needless ones, as long as it is right about one. */
  private static void check(History def, ISD opcode, List<Cell.Action> cells, Findings findings) {
    Tables tables = def.tables();
    boolean callsAny =
        cells.stream()
            .flatMap(cell -> CellRoutines.of(tables, opcode, cell.type()).stream())
            .anyMatch(call -> tables.getLibcallName(call).isPresent());
    for (Cell.Action cell : cells) {
      if (Reachable.mayOccur(tables, opcode, cell.type())
          || (!callsAny && CellKey.typesOf(opcode).contains(cell.type()))) {
        List<RTLIB> routines = CellRoutines.of(tables, opcode, cell.type());
        List<RTLIB> lacking =
            routines.stream().filter(call -> tables.getLibcallName(call).isEmpty()).toList();
        if (routines.isEmpty() || !lacking.isEmpty()) {
          report(def, cell, lacking, findings);
        }
      }
    }
  }

  private static void report(
      History def, Cell.Action cell, List<RTLIB> lacking, Findings findings) {
    List<Diagnostic.Note> removals =
        def
            .lastWrites(lacking.stream().map(call -> new Cell.Entry(Setting.LIBCALL_NAME, call)))
            .stream()
            .map(step -> step.note("the routine is removed here"))
            .toList();
    String claim =
        lacking.isEmpty()
            ? "LibCall, but there is no such routine"
            : "LibCall, but the target has no name for "
                + Prose.list(lacking.stream().map(call -> "RTLIB::" + call).toList());
    findings.add(Code.NO_ROUTINE, def.lastWrite(cell).orElseThrow(), cell, claim, removals);
  }
}
