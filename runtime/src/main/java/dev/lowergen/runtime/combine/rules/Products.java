package dev.lowergen.runtime.combine.rules;

import static dev.lowergen.runtime.combine.rules.Match.constantOf;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.legalize.Term;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Products that take less than a full multiplication. */
final class Products {
  /** Against a multiplier, which also needs its constant in a register. */
  private static final int MOST_STEPS_WITH_MULTIPLIER = 2;

  /** Against a routine that loops over the bits of a factor. */
  private static final int MOST_STEPS_WITHOUT = 24;

  private Products() {}

  /** A product with a constant, as shifts that are added and subtracted. */
  static @Nullable Term byConstant(CombineContext context, SDNode node) {
    BigInteger factor = constantOf(node.getOperand(1));
    EVT type = node.getValueType(0);
    if (factor == null || factor.signum() == 0 || !context.has(ISD.SHL, type)) {
      return null;
    }
    // The digits 1, 0 and -1, with as few that are not 0 as can be: 7 is 8 - 1.
    int width = type.getScalarSizeInBits();
    BigInteger triple = factor.add(factor.shiftLeft(1));
    BigInteger added = Bits.low(triple.andNot(factor).shiftRight(1), width);
    BigInteger subtracted = Bits.low(factor.andNot(triple).shiftRight(1), width);
    if (!isWorthIt(context, added, subtracted, type)) {
      return null;
    }
    Term x = context.operand(node, 0);
    Term sum = added.signum() == 0 ? x.constant(0) : x.shl(added.getLowestSetBit());
    for (int bit = 0; bit < width; bit++) {
      if (subtracted.testBit(bit)) {
        sum = sum.sub(x.shl(bit));
      } else if (added.testBit(bit) && bit != added.getLowestSetBit()) {
        sum = sum.add(x.shl(bit));
      }
    }
    return sum;
  }

  private static boolean isWorthIt(
      CombineContext context, BigInteger added, BigInteger subtracted, EVT type) {
    BigInteger digits = added.or(subtracted);
    int shifts = digits.shiftRight(1).bitCount();
    int steps = shifts + digits.bitCount() - added.signum();
    if (digits.bitCount() == 1) {
      return true;
    } else if (!context.multiplies(type)) {
      return steps <= MOST_STEPS_WITHOUT;
    }
    // On a pair of registers, each step takes several instructions.
    return steps <= MOST_STEPS_WITH_MULTIPLIER
        && !type.isVector()
        && context.registerType(type).bitsGE(type);
  }

  /**
   * The product of two sign-extended registers is their full product. The legalizer sees that for
   * itself only where the high halves are zero.
   */
  static @Nullable Term ofSignedHalves(CombineContext context, SDNode node) {
    EVT type = node.getValueType(0);
    if (!Extensions.fitsHalf(context, node.getOperand(0))
        || !Extensions.fitsHalf(context, node.getOperand(1))) {
      return null;
    }
    EVT half = context.registerType(type);
    if (!context.hasHighProduct(true, half)) {
      return null;
    }
    Term a = context.operand(node, 0).truncate(half);
    Term b = context.operand(node, 1).truncate(half);
    return context.product(true, a, b).join(context.highProduct(true, a, b));
  }
}
