package dev.lowergen.check;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.model.Cell;
import dev.lowergen.model.Tables;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.typing.TypeClass;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Scalar expansions that only lead back to each other. A select, a comparison and a conditional
 * branch each have a fused form and a plain one, and a machine needs one of the two.
 */
final class ExpansionCycle implements Check.OfEachDef {
  @Override
  public void run(History def, Findings findings) {
    Tables tables = def.tables();
    for (MVT type : tables.legalTypes()) {
      if (TypeClass.SCALAR.contains(type)) {
        Cell.Action fused = promoted(tables, ISD.SELECT_CC, type);
        if (promoted(tables, ISD.SELECT, fused.type()).type() == type) {
          check(def, Cell.of(ISD.SELECT, type), fused, findings);
        }
        truthType(tables, type)
            .ifPresent(
                truth -> {
                  check(def, Cell.of(ISD.SETCC, type), Cell.of(ISD.SELECT_CC, truth), findings);
                  check(
                      def,
                      Cell.of(ISD.BRCOND, MVT.Other),
                      promoted(tables, ISD.BR_CC, truth),
                      findings);
                });
      }
    }
  }

  private static void check(History def, Cell.Action plain, Cell.Action fused, Findings findings) {
    List<Step> steps = def.lastWrites(Stream.of(plain, fused));
    if (steps.isEmpty()
        || plain.in(def.tables()) != LegalizeAction.EXPAND
        || fused.in(def.tables()) != LegalizeAction.EXPAND) {
      return;
    }
    Step closing = steps.get(steps.size() - 1);
    boolean fusedCloses = def.lastWrite(fused).equals(Optional.of(closing));
    Cell.Action other = fusedCloses ? plain : fused;
    findings.add(
        Code.EXPANSION_CYCLE,
        closing,
        fusedCloses ? fused : plain,
        "Expand, and so is " + other + "; each expands into the other",
        steps.stream()
            .filter(step -> !step.rule().equals(closing.rule()))
            .map(step -> step.note(other + " is made Expand here"))
            .toList());
  }

  private static Cell.Action promoted(Tables tables, ISD opcode, MVT type) {
    List<MVT> way = PromotionCycle.follow(tables, opcode, type);
    return Cell.of(opcode, way.get(way.size() - 1));
  }

  /** The legal type that holds the answer of a comparison. */
  private static Optional<MVT> truthType(Tables tables, MVT compared) {
    return tables.hasTypeActions()
            && tables.getTypeToTransformTo(tables.getSetCCResultType(compared)) instanceof MVT truth
            && tables.isTypeLegal(truth)
        ? Optional.of(truth)
        : Optional.empty();
  }
}
