package dev.lowergen.runtime.legalize.rules.vector;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.targetinfo.TargetTypes;

/** Reductions. Those of floats go lane after lane, since any other order could round otherwise. */
public final class Reductions {
  private Reductions() {}

  public static Term legalizeType(RuleNode node) {
    TargetTypes types = node.types();
    EVT vector = node.operand(node.sdNode().getNumOperands() - 1).type();
    if (!vector.isInteger()) {
      return expand(node);
    } else if (types.action(vector) == LegalizeTypeAction.TYPE_PROMOTE_INTEGER) {

      EVT wide = types.transformTo(vector);
      return node.with(
              wide.getScalarType(), node.operand(0).resize(node.opcode().extension(), wide))
          .anyExtend(node.type());
    } else if (types.isLegal(vector)
        && types.action(node.type()) == LegalizeTypeAction.TYPE_PROMOTE_INTEGER) {
      return node.with(types.transformTo(node.type()), node.operand(0)).truncate(node.type());
    }
    return expand(node);
  }

  public static Term expand(RuleNode node) {
    ISD step = node.opcode().base();
    Term vector = node.operand(node.sdNode().getNumOperands() - 1);
    EVT type = vector.type();
    TargetTypes.requireFixed(type);
    int lanes = type.getLaneCount();
    if (type.isInteger()
        && lanes % 2 == 0
        && (node.types().action(type) == LegalizeTypeAction.TYPE_SPLIT_VECTOR
            || node.context().targetSupports(step, type.getHalfNumVectorElementsVT()))) {
      return node.with(node.type(), vector.low().apply(step, vector.high()));
    }
    Term result =
        node.signature() == Signature.ORDERED_REDUCE
            ? node.operand(0).apply(step, vector.lane(0))
            : vector.lane(0);
    for (int i = 1; i < lanes; i++) {
      result = result.apply(step, vector.lane(i));
    }
    return result.anyExtend(node.type());
  }
}
