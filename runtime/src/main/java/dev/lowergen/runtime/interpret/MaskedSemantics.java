package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.MaskedAccess;
import dev.lowergen.runtime.semantics.Operation;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** One masked access, lane after lane. A lane that is off touches nothing, and needs no address. */
record MaskedSemantics(MemorySemantics memory, MaskedAccess access, List<Value> in) {

  /**
   * Gives the vector that a load reads, or nothing. A store writes what a function makes of a lane.
   */
  List<Value> run(UnaryOperator<Value> stored) {
    Value vector = in.get(access.valueOperand());
    List<Value> lanes = new ArrayList<>(vector.lanes());
    List<Value> mask = mask().lanes();
    for (int i = 0; i < lanes.size(); i++) {
      if (mask.get(i).isPoison()) {
        throw new UndefinedBehaviorException("lane " + i + " of the mask is poison");
      } else if (mask.get(i).bits().signum() == 0) {
        continue;
      }
      if (access.isStore()) {
        memory.store(access.accessOf(i), stored.apply(lanes.get(i)), address(i));
      } else {
        lanes.set(i, memory.load(access.accessOf(i), lanes.get(i).type(), address(i)));
      }
    }
    return access.isStore() ? List.of() : List.of(Value.join(vector.type(), lanes));
  }

  /** The mask as a vector of i1, read as a selection reads it. */
  private Value mask() {
    Value mask = in.get(access.maskOperand());
    EVT bits = mask.type().changeElementType(MVT.i1);
    return memory
        .pure()
        .evaluate(
            new Operation(ISD.VSELECT, bits), List.of(mask, Value.of(bits, -1), Value.of(bits, 0)))
        .get(0);
  }

  private Value address(int lane) {
    Value base = in.get(access.addressOperand());
    Value index =
        access.hasIndices() ? in.get(access.indexOperand()).lane(lane) : Value.of(MVT.i32, lane);
    return base.isPoison() || index.isPoison()
        ? Value.poison(base.type())
        : Value.of(
            base.type(),
            base.bits().add(index.signed().multiply(BigInteger.valueOf(access.stride()))));
  }
}
