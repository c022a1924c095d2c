package dev.lowergen.check.cells;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.lowergen.check.findings.Check;
import dev.lowergen.check.findings.Findings;
import dev.lowergen.check.history.RuleUse;
import dev.lowergen.check.history.WriteHistory;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Prose;
import dev.lowergen.model.action.Row;
import dev.lowergen.model.coverage.ReachableCells;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.runtime.cells.CellKey;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A LibCall cell with nothing to call: no library has such a routine, or this target's lacks it.
 */
public final class NoRoutine implements Check.OfEachDef {
  private static final Set<ISD> FLOAT_UPDATES =
      EnumSet.of(
          ISD.ATOMIC_LOAD_FADD,
          ISD.ATOMIC_LOAD_FSUB,
          ISD.ATOMIC_LOAD_FMAX,
          ISD.ATOMIC_LOAD_FMIN,
          ISD.ATOMIC_LOAD_FMAXIMUM,
          ISD.ATOMIC_LOAD_FMINIMUM);

  @Override
  public void run(WriteHistory def, Findings findings) {
    for (RuleUse use : def.uses()) {
      Map<Row, List<Cell.Action>> rows =
          use.writes().stream()
              .filter(write -> write.value() == LegalizeAction.LIB_CALL)
              .flatMap(def::cellsKeptFrom)
              .collect(groupingBy(Cell.Action::row, LinkedHashMap::new, toList()));
      rows.forEach(
          (row, cells) -> {
            if (!row.isOperation()) {
              cells.stream()
                  .filter(cell -> ReachableCells.contains(def.tables(), cell))
                  .forEach(cell -> report(def, cell, List.of(), findings));
            } else if (row.opcode() instanceof ISD opcode
                && !CellRoutines.dependsOnPlatform(opcode)
                && !becomesLoop(def, opcode)) {
              check(def, opcode, cells, findings);
            }
          });
    }
  }

  /** LLVM makes a loop of an atomic update of a float before there is a graph. */
  private static boolean becomesLoop(WriteHistory def, ISD opcode) {
    return def.isImported() && FLOAT_UPDATES.contains(opcode);
  }

  /** A rule over many types may take in needless ones, as long as it is right about one. */
  private static void check(
      WriteHistory def, ISD opcode, List<Cell.Action> cells, Findings findings) {
    Tables tables = def.tables();
    boolean callsAny =
        cells.stream()
            .flatMap(cell -> CellRoutines.of(tables, opcode, cell.type()).stream())
            .anyMatch(call -> tables.getLibcallName(call).isPresent());
    for (Cell.Action cell : cells) {
      if (ReachableCells.mayOccur(tables, opcode, cell.type())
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
      WriteHistory def, Cell.Action cell, List<RTLIB> lacking, Findings findings) {
    List<Diagnostic.Note> removals =
        def.lastWrites(lacking.stream().map(call -> Cell.of(Settings.LIBCALL_NAME, call))).stream()
            .map(write -> write.note("the routine is removed here"))
            .toList();
    String claim =
        lacking.isEmpty()
            ? "LibCall, but there is no such routine"
            : "LibCall, but the target has no name for "
                + Prose.list(lacking.stream().map(call -> "RTLIB::" + call).toList());
    findings.add(Code.NO_ROUTINE, def.lastWrite(cell).orElseThrow(), cell, claim, removals);
  }
}
