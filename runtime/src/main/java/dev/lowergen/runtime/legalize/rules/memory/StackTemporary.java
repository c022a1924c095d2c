package dev.lowergen.runtime.legalize.rules.memory;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.Poison;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.targetinfo.TargetTypes;
import java.util.ArrayList;
import java.util.List;

/** Moves values through a stack object, where registers offer no way. */
public record StackTemporary(RuleContext context, Term address, int alignment) {

  private static StackTemporary holding(RuleContext context, EVT one, EVT other) {
    TargetTypes.requireFixed(one);
    int alignment = Math.max(one.getNaturalAlignment(), other.getNaturalAlignment());
    return new StackTemporary(
        context,
        context.newSlot(Math.max(one.getStoreSize(), other.getStoreSize()), alignment),
        alignment);
  }

  public static Term bitcast(RuleContext context, Term value, EVT to) {
    StackTemporary slot = holding(context, value.type(), to);
    return slot.load(slot.store(context.dag().getEntryNode(), value), to);
  }

  public static Term narrow(RuleContext context, Term value, EVT to) {
    StackTemporary slot = holding(context, to, to);
    SelectionDAG dag = context.dag();
    return slot.load(
        dag.getTruncStore(
            dag.getEntryNode(), value.value(), slot.address.value(), to, slot.place()),
        to);
  }

  public static Term widen(RuleContext context, ISD extension, Term value, EVT to) {
    StackTemporary slot = holding(context, value.type(), value.type());
    SDValue chain = slot.store(context.dag().getEntryNode(), value);
    return context.term(
        context
            .dag()
            .getExtLoad(
                LoadExtType.of(extension),
                to,
                chain,
                slot.address.value(),
                value.type(),
                slot.place())
            .getValue(0));
  }

  public static Term build(RuleContext context, EVT type, List<Term> lanes) {
    StackTemporary slot = holding(context, type, type);
    List<SDValue> chains = new ArrayList<>();
    for (int i = 0; i < lanes.size(); i++) {
      if (!lanes.get(i).is(ISD.UNDEF)) {
        StackTemporary lane = slot.lane(type, slot.address.constant(i));
        chains.add(
            lane.store(context.dag().getEntryNode(), lanes.get(i).anyExtend(type.getScalarType())));
      }
    }
    return slot.load(context.dag().getTokenFactor(chains), type);
  }

  /** The vector is stored once, however many of its lanes are read. */
  public static Term extract(RuleContext context, Term vector, Term index) {
    StackTemporary slot =
        new StackTemporary(context, context.slotOf(vector), vector.type().getNaturalAlignment());
    return slot.lane(vector.type(), index)
        .load(slot.store(context.dag().getEntryNode(), vector), vector.type().getScalarType());
  }

  public static Term insert(RuleContext context, Term vector, Term element, Term index) {
    StackTemporary slot = holding(context, vector.type(), vector.type());
    SDValue whole = slot.store(context.dag().getEntryNode(), vector);
    return slot.load(slot.lane(vector.type(), index).store(whole, element), vector.type());
  }

  /** An index that is out of range or poison gives poison, and must not make the access fail. */
  private StackTemporary lane(EVT vector, Term index) {
    Term wide = Poison.freeze(index).zeroExtend(address.type());
    int last = vector.getLaneCount() - 1;
    Term inRange =
        vector.isPow2VectorType() ? wide.and(last) : wide.apply(ISD.UMIN, wide.constant(last));
    int size = vector.getScalarType().getStoreSize();
    return new StackTemporary(context, address.add(inRange.mul(size)), Integer.lowestOneBit(size));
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
