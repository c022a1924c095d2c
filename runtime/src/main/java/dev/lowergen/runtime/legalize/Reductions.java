package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.Signature;

/** Reductions. Those of floats go lane after lane, since any other order could round otherwise. */
final class Reductions {
  private Reductions() {}

  static Term retype(Site n) {
    Types types = n.types();
    EVT vector = n.operand(n.node().getNumOperands() - 1).type();
    if (!vector.isInteger()) {
      return expand(n);
    } else if (types.action(vector) == LegalizeTypeAction.TYPE_PROMOTE_INTEGER) {
      ISD extension =
          switch (n.opcode()) {
            case VECREDUCE_SMIN, VECREDUCE_SMAX -> ISD.SIGN_EXTEND;
            case VECREDUCE_UMIN, VECREDUCE_UMAX -> ISD.ZERO_EXTEND;
            default -> ISD.ANY_EXTEND;
          };
      EVT wide = types.next(vector);
      return n.with(wide.getScalarType(), n.a().resize(extension, wide)).anyExtend(n.type());
    } else if (types.isLegal(vector)
        && types.action(n.type()) == LegalizeTypeAction.TYPE_PROMOTE_INTEGER) {
      return n.with(types.next(n.type()), n.a()).truncate(n.type());
    }
    return expand(n);
  }

  static Term expand(Site n) {
    ISD step = n.opcode().base();
    Term vector = n.operand(n.node().getNumOperands() - 1);
    EVT type = vector.type();
    Elements.requireFixed(type);
    int lanes = type.getLaneCount();
    if (type.isInteger()
        && lanes % 2 == 0
        && (n.types().action(type) == LegalizeTypeAction.TYPE_SPLIT_VECTOR
            || n.context().has(step, type.getHalfNumVectorElementsVT()))) {
      return n.with(n.type(), vector.low().apply(step, vector.high()));
    }
    Term result =
        n.signature() == Signature.ORDERED_REDUCE
            ? n.a().apply(step, vector.lane(0))
            : vector.lane(0);
    for (int i = 1; i < lanes; i++) {
      result = result.apply(step, vector.lane(i));
    }
    return result.anyExtend(n.type());
  }
}
