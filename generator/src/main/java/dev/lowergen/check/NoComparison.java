package dev.lowergen.check;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.model.Cell;
import dev.lowergen.model.Row;
import dev.lowergen.model.Tables;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.cells.Comparison;
import dev.lowergen.runtime.typing.TypeClass;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** A scalar comparison that no swap, inversion or split turns into ones that the machine has. */
final class NoComparison implements Check.OfEachDef {
  @Override
  public void run(History def, Findings findings) {
    Tables tables = def.tables();
    for (MVT type : tables.legalTypes()) {
      if (!TypeClass.SCALAR.contains(type)) {
        continue;
      }
      Predicate<CondCode> available = code -> tables.isCondCodeLegalOrCustom(code, type);
      List<CondCode> lacking =
          Reachable.codes(type)
              .filter(c -> tables.getCondCodeAction(c, type) == LegalizeAction.EXPAND)
              .toList();
      Set<CondCode> stuck = EnumSet.noneOf(CondCode.class);
      lacking.stream().filter(code -> !hasWay(code, type, available)).forEach(stuck::add);

      // The lines involved are those that took a way away.
      List<Step> steps =
          def.lastWrites(
              lacking.stream()
                  .filter(
                      code ->
                          stuck.stream().anyMatch(s -> hasWay(s, type, available.or(code::equals))))
                  .map(code -> cell(code, type)));
      for (CondCode code : stuck) {
        Step closing = steps.get(steps.size() - 1);
        findings.add(
            Code.NO_COMPARISON,
            closing,
            cell(code, type),
            "Expand, but no "
                + (type.isInteger() ? "swap or inversion" : "swap, inversion or split")
                + " reaches a code that is Legal or Custom",
            steps.stream()
                .filter(step -> !step.rule().equals(closing.rule()))
                .map(step -> step.note("a code that would do is made Expand here"))
                .toList());
      }
    }
  }

  /** LLVM splits only the comparisons of floats. */
  private static boolean hasWay(CondCode code, MVT type, Predicate<CondCode> available) {
    return Comparison.find(code, type.isFloatingPoint(), available)
        .filter(way -> type.isFloatingPoint() || way.isSingle())
        .isPresent();
  }

  private static Cell.Action cell(CondCode code, MVT type) {
    return new Cell.Action(new Row.Condition(code), type);
  }
}
