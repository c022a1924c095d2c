package dev.lowergen.runtime.verify;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Builds masked accesses. Some lanes that are off lie outside the object, so a rule that touches
 * one fails even if it only reads it.
 */
record MaskedCases(CaseList list, EVT pointer, ISD opcode, EVT type) {

  void build() {
    if (!type.isVector() || type.getScalarSizeInBits() % Byte.SIZE != 0) {
      return;
    }
    if (opcode == ISD.MGATHER || opcode == ISD.MSCATTER) {
      Stream.of(MVT.i16, MVT.i64)
          .forEach(
              index ->
                  list.add(
                      "by " + index, draft -> scattered(draft, type.changeElementType(index))));
      return;
    }
    list.add("", draft -> contiguous(draft, type, type.getLaneCount()));
    if (type.getLaneCount() > 1) {
      list.add("past its object", draft -> contiguous(draft, type, type.getLaneCount() - 1));
    }
    if (type.isInteger() && type.getScalarSizeInBits() > Byte.SIZE) {
      list.add(
          "as bytes",
          draft -> contiguous(draft, type.changeElementType(MVT.i8), type.getLaneCount()));
    }
  }

  /** The object has only so many lanes, and the others are off. */
  private SDValue contiguous(CaseDraft draft, EVT memory, int lanes) {
    SelectionDAG dag = draft.dag;
    MemOperand place = MemOperand.aligned(memory.getNaturalAlignment());
    SDValue address = draft.object(pointer, lanes * memory.getScalarType().getStoreSize(), place);
    EVT truth = type.changeElementType(MVT.i1);
    List<SDValue> present =
        IntStream.range(0, type.getLaneCount())
            .mapToObj(i -> dag.getConstant(i < lanes ? 1 : 0, MVT.i1))
            .toList();
    SDValue mask =
        dag.getNode(
            ISD.AND, truth, draft.any(truth), dag.getNode(ISD.BUILD_VECTOR, truth, present));
    SDValue value = draft.any(type);
    return opcode == ISD.MLOAD
        ? access(draft, memory, place, address, mask, value)
        : access(draft, memory, place, value, address, mask);
  }

  /** The base is in the middle of the object, so that indices of both signs count. */
  private SDValue scattered(CaseDraft draft, EVT index) {
    SelectionDAG dag = draft.dag;
    int lanes = type.getLaneCount();
    int size = type.getScalarType().getStoreSize();
    MemOperand place = MemOperand.aligned(Integer.lowestOneBit(size));
    SDValue middle =
        dag.getMemBasePlusOffset(
            draft.object(pointer, lanes * size, place), (long) (lanes / 2) * size);
    SDValue mask = draft.any(type.changeElementType(MVT.i1));
    SDValue inside =
        dag.getNode(ISD.SUB, index, draft.below(lanes, index), dag.getConstant(lanes / 2, index));
    SDValue indices = dag.getSelect(mask, inside, draft.any(index));
    return access(draft, type, place, draft.any(type), mask, middle, indices, draft.index(size));
  }

  private SDValue access(CaseDraft draft, EVT memory, MemOperand place, SDValue... operands) {
    boolean loads = opcode == ISD.MLOAD || opcode == ISD.MGATHER;
    LoadExtType extension =
        loads && !memory.equals(type) ? LoadExtType.SEXTLOAD : LoadExtType.NON_EXTLOAD;
    return draft
        .dag
        .getNode(
            opcode,
            loads ? List.of(type, MVT.Other) : List.of(MVT.Other),
            Stream.concat(Stream.of(draft.dag.getEntryNode()), Stream.of(operands)).toList(),
            new Attribute.Access(extension, memory, place))
        .getValue(0);
  }
}
