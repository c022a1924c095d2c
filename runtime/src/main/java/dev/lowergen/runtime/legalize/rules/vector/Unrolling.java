package dev.lowergen.runtime.legalize.rules.vector;

import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.context.TruthValues;
import dev.lowergen.runtime.legalize.targetinfo.TargetTypes;
import java.util.ArrayList;
import java.util.List;

/** Does a lane-wise operation on one lane at a time, and builds a vector of the results. */
public final class Unrolling {
  private Unrolling() {}

  /** Truth values are converted between the contents of vectors and those of scalars. */
  public static Term apply(RuleNode node) {
    TargetTypes.requireFixed(node.type());
    RuleContext context = node.context();
    Conventions conventions = context.dag().getConventions();
    int taken = node.operand(0).type().isVector() ? TruthValues.operandOf(node.opcode()) : -1;
    int given = TruthValues.resultOf(node.opcode());
    List<EVT> types = node.mapTypes(EVT::getScalarType);
    Attribute attribute =
        node.signature() == Signature.IN_REGISTER
            ? new Attribute.InnerType(node.sdNode().getInnerType().getScalarType())
            : node.sdNode().getAttribute();
    List<Term> lanes = new ArrayList<>();
    for (int i = 0; i < node.type().getLaneCount(); i++) {
      Term[] operands = new Term[node.sdNode().getNumOperands()];
      for (int k = 0; k < operands.length; k++) {
        Term lane = node.operand(k).lane(i);
        operands[k] =
            k == taken
                ? lane.convertTruth(conventions.vectors(), lane.type(), conventions.integers())
                : lane;
      }
      lanes.add(
          context.node(
              node.opcode() == ISD.VSELECT ? ISD.SELECT : node.opcode(),
              types,
              attribute,
              operands));
    }
    BooleanContent scalar = conventions.contents(node.operand(0).type().getScalarType());
    return node.mapResults(
        lanes.get(0),
        (first, type) ->
            context.vector(
                type,
                i -> {
                  Term lane = lanes.get(i).result(first.value().resNo());
                  return first.value().resNo() == given
                      ? lane.convertTruth(scalar, lane.type(), conventions.vectors())
                      : lane;
                }));
  }
}
