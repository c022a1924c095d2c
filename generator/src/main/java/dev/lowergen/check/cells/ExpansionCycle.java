package dev.lowergen.check.cells;

import dev.lowergen.check.combinations.CombinationSearch;
import dev.lowergen.check.combinations.CombinationSearch.Mistake;
import dev.lowergen.check.findings.Check;
import dev.lowergen.check.findings.Findings;
import dev.lowergen.check.history.TrackedWrite;
import dev.lowergen.check.history.WriteHistory;
import dev.lowergen.check.promotions.PromotionCycle;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.model.feature.Guarded;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.typing.TypeClass;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Scalar expansions that only lead back to each other. A select, a comparison and a conditional
 * branch each have a fused form and a plain one, and a machine needs one of the two.
 */
public final class ExpansionCycle implements Check.OfEachDef {
  private record Forms(Cell.Action plain, Cell.Action fused) {}

  @Override
  public void run(WriteHistory def, Findings findings) {
    // A def with instructions is for the runtime, which can choose and compare by arithmetic.
    boolean isForLlvm = !def.selectable().hasInstructions();
    for (EVT type : def.tables().legalTypes()) {
      cycles(def.tables(), type, isForLlvm)
          .forEach(cycle -> report(def, cycle.plain, cycle.fused, findings));
    }
  }

  @Override
  public Stream<Guarded<Mistake>> foresee(OpenTarget open) {
    Tables tables = open.merged().tables();
    boolean isForLlvm = open.rewrites().instructions().isEmpty();
    return tables.types().stream()
        .flatMap(
            type ->
                CombinationSearch.find(
                    open,
                    Guard.ALWAYS,
                    () ->
                        cycles(tables, type, isForLlvm).stream()
                            .map(
                                cycle ->
                                    new Mistake(
                                        Code.EXPANSION_CYCLE, List.of(cycle.plain, cycle.fused)))));
  }

  private static List<Forms> cycles(Tables tables, EVT type, boolean isForLlvm) {
    if (!TypeClass.SCALAR.contains(type) || !tables.isTypeLegal(type)) {
      return List.of();
    }
    List<Forms> pairs = new ArrayList<>();
    Cell.Action fused = promoted(tables, ISD.SELECT_CC, type);
    if (isForLlvm && promoted(tables, ISD.SELECT, fused.type()).type().equals(type)) {
      pairs.add(new Forms(Cell.of(ISD.SELECT, type), fused));
    }
    for (EVT truth : truthType(tables, type).stream().toList()) {
      if (isForLlvm) {
        pairs.add(new Forms(Cell.of(ISD.SETCC, type), Cell.of(ISD.SELECT_CC, truth)));
      }
      pairs.add(new Forms(Cell.of(ISD.BRCOND, MVT.Other), promoted(tables, ISD.BR_CC, truth)));
    }
    return pairs.stream()
        .filter(pair -> pair.plain.in(tables) == LegalizeAction.EXPAND)
        .filter(pair -> pair.fused.in(tables) == LegalizeAction.EXPAND)
        .toList();
  }

  private static void report(
      WriteHistory def, Cell.Action plain, Cell.Action fused, Findings findings) {
    List<TrackedWrite> writes = def.lastWrites(Stream.of(plain, fused));
    if (writes.isEmpty()) {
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
        closing.notesAtOthers(writes, other + " is made Expand here"));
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
