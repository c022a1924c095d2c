package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import java.util.ArrayList;
import java.util.List;

/** Moves values through a stack object, where registers offer no way. */
record Stack(Context context, Term address, int alignment) {

  private static Stack holding(Context context, EVT one, EVT other) {
    int alignment = Math.max(one.getNaturalAlignment(), other.getNaturalAlignment());
    return new Stack(
        context,
        context.newSlot(Math.max(one.getStoreSize(), other.getStoreSize()), alignment),
        alignment);
  }

  static Term bitcast(Context context, Term value, EVT to) {
    Stack slot = holding(context, value.type(), to);
    return slot.load(slot.store(context.dag().getEntryNode(), value), to);
  }

  static Term narrow(Context context, Term value, EVT to) {
    Stack slot = holding(context, to, to);
    SelectionDAG dag = context.dag();
    return slot.load(
        dag.getTruncStore(
            dag.getEntryNode(), value.value(), slot.address.value(), to, slot.place()),
        to);
  }

  static Term widen(Context context, ISD extension, Term value, EVT to) {
    Stack slot = holding(context, value.type(), value.type());
    SDValue chain = slot.store(context.dag().getEntryNode(), value);
    return context.term(
        context
            .dag()
            .getExtLoad(
                Loads.kindOf(extension),
                to,
                chain,
                slot.address.value(),
                value.type(),
                slot.place())
            .getValue(0));
  }

  static Term build(Context context, EVT type, List<Term> lanes) {
    Stack slot = holding(context, type, type);
    List<SDValue> chains = new ArrayList<>();
    for (int i = 0; i < lanes.size(); i++) {
      if (!lanes.get(i).is(ISD.UNDEF)) {
        Stack lane = slot.lane(type, slot.address.constant(i));
        chains.add(
            lane.store(context.dag().getEntryNode(), lanes.get(i).anyExtend(type.getScalarType())));
      }
    }
    return slot.load(context.dag().getTokenFactor(chains), type);
  }

  static Term extract(Context context, Term vector, Term index) {
    Stack slot = holding(context, vector.type(), vector.type());
    return slot.lane(vector.type(), index)
        .load(slot.store(context.dag().getEntryNode(), vector), vector.type().getScalarType());
  }

  static Term insert(Context context, Term vector, Term element, Term index) {
    Stack slot = holding(context, vector.type(), vector.type());
    SDValue whole = slot.store(context.dag().getEntryNode(), vector);
    return slot.load(slot.lane(vector.type(), index).store(whole, element), vector.type());
  }

  /** An index that is out of range or poison gives poison, and must not make the access fail. */
  private Stack lane(EVT vector, Term index) {
    Term wide = Poison.freeze(index).zeroExtend(address.type());
    int last = vector.getLaneCount() - 1;
    Term inRange =
        vector.isPow2VectorType() ? wide.and(last) : wide.apply(ISD.UMIN, wide.constant(last));
    int size = vector.getScalarType().getStoreSize();
    return new Stack(
        context, address.add(Multiplication.byConstant(inRange, size)), Integer.lowestOneBit(size));
  }

  private SDValue store(SDValue chain, Term value) {
    return context.dag().getStore(chain, value.value(), address.value(), place());
  }

  private Term load(SDValue chain, EVT type) {
    return context.term(context.dag().getLoad(type, chain, address.value(), place()).getValue(0));
  }

  private MemOperand place() {
    return MemOperand.aligned(alignment);
  }
}
