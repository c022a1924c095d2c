package dev.lowergen.runtime.combine.rules;

import static dev.lowergen.runtime.combine.rules.Match.widthOf;

import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.NodeFlag;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.legalize.Term;
import org.jspecify.annotations.Nullable;

/** Takes the condition of a branch or a selection straight from the comparison behind it. */
final class Conditions {
  private Conditions() {}

  /** A {@code SELECT} or a {@code SELECT_CC}, whose sides are exchanged to invert the condition. */
  static @Nullable Term ofSelect(CombineContext context, SDNode node) {
    TwoValued condition = condition(context, node, 0);
    if (condition == null) {
      return null;
    }
    SDValue truth = condition.truth();
    boolean fuse = fuses(context, node, ISD.SELECT_CC, truth, node.getValueType(0));
    if (!improves(context, node, 0, truth, fuse)) {
      return null;
    }
    int last = node.getNumOperands() - 1;
    SDValue ifTrue = node.getOperand(condition.isInverted() ? last : last - 1);
    SDValue ifFalse = node.getOperand(condition.isInverted() ? last - 1 : last);
    SelectionDAG dag = context.dag();
    return context.term(
        fuse
            ? dag.getSelectCC(
                truth.getOperand(0),
                truth.getOperand(1),
                ifTrue,
                ifFalse,
                truth.node().getCondCode())
            : dag.getSelect(truth, ifTrue, ifFalse));
  }

  /** A {@code BRCOND} or a {@code BR_CC} whose condition is not inverted. */
  static @Nullable Term ofBranch(CombineContext context, SDNode node) {
    TwoValued condition = condition(context, node, 1);
    return condition == null || condition.isInverted()
        ? null
        : branch(context, node, condition.truth(), node.getOperand(node.getNumOperands() - 1));
  }

  /** A {@code BR} after a branch whose condition is inverted. The two exchange their blocks. */
  static @Nullable Term ofBranchPair(CombineContext context, SDNode jump) {
    SDNode first = jump.getOperand(0).node();
    boolean isPair =
        (first.getOpcode() == ISD.BRCOND || first.getOpcode() == ISD.BR_CC)
            && first.hasOneUse()
            && !first.hasFlag(NodeFlag.UNIQUE);
    TwoValued condition = isPair ? condition(context, first, 1) : null;
    if (condition == null || !condition.isInverted()) {
      return null;
    }
    context.dag().setLocationOf(first);
    Term exchanged = branch(context, first, condition.truth(), jump.getOperand(1));
    context.dag().setLocationOf(jump);
    return exchanged == null
        ? null
        : exchanged.apply(ISD.BR, context.operand(first, first.getNumOperands() - 1));
  }

  private static @Nullable Term branch(
      CombineContext context, SDNode old, SDValue truth, SDValue block) {
    boolean fuse =
        truth.getOpcode() == ISD.SETCC
            && fuses(context, old, ISD.BR_CC, truth, truth.getOperand(0).getValueType());
    if (!improves(context, old, 1, truth, fuse)) {
      return null;
    }
    SelectionDAG dag = context.dag();
    SDValue chain = old.getOperand(0);
    return context.term(
        fuse
            ? dag.getNode(
                ISD.BR_CC,
                MVT.Other,
                truth.node().getAttribute(),
                chain,
                truth.getOperand(0),
                truth.getOperand(1),
                block)
            : dag.getNode(ISD.BRCOND, MVT.Other, chain, truth, block));
  }

  /** What decides a node whose condition, or whose two compared values, start at an operand. */
  private static @Nullable TwoValued condition(CombineContext context, SDNode node, int first) {
    TwoValued condition =
        isFused(node)
            ? TwoValued.ofComparison(
                node.getOperand(first), node.getCondCode(), node.getOperand(first + 1), context)
            : TwoValued.of(node.getOperand(first), context);
    return condition != null && condition.isCondition() ? condition : null;
  }

  /**
   * Whether the comparison goes into the node. That waits until after legalizing, so that the other
   * combines need know only one form. A selection leaves it where others need its result anyway.
   */
  private static boolean fuses(
      CombineContext context, SDNode node, ISD fused, SDValue truth, EVT key) {
    return truth.getOpcode() == ISD.SETCC
        && (isFused(node)
            || (context.isAfterLegalizing()
                && (fused == ISD.BR_CC || truth.hasOneUse())
                && context.tables().isOperationLegal(fused, key)
                && context.tables().isOperationLegal(fused, truth.getOperand(0).getValueType())));
  }

  /**
   * Unless it is fused, the truth value must be new to the node, and have a condition's contents.
   */
  private static boolean improves(
      CombineContext context, SDNode node, int operand, SDValue truth, boolean fuse) {
    if (fuse || isFused(node) || truth.equals(node.getOperand(operand))) {
      return fuse;
    }
    BooleanContent wanted = context.contents(truth.getValueType());
    return widthOf(truth) == 1
        || wanted == BooleanContent.UNDEFINED
        || wanted == TwoValued.contentsOf(truth, context);
  }

  private static boolean isFused(SDNode node) {
    return node.getOpcode() == ISD.SELECT_CC || node.getOpcode() == ISD.BR_CC;
  }
}
