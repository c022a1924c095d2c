package dev.lowergen.runtime.verify;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.MemSDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.legalize.Cell;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Builds loads and stores: of every narrower type in memory, at each alignment that matters, in a
 * few address spaces, and in each indexed mode that the target has.
 */
record AccessCases(CaseList list, TargetLoweringBase tables, EVT type, Random random) {
  void build(boolean loads) {
    for (EVT memory : memoryTypes()) {
      int natural = memory.getNaturalAlignment();
      List<LoadExtType> kinds =
          loads && !memory.equals(type)
              ? List.of(LoadExtType.EXTLOAD, LoadExtType.SEXTLOAD, LoadExtType.ZEXTLOAD)
              : List.of(LoadExtType.NON_EXTLOAD);
      for (int alignment : new TreeSet<>(List.of(natural, Math.max(1, natural / 2), 1))) {
        for (LoadExtType kind : kinds) {
          int space = alignment == natural ? random.nextInt(8) : 0;
          MemOperand place = MemOperand.aligned(alignment).inAddressSpace(space);
          list.add(
              "%s %s, align %s, addrspace %s".formatted(kind, memory, alignment, space),
              draft -> access(draft, loads, kind, memory, place));
        }
      }
      for (MemIndexedMode mode : MemIndexedMode.values()) {
        indexed(loads ? ISD.LOAD : ISD.STORE, mode, kinds, memory);
      }
    }
  }

  /** Most machines have no indexed accesses, and no graph for them has one. */
  private void indexed(ISD opcode, MemIndexedMode mode, List<LoadExtType> kinds, EVT memory) {
    LegalizeAction action = Cell.Indexed.of(opcode, mode, memory, tables).action();
    if (mode == MemIndexedMode.UNINDEXED
        || (action != LegalizeAction.LEGAL && action != LegalizeAction.CUSTOM)) {
      return;
    }
    MemOperand place = MemOperand.aligned(memory.getNaturalAlignment());
    EVT pointer = tables.getPointerTy(0);
    for (LoadExtType kind : kinds) {
      list.add(
          "%s %s, %s".formatted(kind, memory, mode),
          draft -> {
            MemSDNode plain =
                (MemSDNode) access(draft, opcode == ISD.LOAD, kind, memory, place).node();
            SDValue offset = draft.dag.getConstant(memory.getStoreSize(), pointer);
            ISD back = mode.step() == ISD.ADD ? ISD.SUB : ISD.ADD;
            SDValue base =
                mode.stepsFirst()
                    ? draft.dag.getNode(back, pointer, plain.getBasePtr(), offset)
                    : plain.getBasePtr();
            return draft.dag.getIndexed(plain, base, offset, mode).getValue(0);
          });
    }
  }

  private SDValue access(
      CaseDraft draft, boolean loads, LoadExtType kind, EVT memory, MemOperand place) {
    SDValue address =
        draft.object(tables.getPointerTy(place.addressSpace()), memory.getStoreSize(), place);
    SDValue entry = draft.dag.getEntryNode();
    return loads
        ? draft.dag.getExtLoad(kind, type, entry, address, memory, place).getValue(0)
        : draft.dag.getTruncStore(entry, draft.any(type), address, memory, place);
  }

  private List<EVT> memoryTypes() {
    Stream<EVT> others =
        Stream.of(list.integers().toList(), List.of(EVT.getIntegerVT(24)), CaseList.FLOATS)
            .flatMap(List::stream)
            .map(type::changeElementType);
    return Stream.concat(Stream.of(type), others).distinct().toList();
  }
}
