package dev.lowergen.prove.claims;

import dev.lowergen.model.rewrite.Operator;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import java.util.List;

/**
 * Builds the operators of a rule's formulas as nodes on i64, so that they hold for every constant.
 */
record FormulaNodes(SelectionDAG dag) {
  SDValue apply(Operator operator, List<SDValue> in) {
    SDValue a = in.get(0);
    SDValue b = in.get(Math.min(1, in.size() - 1));
    SDValue zero = number(0);
    return switch (operator) {
      case ADD -> node(ISD.ADD, a, b);
      case SUBTRACT -> node(ISD.SUB, a, b);
      case NEGATE -> node(ISD.SUB, zero, a);
      case MULTIPLY -> node(ISD.MUL, a, b);
      case DIVIDE -> divide(a, b);
      case REMAINDER -> node(ISD.SUB, a, node(ISD.MUL, divide(a, b), b));
      case SHIFT_LEFT -> shift(ISD.SHL, a, b);
      case SHIFT_RIGHT -> shift(ISD.SRA, a, b);
      case AND -> node(ISD.AND, a, b);
      case OR -> node(ISD.OR, a, b);
      case XOR -> node(ISD.XOR, a, b);
      case SIGN_EXTEND -> lowBits(ISD.SRA, a, b);
      case ZERO_EXTEND -> lowBits(ISD.SRL, a, b);
      case LOG_TWO -> node(ISD.SUB, number(Long.SIZE - 1), node(ISD.CTLZ, a));
      case TRAILING_ZEROS -> node(ISD.CTTZ, a);
      case IF -> dag.getSelect(isTrue(a), b, in.get(2));
      case IS_POWER_OF_2 ->
          widen(
              node(
                  ISD.AND,
                  isTrue(a),
                  test(node(ISD.AND, a, node(ISD.SUB, a, number(1))), zero, CondCode.SETEQ)));
      case NOT -> widen(test(a, zero, CondCode.SETEQ));
      case BOTH -> widen(node(ISD.AND, isTrue(a), isTrue(b)));
      case EITHER -> widen(node(ISD.OR, isTrue(a), isTrue(b)));
      case EQUAL -> widen(test(a, b, CondCode.SETEQ));
      case NOT_EQUAL -> widen(test(a, b, CondCode.SETNE));
      case LESS -> widen(test(a, b, CondCode.SETLT));
      case LESS_OR_EQUAL -> widen(test(a, b, CondCode.SETLE));
      case GREATER -> widen(test(a, b, CondCode.SETGT));
      case GREATER_OR_EQUAL -> widen(test(a, b, CondCode.SETGE));
    };
  }

  SDValue number(long value) {
    return dag.getConstant(value, MVT.i64);
  }

  SDValue isTrue(SDValue number) {
    return test(number, number(0), CondCode.SETNE);
  }

  /** Gives an i1 for each lane. */
  SDValue test(SDValue a, SDValue b, CondCode code) {
    return dag.getSetCC(a.getValueType().changeElementType(MVT.i1), a, b, code);
  }

  SDValue node(ISD opcode, SDValue... operands) {
    return dag.getNode(opcode, operands[0].getValueType(), operands);
  }

  SDValue widen(SDValue truth) {
    return dag.getNode(ISD.ZERO_EXTEND, MVT.i64, truth);
  }

  SDValue inEachLane(SDValue number, EVT type) {
    SDValue lane = dag.getExtOrTrunc(ISD.SIGN_EXTEND, number, type.getScalarType());
    return type.isVector() ? dag.getSplat(type, lane) : lane;
  }

  SDValue firstLane(SDValue value) {
    EVT type = value.getValueType();
    return type.isVector()
        ? dag.getNode(ISD.EXTRACT_VECTOR_ELT, type.getScalarType(), value, number(0))
        : value;
  }

  /**
   * A formula may divide by 0, which gives 0, or the least number by -1, but a node may not. For
   * those two divisors the product is the formula's answer.
   */
  private SDValue divide(SDValue a, SDValue b) {
    SDValue isRisky = test(node(ISD.ADD, b, number(1)), number(2), CondCode.SETULT);
    return dag.getSelect(
        isRisky, node(ISD.MUL, a, b), node(ISD.SDIV, a, dag.getSelect(isRisky, number(1), b)));
  }

  private SDValue shift(ISD opcode, SDValue a, SDValue count) {
    return node(opcode, a, node(ISD.AND, count, number(Long.SIZE - 1)));
  }

  private SDValue lowBits(ISD back, SDValue a, SDValue bits) {
    SDValue unused = node(ISD.SUB, number(Long.SIZE), node(ISD.SMIN, bits, number(Long.SIZE)));
    return dag.getSelect(
        test(bits, number(0), CondCode.SETGT),
        shift(back, shift(ISD.SHL, a, unused), unused),
        number(0));
  }
}
