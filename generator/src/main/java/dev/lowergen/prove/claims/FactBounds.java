package dev.lowergen.prove.claims;

import dev.lowergen.model.rewrite.Operator;
import dev.lowergen.model.rewrite.ValueFact;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.MemSDNode;
import dev.lowergen.runtime.dag.SDValue;
import java.util.List;

/**
 * What the answer to a question such as {@code leadingZeros($x)} says about the value. The compiler
 * may know less than is true, so the answer is any number that does not claim too much.
 */
record FactBounds(FormulaNodes nodes) {
  /** Truth values that all hold if {@code answer} is a possible answer about {@code value}. */
  List<SDValue> of(ValueFact fact, SDValue answer, SDValue value) {
    boolean isInteger = value.getValueType().isInteger();
    return switch (fact) {
      case ALIGNMENT ->
          value.node() instanceof MemSDNode access
              ? isAligned(access.getBasePtr(), answer)
              : List.of();
      case LEADING_ZEROS -> isInteger ? startsWithZeros(value, answer, 0) : List.of();
      case SIGN_BITS -> isInteger ? startsWithZeros(xorSign(value), answer, 1) : List.of();
      case HAS_ONE_USE, ADDRESS_SPACE, IS_VOLATILE, IS_RELAXED -> List.of();
    };
  }

  private List<SDValue> isAligned(SDValue pointer, SDValue alignment) {
    SDValue address = nodes.dag().getExtOrTrunc(ISD.ZERO_EXTEND, pointer, MVT.i64);
    SDValue lowBits = nodes.node(ISD.AND, address, nodes.node(ISD.SUB, alignment, nodes.number(1)));
    return List.of(
        nodes.isTrue(nodes.apply(Operator.IS_POWER_OF_2, List.of(alignment))),
        nodes.test(lowBits, nodes.number(0), CondCode.SETEQ));
  }

  /** Each lane has at least {@code count} leading zeros, and that is at least {@code least}. */
  private List<SDValue> startsWithZeros(SDValue value, SDValue count, int least) {
    EVT type = value.getValueType();
    EVT wide = type.changeElementType(MVT.i64);
    SDValue zeros = nodes.dag().getExtOrTrunc(ISD.ZERO_EXTEND, nodes.node(ISD.CTLZ, value), wide);
    return List.of(
        nodes.test(nodes.inEachLane(count, wide), zeros, CondCode.SETULE),
        nodes.test(count, nodes.number(type.getScalarSizeInBits()), CondCode.SETULE),
        nodes.test(count, nodes.number(least), CondCode.SETUGE));
  }

  /** Turns the copies of the sign bit into zeros. */
  private SDValue xorSign(SDValue value) {
    EVT type = value.getValueType();
    SDValue top = nodes.dag().getConstant(type.getScalarSizeInBits() - 1L, type);
    return nodes.node(ISD.XOR, value, nodes.node(ISD.SRA, value, top));
  }
}
