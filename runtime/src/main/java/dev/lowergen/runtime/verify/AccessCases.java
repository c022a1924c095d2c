package dev.lowergen.runtime.verify;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.SDValue;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Builds loads and stores: of every narrower type in memory, at each alignment that matters, and in
 * a few address spaces.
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
              draft -> {
                SDValue address =
                    draft.object(tables.getPointerTy(space), memory.getStoreSize(), place);
                SDValue entry = draft.dag.getEntryNode();
                return loads
                    ? draft.dag.getExtLoad(kind, type, entry, address, memory, place).getValue(0)
                    : draft.dag.getTruncStore(entry, draft.any(type), address, memory, place);
              });
        }
      }
    }
  }

  private List<EVT> memoryTypes() {
    Stream<EVT> others =
        Stream.of(list.integers().toList(), List.of(EVT.getIntegerVT(24)), CaseList.FLOATS)
            .flatMap(List::stream)
            .map(type::changeElementType);
    return Stream.concat(Stream.of(type), others).distinct().toList();
  }
}
