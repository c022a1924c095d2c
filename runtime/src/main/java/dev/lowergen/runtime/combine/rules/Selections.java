package dev.lowergen.runtime.combine.rules;

import static dev.lowergen.runtime.combine.rules.Match.constantOf;
import static dev.lowergen.runtime.combine.rules.Match.widthOf;

import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.legalize.Term;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Selections that arithmetic on the condition can do, with no branch and no conditional move. */
final class Selections {
  private Selections() {}

  static @Nullable Term ofConstants(CombineContext context, SDNode node) {
    BigInteger ifTrue = constantOf(node.getOperand(1));
    BigInteger ifFalse = constantOf(node.getOperand(2));
    EVT type = node.getValueType(0);
    if (ifTrue == null || ifFalse == null || type.isVector()) {
      return null;
    }
    Term condition = context.operand(node, 0);
    if (ifTrue.signum() == 0 && isStep(ifFalse, type)) {
      return step(condition.invert(), ifFalse, type);
    }
    BigInteger difference = Bits.low(ifTrue.subtract(ifFalse), type.getSizeInBits());
    if (ifFalse.signum() == 0) {
      return isStep(difference, type) ? step(condition, difference, type) : null;
    } else if (difference.equals(BigInteger.ONE)) {
      return condition.asNumber(type).add(context.operand(node, 2));
    }
    return difference.bitCount() == type.getSizeInBits()
        ? context.operand(node, 2).sub(condition.asNumber(type))
        : null;
  }

  /** Whether one instruction makes these bits of a 1. */
  private static boolean isStep(BigInteger bits, EVT type) {
    return bits.bitCount() == 1 || bits.bitCount() == type.getSizeInBits();
  }

  private static Term step(Term condition, BigInteger bits, EVT type) {
    return bits.bitCount() == 1
        ? condition.asNumber(type).shl(bits.getLowestSetBit())
        : condition.asMask(type);
  }

  /**
   * C's {@code &&} and {@code ||}. A known bit decides an AND or an OR, so the side that is not
   * chosen may still be poison. But above bit 0, OR has no such bit to offer.
   */
  static @Nullable Term ofTruthValues(CombineContext context, SDNode node) {
    SDValue condition = node.getOperand(0);
    BigInteger ifTrue = constantOf(node.getOperand(1));
    BigInteger ifFalse = constantOf(node.getOperand(2));
    if ((ifTrue == null) == (ifFalse == null)
        || !condition.getValueType().equals(node.getValueType(0))) {
      return null;
    }
    SDValue other = node.getOperand(ifTrue == null ? 1 : 2);
    boolean givesFalse = Match.isZero(node.getOperand(ifTrue == null ? 2 : 1));
    if (widthOf(condition) > 1 && !(givesFalse && isTruthValue(context, other))) {
      return null;
    }
    Term truth = context.term(condition);
    return givesFalse
        ? (ifTrue == null ? truth : truth.invert()).and(context.term(other))
        : (ifTrue == null ? truth.invert() : truth).or(context.term(other));
  }

  /** Whether a value has the contents of a condition, and those say what each bit is. */
  private static boolean isTruthValue(CombineContext context, SDValue value) {
    BooleanContent contents = context.contents(value.getValueType());
    TwoValued both = TwoValued.of(value, context);
    return contents != BooleanContent.UNDEFINED
        && both != null
        && both.isZeroOr(TwoValued.trueBits(contents, widthOf(value)));
  }
}
