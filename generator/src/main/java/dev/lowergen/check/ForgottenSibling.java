package dev.lowergen.check;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.model.Cell;
import dev.lowergen.model.Row;
import dev.lowergen.model.Setting;
import dev.lowergen.model.Tables;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import java.util.ArrayList;
import java.util.List;

/** A cell that no rule names, and so is Legal, beside siblings that the machine lacks. */
final class ForgottenSibling implements Check.OfEachDef {
  @Override
  public void run(History def, Findings findings) {
    extendingLoads(def, findings);
    halves(def, findings);
  }

  private static void extendingLoads(History def, Findings findings) {
    Tables tables = def.tables();
    for (MVT value : tables.legalTypes()) {
      for (MVT memory : value.isInteger() ? Reachable.memories(tables, value) : List.<MVT>of()) {
        List<Cell.Action> kinds =
            Row.EXTENSIONS.stream()
                .map(kind -> new Cell.Action(new Row.LoadExt(false, kind, value), memory))
                .toList();
        List<Cell.Action> lacking = kinds.stream().filter(cell -> isLacking(def, cell)).toList();
        if (lacking.size() == 2) {
          List<Step> steps = def.lastWrites(lacking.stream());
          Step last = steps.get(steps.size() - 1);
          List<Diagnostic.Note> notes =
              steps.stream()
                  .filter(step -> !step.rule().equals(last.rule()))
                  .map(step -> step.note("the other is set here"))
                  .toList();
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
  private static void halves(History def, Findings findings) {
    Tables tables = def.tables();
    for (MVT bfloat : tables.legalTypes()) {
      if (bfloat.getScalarType() == MVT.bf16
          && bfloat.changeElementType(MVT.f16) instanceof MVT half
          && tables.isTypeLegal(half)) {
        for (Row row : rowsFor(tables, half)) {
          Cell.Action set = new Cell.Action(row, half);
          Cell.Action sibling = new Cell.Action(row, bfloat);
          if (isLacking(def, set) && isForgotten(def, sibling)) {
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
  }

  private static List<Row> rowsFor(Tables tables, MVT half) {
    List<Row> rows = new ArrayList<>();
    for (Opcode opcode : tables.opcodesWithCells()) {
      if (Reachable.isOperation(tables, opcode, half)) {
        rows.add(new Row.Operation(opcode));
      }
    }
    for (MVT value : tables.legalTypes()) {
      if (Reachable.isAccess(tables, value, half)) {
        rows.add(new Row.LoadExt(false, LoadExtType.EXTLOAD, value));
        rows.add(new Row.TruncStore(value));
      }
    }
    return rows;
  }

  private static boolean isLacking(History def, Cell.Action cell) {
    return cell.in(def.tables()) != LegalizeAction.LEGAL && def.lastWrite(cell).isPresent();
  }

  private static boolean isForgotten(History def, Cell.Action cell) {
    return cell.in(def.tables()) == LegalizeAction.LEGAL
        && def.lastWrite(cell).isEmpty()
        && !def.tables().setting(Setting.MATCHED).containsKey(cell);
  }
}
