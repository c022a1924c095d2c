package dev.lowergen.check.cells;

import dev.lowergen.check.findings.Check;
import dev.lowergen.check.findings.Findings;
import dev.lowergen.check.history.TrackedWrite;
import dev.lowergen.check.history.WriteHistory;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.model.action.ActionTables;
import dev.lowergen.model.action.LoadExtTable;
import dev.lowergen.model.action.Row;
import dev.lowergen.model.coverage.ReachableCells;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Property;
import java.util.ArrayList;
import java.util.List;

/** A cell that no rule names, and so is Legal, beside siblings that the machine lacks. */
public final class ForgottenSibling implements Check.OfEachDef {
  @Override
  public void run(WriteHistory def, Findings findings) {
    // Instructions tell what the machine has, so there is no need to guess.
    if (!def.selectable().hasInstructions()) {
      extendingLoads(def, findings);
      halves(def, findings);
    }
  }

  private static void extendingLoads(WriteHistory def, Findings findings) {
    Tables tables = def.tables();
    List<LoadExtType> extensions = LoadExtTable.EXTENSION.domain().shown(tables);
    for (EVT value : tables.legalTypes().stream().filter(EVT::isInteger).toList()) {
      List<Row> rows =
          extensions.stream().map(kind -> ActionTables.LOAD_EXT.row(kind, value)).toList();
      for (Cell.Action any : ReachableCells.inRow(tables, rows.get(0))) {
        List<Cell.Action> kinds =
            rows.stream().map(row -> new Cell.Action(row, any.type())).toList();
        List<Cell.Action> lacking = kinds.stream().filter(cell -> isLacking(def, cell)).toList();
        if (lacking.size() == 2) {
          List<TrackedWrite> writes = def.lastWrites(lacking.stream());
          TrackedWrite last = writes.get(writes.size() - 1);
          List<Diagnostic.Note> notes = last.notesAtOthers(writes, "the other is set here");
          kinds.stream()
              .filter(cell -> isForgotten(def, cell))
              .forEach(
                  cell ->
                      findings.add(
                          Code.FORGOTTEN_SIBLING,
                          last,
                          cell,
                          "left Legal, unlike the other two kinds of extending load",
                          notes));
        }
      }
    }
  }

  /** A machine with no instruction for f16 hardly has one for bf16. The reverse is common. */
  private static void halves(WriteHistory def, Findings findings) {
    Tables tables = def.tables();
    List<EVT> bfloats =
        tables.legalTypes().stream().filter(type -> type.getScalarType() == MVT.bf16).toList();
    List<Row> rows = bfloats.isEmpty() ? List.of() : comparableRows(tables);
    for (EVT bfloat : bfloats) {
      EVT half = bfloat.changeElementType(MVT.f16);
      for (Row row : tables.isTypeLegal(half) ? rows : List.<Row>of()) {
        Cell.Action set = new Cell.Action(row, half);
        Cell.Action sibling = new Cell.Action(row, bfloat);
        if (isLacking(def, set)
            && tellsOfBfloat(tables, set)
            && isForgotten(def, sibling)
            && ReachableCells.contains(tables, set)) {
          findings.add(
              Code.FORGOTTEN_SIBLING,
              def.lastWrite(set).orElseThrow(),
              sibling,
              "left Legal, unlike the same for f16",
              List.of());
        }
      }
    }
  }

  /**
   * An operation that only moves bits is Custom or Promote for convenience, and its patterns often
   * take any lanes of that size. An opcode of the target's own has just the types that it is given.
   */
  private static boolean tellsOfBfloat(Tables tables, Cell.Action half) {
    return !half.row().isOperation()
        || (half.row().opcode() instanceof ISD opcode
            && (!opcode.has(Property.BITWISE) || half.in(tables) == LegalizeAction.EXPAND));
  }

  /** The operations, and the accesses that could have a half in memory. */
  private static List<Row> comparableRows(Tables tables) {
    List<Row> rows = new ArrayList<>(ActionTables.OPERATIONS.shownRows(tables));
    for (EVT value : tables.legalTypes()) {
      rows.add(ActionTables.LOAD_EXT.row(LoadExtType.EXTLOAD, value));
      rows.add(ActionTables.TRUNC_STORE.row(value));
    }
    return rows;
  }

  private static boolean isLacking(WriteHistory def, Cell.Action cell) {
    return cell.in(def.tables()) != LegalizeAction.LEGAL && def.lastWrite(cell).isPresent();
  }

  private static boolean isForgotten(WriteHistory def, Cell.Action cell) {
    return cell.in(def.tables()) == LegalizeAction.LEGAL
        && def.lastWrite(cell).isEmpty()
        && !def.tables().patterns().contains(cell);
  }
}
