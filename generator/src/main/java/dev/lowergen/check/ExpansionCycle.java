package dev.lowergen.check;

import dev.lowergen.check.history.TrackedWrite;
import dev.lowergen.check.history.WriteHistory;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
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
  public void run(WriteHistory def, Findings findings) {
    Tables tables = def.tables();
    // A def with instructions is for the runtime, which can choose and compare by arithmetic.
    boolean isForLlvm = !def.selectable().hasInstructions();
    for (EVT type : tables.legalTypes()) {
      if (TypeClass.SCALAR.contains(type)) {
        Cell.Action fused = promoted(tables, ISD.SELECT_CC, type);
        if (isForLlvm && promoted(tables, ISD.SELECT, fused.type()).type().equals(type)) {
          check(def, Cell.of(ISD.SELECT, type), fused, findings);
        }
        truthType(tables, type)
            .ifPresent(
                truth -> {
                  if (isForLlvm) {
                    check(def, Cell.of(ISD.SETCC, type), Cell.of(ISD.SELECT_CC, truth), findings);
                  }
                  check(
                      def,
                      Cell.of(ISD.BRCOND, MVT.Other),
                      promoted(tables, ISD.BR_CC, truth),
                      findings);
                });
      }
    }
  }

  private static void check(
      WriteHistory def, Cell.Action plain, Cell.Action fused, Findings findings) {
    List<TrackedWrite> writes = def.lastWrites(Stream.of(plain, fused));
    if (writes.isEmpty()
        || plain.in(def.tables()) != LegalizeAction.EXPAND
        || fused.in(def.tables()) != LegalizeAction.EXPAND) {
      return;
    }
    TrackedWrite closing = writes.get(writes.size() - 1);
    boolean fusedCloses = def.lastWrite(fused).equals(Optional.of(closing));
    Cell.Action other = fusedCloses ? plain : fused;
    findings.add(
        Code.EXPANSION_CYCLE,
        closing,
        fusedCloses ? fused : plain,
        "Expand, and so is " + other + "; each expands into the other",
        writes.stream()
            .filter(write -> !write.rule().equals(closing.rule()))
            .map(write -> write.note(other + " is made Expand here"))
            .toList());
  }

  private static Cell.Action promoted(Tables tables, ISD opcode, EVT type) {
    List<EVT> way = PromotionCycle.follow(tables, opcode, type);
    return Cell.of(opcode, way.get(way.size() - 1));
  }

  /** The legal type that holds the answer of a comparison. */
  private static Optional<EVT> truthType(Tables tables, EVT compared) {
    return tables.hasTypeActions()
        ? Optional.of(tables.getTypeToTransformTo(tables.getSetCCResultType(compared)))
            .filter(tables::isTypeLegal)
        : Optional.empty();
  }
}
