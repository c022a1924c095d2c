package dev.lowergen.samples.toy;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;

/** A handler for each Custom operation in the spec. Forget one, and javac says so. */
public final class ToyLowering extends AbstractToyLowering {
  public ToyLowering(ToySubtarget tables) {
    super(tables);
  }

  /** A rotation by n is a shift by n, joined with the opposite shift by -n. */
  @Override
  protected Outcome lowerRotate(SDNode node, SelectionDAG dag) {
    EVT type = node.getValueType(0);
    SDValue value = node.getOperand(0);
    SDValue amount = node.getOperand(1);

    // A shift by the full width is undefined, so both amounts are taken modulo the width.
    EVT amountType = amount.getValueType();
    SDValue mask = dag.getConstant(type.getSizeInBits() - 1, amountType);
    SDValue negated = dag.getNode(ISD.SUB, amountType, dag.getConstant(0, amountType), amount);
    SDValue forth = dag.getNode(ISD.AND, amountType, amount, mask);
    SDValue back = dag.getNode(ISD.AND, amountType, negated, mask);

    boolean left = node.getOpcode() == ISD.ROTL;
    SDValue high = dag.getNode(ISD.SHL, type, value, left ? forth : back);
    SDValue low = dag.getNode(ISD.SRL, type, value, left ? back : forth);
    return Outcome.replace(dag.getNode(ISD.OR, type, high, low));
  }
}
