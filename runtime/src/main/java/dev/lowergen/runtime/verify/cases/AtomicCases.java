package dev.lowergen.runtime.verify.cases;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.function.nodes.NodeShapes;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;

/**
 * Lists the recipes for atomic accesses. A narrow one has neighbours, which a rule that works on
 * the word around it must keep.
 */
record AtomicCases(CaseList list, TargetLoweringBase tables, ISD opcode, EVT type) {
  private static final int BYTES_AROUND = 8;

  void build() {
    if (opcode == ISD.ATOMIC_FENCE) {
      // A fence has no type, and one graph is enough.
      if (type == MVT.i32 && tables.isOperationCustom(opcode, MVT.Other)) {
        list.add("", this::fence);
      }
    } else if (type.isNumeric() && !type.isVector()) {
      add(list, "", type, new AccessPlaces(List.of(MemOperand.aligned(1))));
      add(list.rare(), "", type, AccessPlaces.usual(false));
      list.integers()
          .filter(memory -> type.isInteger() && memory.bitsLT(type))
          .forEach(
              memory -> add(list.rare(), "on " + memory, memory, AccessPlaces.inSpaceZero(false)));
    }
  }

  private void add(CaseList to, String variety, EVT memory, AccessPlaces places) {
    if (memory.getSizeInBits() >= Byte.SIZE && Bits.isPowerOfTwo(memory.getSizeInBits())) {
      to.add(variety, draft -> access(draft, memory, places));
    }
  }

  private SDValue access(CaseDraft draft, EVT memory, AccessPlaces places) {
    int size = memory.getStoreSize();
    MemOperand.Ordering ordering = draft.pick("ordered", orderings());
    MemOperand place = places.pick(draft, size).with(ordering);
    int count = Math.max(1, BYTES_AROUND / size);
    SDValue object =
        draft.object(
            tables.getPointerTy(place.addressSpace()),
            count == 1 ? memory : EVT.getVectorVT(memory, count),
            new MemOperand(count * size, place.addressSpace(), 0, place.flags(), ordering));
    SDValue address =
        draft.dag.getMemBasePlusOffset(object, (long) size * draft.pick(CaseList.range(0, count)));
    List<SDValue> operands =
        new ArrayList<>(
            switch (opcode) {
              case ATOMIC_LOAD -> List.of(address);
              case ATOMIC_STORE -> List.of(draft.any(type), address);
              case ATOMIC_CMP_SWAP, ATOMIC_CMP_SWAP_WITH_SUCCESS ->
                  List.of(address, draft.any(type), draft.any(type));
              default -> List.of(address, draft.any(type));
            });
    operands.add(0, draft.chain());
    LoadExtType extension =
        memory.equals(type) || opcode == ISD.ATOMIC_STORE
            ? LoadExtType.NON_EXTLOAD
            : LoadExtType.EXTLOAD;
    SDNode node =
        draft.dag.getNode(
            opcode, results(), operands, new Attribute.Access(extension, memory, place));
    if (!NodeShapes.isWellFormed(node)) {
      throw new IllegalArgumentException(opcode + " cannot have " + type);
    }
    return node.getValue(0);
  }

  private List<EVT> results() {
    return switch (opcode) {
      case ATOMIC_STORE -> List.of(MVT.Other);
      // The legalizer recomputes a flag of an illegal type, which would hide a handler's wrong one.
      case ATOMIC_CMP_SWAP_WITH_SUCCESS ->
          List.of(type, tables.isTypeLegal(type) ? type : MVT.i1, MVT.Other);
      default -> List.of(type, MVT.Other);
    };
  }

  private SDValue fence(CaseDraft draft) {
    MemOperand place = MemOperand.aligned(1).with(draft.pick("ordered", orderings()));
    return draft
        .dag
        .getNode(
            opcode,
            List.of(MVT.Other),
            List.of(draft.chain()),
            new Attribute.Access(LoadExtType.NON_EXTLOAD, MVT.Other, place))
        .getValue(0);
  }

  private List<MemOperand.Ordering> orderings() {
    return switch (opcode) {
      case ATOMIC_LOAD ->
          List.of(
              MemOperand.Ordering.SEQ_CST,
              MemOperand.Ordering.ACQUIRE,
              MemOperand.Ordering.MONOTONIC);
      case ATOMIC_STORE ->
          List.of(
              MemOperand.Ordering.SEQ_CST,
              MemOperand.Ordering.RELEASE,
              MemOperand.Ordering.MONOTONIC);
      case ATOMIC_FENCE ->
          List.copyOf(EnumSet.range(MemOperand.Ordering.ACQUIRE, MemOperand.Ordering.SEQ_CST));
      default ->
          List.copyOf(EnumSet.range(MemOperand.Ordering.MONOTONIC, MemOperand.Ordering.SEQ_CST));
    };
  }
}
