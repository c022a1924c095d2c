package dev.lowergen.runtime.verify.cases;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Lists the recipes for masked accesses. Some lanes that are off lie outside the object, so a rule
 * that touches one fails even if it only reads it.
 */
record MaskedCases(CaseList list, TargetLoweringBase tables, ISD opcode, EVT type) {
  void build() {
    if (type.getScalarSizeInBits() % Byte.SIZE == 0) {
      // The generic rules reach only address space 0.
      build(list, AccessPlaces.inSpaceZero(loads()));
      build(list.rare(), AccessPlaces.usual(loads()));
    }
  }

  private void build(CaseList to, AccessPlaces places) {
    int lanes = type.getLaneCount();
    if (opcode == ISD.MGATHER || opcode == ISD.MSCATTER) {
      for (EVT index : List.of(MVT.i16, MVT.i64)) {
        to.add("by " + index, draft -> scattered(draft, places, type.changeElementType(index)));
      }
      return;
    }
    to.add("", draft -> contiguous(draft, places, type, lanes));
    if (lanes > 1) {
      to.add("past its object", draft -> contiguous(draft, places, type, lanes - 1));
    }
    if (type.isInteger() && type.getScalarSizeInBits() > Byte.SIZE) {
      to.add("as bytes", draft -> contiguous(draft, places, type.changeElementType(MVT.i8), lanes));
    }
  }

  private boolean loads() {
    return opcode == ISD.MLOAD || opcode == ISD.MGATHER;
  }

  private SDValue object(CaseDraft draft, EVT held, MemOperand place) {
    return draft.object(tables.getPointerTy(place.addressSpace()), held, place);
  }

  /** The object has only {@code lanes} lanes, and the others are off. */
  private SDValue contiguous(CaseDraft draft, AccessPlaces places, EVT memory, int lanes) {
    SelectionDAG dag = draft.dag;
    MemOperand place = places.pick(draft, memory.getNaturalAlignment());
    SDValue address = object(draft, memory.changeLaneCount(lanes), place);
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
  private SDValue scattered(CaseDraft draft, AccessPlaces places, EVT index) {
    SelectionDAG dag = draft.dag;
    int lanes = type.getLaneCount();
    int size = type.getScalarType().getStoreSize();
    MemOperand place = places.pick(draft, Integer.lowestOneBit(size));
    SDValue middle =
        dag.getMemBasePlusOffset(object(draft, type, place), (long) (lanes / 2) * size);
    SDValue mask = draft.any(type.changeElementType(MVT.i1));
    SDValue inside =
        dag.getNode(ISD.SUB, index, draft.below(lanes, index), dag.getConstant(lanes / 2, index));
    SDValue indices = dag.getSelect(mask, inside, draft.any(index));
    return access(draft, type, place, draft.any(type), mask, middle, indices, draft.index(size));
  }

  private SDValue access(CaseDraft draft, EVT memory, MemOperand place, SDValue... operands) {
    LoadExtType extension =
        loads() && !memory.equals(type) ? LoadExtType.SEXTLOAD : LoadExtType.NON_EXTLOAD;
    return draft
        .dag
        .getNode(
            opcode,
            loads() ? List.of(type, MVT.Other) : List.of(MVT.Other),
            Stream.concat(Stream.of(draft.chain()), Stream.of(operands)).toList(),
            new Attribute.Access(extension, memory, place))
        .getValue(0);
  }
}
