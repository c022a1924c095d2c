package dev.lowergen.check.cells;

import dev.lowergen.check.findings.Check;
import dev.lowergen.check.findings.Findings;
import dev.lowergen.check.history.TrackedWrite;
import dev.lowergen.check.history.WriteHistory;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.model.LoweringMethods;
import dev.lowergen.model.LoweringMethods.Cases;
import dev.lowergen.model.table.Cell;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.Opcode;
import java.util.List;

/** A Custom cell of imported C++, whose nodes LLVM hands to a method that aborts on them. */
public final class MissingCase implements Check.OfEachDef {
  @Override
  public void run(WriteHistory def, Findings findings) {
    if (def.loweringMethods().equals(LoweringMethods.UNKNOWN) || !def.tables().hasTypeActions()) {
      return;
    }
    for (TrackedWrite write : def.writes()) {
      if (write.value() == LegalizeAction.CUSTOM) {
        def.cellsKeptFrom(write)
            .filter(cell -> !def.mayLackImplication(write, cell.type()))
            .forEach(cell -> check(def, write, cell, findings));
      }
    }
  }

  private static void check(
      WriteHistory def, TrackedWrite write, Cell.Action cell, Findings findings) {
    List<? extends Opcode> readers = cell.table().readers(def.tables(), cell.row(), cell.type());
    if (readers.size() != 1 || !(readers.get(0) instanceof ISD opcode)) {
      return;
    }
    new CustomNodes(def.tables(), def.loweringMethods())
        .methodFor(opcode, cell)
        .filter(cases -> !cases.opcodes().contains(opcode.name()))
        .ifPresent(cases -> report(write, cell, cases, findings));
  }

  private static void report(TrackedWrite write, Cell.Action cell, Cases cases, Findings findings) {
    String claim =
        cases.abort().isPresent()
            ? "Custom, but " + cases.method() + " has no case for that"
            : "Custom, but that is left to LLVM's own " + cases.method() + ", which aborts";
    List<Diagnostic.Note> notes =
        cases.abort().stream()
            .map(abort -> new Diagnostic.Note(abort, "a node without a case ends here"))
            .toList();
    findings.add(Code.MISSING_CASE, write, cell, claim, notes);
  }
}
