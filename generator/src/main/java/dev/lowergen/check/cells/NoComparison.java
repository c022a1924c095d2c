package dev.lowergen.check.cells;

import dev.lowergen.check.combinations.CombinationSearch;
import dev.lowergen.check.combinations.CombinationSearch.Mistake;
import dev.lowergen.check.findings.Check;
import dev.lowergen.check.findings.Findings;
import dev.lowergen.check.history.TrackedWrite;
import dev.lowergen.check.history.WriteHistory;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.action.ActionTables;
import dev.lowergen.model.action.CondCodeTable;
import dev.lowergen.model.coverage.ReachableCells;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.model.feature.Guarded;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Release;
import dev.lowergen.runtime.cells.Comparison;
import dev.lowergen.runtime.typing.TypeClass;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A scalar comparison that no swap, inversion or split turns into ones that the machine has. */
public final class NoComparison implements Check.OfEachDef {
  @Override
  public void run(WriteHistory def, Findings findings) {
    // A def with instructions is for the runtime, which falls back on arithmetic or a routine.
    if (def.selectable().hasInstructions()) {
      return;
    }
    Tables tables = def.tables();
    for (EVT type : tables.legalTypes()) {
      Predicate<CondCode> available = code -> CondCodeTable.isAvailable(tables, code, type);
      List<CondCode> lacking =
          Stream.of(CondCode.values()).filter(code -> isLacking(tables, code, type)).toList();
      List<CondCode> stuck = lacking.stream().filter(code -> isStuck(tables, code, type)).toList();
      // The lines involved are those that took a way away.
      List<TrackedWrite> writes =
          def.lastWrites(
              lacking.stream()
                  .filter(
                      code ->
                          stuck.stream().anyMatch(s -> hasWay(s, type, available.or(code::equals))))
                  .map(code -> cell(code, type)));
      for (CondCode code : stuck) {
        TrackedWrite closing = writes.get(writes.size() - 1);
        findings.add(
            Code.NO_COMPARISON,
            closing,
            cell(code, type),
            "Expand, but no "
                + (type.isInteger() ? "swap or inversion" : "swap, inversion or split")
                + " reaches a code that is Legal or Custom",
            closing.notesAtOthers(writes, "a code that would do is made Expand here"));
      }
    }
  }

  @Override
  public Stream<Guarded<Mistake>> foresee(OpenTarget open) {
    Tables tables = open.merged().tables();
    return tables.types().stream()
        .filter(TypeClass.SCALAR::contains)
        .flatMap(type -> foresee(open, type));
  }

  private static Stream<Guarded<Mistake>> foresee(OpenTarget open, EVT type) {
    Tables tables = open.merged().tables();
    Mistake mistake =
        new Mistake(
            Code.NO_COMPARISON,
            Stream.of(CondCode.values()).<Cell>map(code -> cell(code, type)).toList());
    return Stream.of(CondCode.values())
        .map(
            code ->
                CombinationSearch.where(
                    open,
                    Guard.ALWAYS,
                    () -> isLacking(tables, code, type) && isStuck(tables, code, type)))
        .map(guard -> new Guarded<>(guard, mistake));
  }

  private static boolean isLacking(Tables tables, CondCode code, EVT type) {
    return TypeClass.SCALAR.contains(type)
        && !comparesByLogic(tables.getRelease(), type)
        && cell(code, type).in(tables) == LegalizeAction.EXPAND
        && ReachableCells.contains(tables, cell(code, type));
  }

  private static boolean isStuck(Tables tables, CondCode code, EVT type) {
    return !hasWay(code, type, other -> CondCodeTable.isAvailable(tables, other, type));
  }

  /** Since LLVM 20, which brought FMINIMUMNUM too, LLVM compares two i1 with AND, OR and XOR. */
  private static boolean comparesByLogic(Release release, EVT type) {
    return type == MVT.i1 && release.opcodes().contains(ISD.FMINIMUMNUM);
  }

  /** LLVM splits only the comparisons of floats. */
  private static boolean hasWay(CondCode code, EVT type, Predicate<CondCode> available) {
    return Comparison.find(code, type.isFloatingPoint(), available)
        .filter(way -> type.isFloatingPoint() || way.isSingle())
        .isPresent();
  }

  private static Cell.Action cell(CondCode code, EVT type) {
    return new Cell.Action(ActionTables.COND_CODE.row(code), type);
  }
}
