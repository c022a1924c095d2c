package dev.lowergen.runtime.combine.rules;

import static dev.lowergen.runtime.combine.rules.Match.constantOf;
import static dev.lowergen.runtime.combine.rules.Match.widthOf;

import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.legalize.context.TruthValues;
import java.math.BigInteger;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A scalar that is one of two constants, as a truth value decides: {@code xor (zext c), 1} is 0 if
 * {@code c} holds and 1 if not. Where the two differ, it is poison if the truth value is.
 *
 * @param truth an i1, a comparison's result or an overflow flag
 * @param ifTrue the bits where that holds
 * @param ifFalse the bits where it does not
 * @param hasJunk whether only bit 0 of those counts, as with undefined boolean contents
 */
record TwoValued(SDValue truth, BigInteger ifTrue, BigInteger ifFalse, boolean hasJunk) {
  private static final int DEPTH = 4;

  /** Null if the value is not known to be one. It finds the deepest truth value that it can. */
  static @Nullable TwoValued of(SDValue value, CombineContext context) {
    return of(value, context, DEPTH);
  }

  private static @Nullable TwoValued of(SDValue value, CombineContext context, int depth) {
    if (!value.getValueType().isScalarInteger()) {
      return null;
    }
    TwoValued derived = depth == 0 ? null : derived(value, context, depth - 1);
    if (derived != null && !derived.isConstant()) {
      return derived;
    } else if (widthOf(value) > 1 && TruthValues.resultOf(value.getOpcode()) != value.resNo()) {
      return null;
    }
    BooleanContent contents = contentsOf(value, context);
    return new TwoValued(
        value,
        trueBits(contents, widthOf(value)),
        BigInteger.ZERO,
        contents == BooleanContent.UNDEFINED);
  }

  /** The contents of an i1, of a comparison's result or of an overflow flag. */
  static BooleanContent contentsOf(SDValue truth, CombineContext context) {
    return widthOf(truth) == 1
        ? BooleanContent.ZERO_OR_ONE
        : context.contents(truth.getOperand(0).getValueType());
  }

  static BigInteger trueBits(BooleanContent contents, int width) {
    return contents == BooleanContent.ZERO_OR_NEGATIVE_ONE ? Bits.ones(width) : BigInteger.ONE;
  }

  /**
   * The answer of a comparison, as 0 or 1, if its first operand is one and its second a constant.
   */
  static @Nullable TwoValued ofComparison(
      SDValue a, CondCode code, SDValue b, CombineContext context) {
    return ofComparison(a, code, b, context, DEPTH);
  }

  private static @Nullable TwoValued ofComparison(
      SDValue a, CondCode code, SDValue b, CombineContext context, int depth) {
    BigInteger constant = constantOf(b);
    TwoValued left = constant == null ? null : of(a, context, depth);
    if (constant == null || left == null || left.hasJunk) {
      return null;
    }
    UnaryOperator<BigInteger> number =
        bits -> code.isSigned() ? Bits.signed(bits, widthOf(a)) : bits;
    return left.map(
        1,
        bits ->
            code.holdsFor(number.apply(bits).compareTo(number.apply(constant)))
                ? BigInteger.ONE
                : BigInteger.ZERO);
  }

  private static @Nullable TwoValued derived(SDValue value, CombineContext context, int depth) {
    if (!(value.getOpcode() instanceof ISD opcode)) {
      return null;
    }
    int width = widthOf(value);
    return switch (opcode) {
      case ZERO_EXTEND, SIGN_EXTEND, TRUNCATE -> {
        TwoValued inner = of(value.getOperand(0), context, depth);
        int from = widthOf(value.getOperand(0));
        yield inner == null
            ? null
            : inner.map(width, bits -> opcode == ISD.SIGN_EXTEND ? Bits.signed(bits, from) : bits);
      }
      case AND, XOR -> {
        BigInteger constant = constantOf(value.getOperand(1));
        TwoValued inner = constant == null ? null : of(value.getOperand(0), context, depth);
        yield constant == null || inner == null
            ? null
            : opcode == ISD.XOR ? inner.map(width, constant::xor) : inner.masked(constant);
      }
      case SETCC -> {
        TwoValued answer =
            ofComparison(
                value.getOperand(0),
                value.node().getCondCode(),
                value.getOperand(1),
                context,
                depth);
        yield answer == null ? null : answer.asTruth(contentsOf(value, context), width);
      }
      default -> null;
    };
  }

  boolean isConstant() {
    return hasJunk ? ifTrue.testBit(0) == ifFalse.testBit(0) : ifTrue.equals(ifFalse);
  }

  /** Whether one of the two is 0, and the other has exactly these bits. */
  boolean isZeroOr(BigInteger bits) {
    return !hasJunk && ifTrue.min(ifFalse).signum() == 0 && ifTrue.max(ifFalse).equals(bits);
  }

  /** Whether bit 0, which is all that a condition needs, tells the two apart. */
  boolean isCondition() {
    return ifTrue.testBit(0) != ifFalse.testBit(0);
  }

  /** Whether the value, as a condition, holds where the truth value does not. */
  boolean isInverted() {
    return ifFalse.testBit(0);
  }

  private TwoValued map(int width, UnaryOperator<BigInteger> function) {
    return new TwoValued(
        truth,
        Bits.low(function.apply(ifTrue), width),
        Bits.low(function.apply(ifFalse), width),
        hasJunk && width > 1);
  }

  private TwoValued masked(BigInteger mask) {
    return new TwoValued(
        truth, ifTrue.and(mask), ifFalse.and(mask), hasJunk && mask.bitLength() > 1);
  }

  private TwoValued asTruth(BooleanContent contents, int width) {
    BigInteger yes = trueBits(contents, width);
    return new TwoValued(
        truth, ifTrue.multiply(yes), ifFalse.multiply(yes), contents == BooleanContent.UNDEFINED);
  }
}
