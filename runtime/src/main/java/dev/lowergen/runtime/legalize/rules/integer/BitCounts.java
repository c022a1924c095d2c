package dev.lowergen.runtime.legalize.rules.integer;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleNode;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Integer operations on one value: counting bits, reversing them, and the absolute value. */
public final class BitCounts {
  private BitCounts() {}

  public static Term expand(RuleNode node) {
    Term a = node.operand(0);
    return switch (node.opcode()) {
      case ABS ->
          node.targetSupports(ISD.SMAX) ? a.apply(ISD.SMAX, a.negate()) : a.negateIf(a.signMask());
      case CTLS -> a.xor(a.signMask()).apply(ISD.CTLZ).add(-1);
      case CTPOP -> population(node);
      case PARITY -> parity(node);
      case CTLZ_ZERO_UNDEF -> node.targetSupports(ISD.CTLZ) ? a.apply(ISD.CTLZ) : leadingZeros(a);
      case CTLZ ->
          node.targetSupports(ISD.CTLZ_ZERO_UNDEF)
              ? widthForZero(a, ISD.CTLZ_ZERO_UNDEF)
              : leadingZeros(a);
      case CTTZ_ZERO_UNDEF ->
          node.targetSupports(ISD.CTTZ) ? a.apply(ISD.CTTZ) : trailingZeros(node);
      case CTTZ ->
          node.targetSupports(ISD.CTTZ_ZERO_UNDEF)
              ? widthForZero(a, ISD.CTTZ_ZERO_UNDEF)
              : trailingZeros(node);
      case BSWAP -> reverse(a, node.width(), 8);
      case BITREVERSE ->
          node.width() > 8 && node.width() % 8 == 0 && node.targetSupports(ISD.BSWAP)
              ? reverse(a.apply(ISD.BSWAP), 8, 1)
              : reverse(a, node.width(), 1);
      default -> throw node.missingRule();
    };
  }

  public static @Nullable Term ofHalves(RuleNode node) {
    Term low = node.operand(0).low();
    Term high = node.operand(0).high();
    ISD opcode = node.opcode();
    int half = low.width();
    // The count is worked out in one half, so that half must be able to hold it.
    if (half < Bits.needed(node.width()) && opcode != ISD.BITREVERSE) {
      return null;
    }
    return switch (opcode) {
      case CTPOP -> low.apply(opcode).add(high.apply(opcode)).zeroExtend(node.type());
      case PARITY -> low.xor(high).apply(opcode).zeroExtend(node.type());
      case CTLZ, CTLZ_ZERO_UNDEF ->
          zeros(high, ISD.CTLZ_ZERO_UNDEF, low.apply(opcode).add(half)).zeroExtend(node.type());
      case CTTZ, CTTZ_ZERO_UNDEF ->
          zeros(low, ISD.CTTZ_ZERO_UNDEF, high.apply(opcode).add(half)).zeroExtend(node.type());
      case BSWAP, BITREVERSE ->
          opcode == ISD.BSWAP && half % 8 != 0 ? null : high.apply(opcode).join(low.apply(opcode));
      default -> null;
    };
  }

  private static Term widthForZero(Term a, ISD count) {
    return zeros(a, count, a.constant(a.width()));
  }

  private static Term zeros(Term a, ISD count, Term ifZero) {
    return a.compare(CondCode.SETEQ, 0).select(ifZero, a.apply(count));
  }

  /** Sums neighbouring fields of 1, 2 and 4 bits, and then the bytes. */
  private static Term population(RuleNode node) {
    int width = node.width();
    Term sums = node.operand(0);
    for (int field = 1; field < width; field *= 2) {
      BigInteger mask = alternating(field, width);
      if (field == 8 && width % 8 == 0 && width < 256 && node.targetSupports(ISD.MUL)) {
        return sums.mul(sums.constant(Bits.ones(width).divide(Bits.ones(8)))).srl(width - 8);
      }
      sums =
          switch (field) {
            case 1 -> sums.sub(sums.srl(1).and(mask));
            case 2 -> sums.and(mask).add(sums.srl(2).and(mask));
            default -> sums.add(sums.srl(field)).and(mask);
          };
    }
    return sums;
  }

  private static Term parity(RuleNode node) {
    Term folded =
        node.targetSupports(ISD.CTPOP) ? node.operand(0).apply(ISD.CTPOP) : node.operand(0);
    for (int places = 1; places < node.width() && !node.targetSupports(ISD.CTPOP); places *= 2) {
      folded = folded.xor(folded.srl(places));
    }
    return folded.and(1);
  }

  /** Spreads the top one downwards; the zeros that are left are the leading ones. */
  private static Term leadingZeros(Term a) {
    Term spread = a;
    for (int places = 1; places < a.width(); places *= 2) {
      spread = spread.or(spread.srl(places));
    }
    return spread.not().apply(ISD.CTPOP);
  }

  private static Term trailingZeros(RuleNode node) {
    Term below = node.operand(0).not().and(node.operand(0).add(-1));
    return node.targetSupports(ISD.CTLZ) && !node.targetSupports(ISD.CTPOP)
        ? below.constant(node.width()).sub(below.apply(ISD.CTLZ))
        : below.apply(ISD.CTPOP);
  }

  /**
   * Reverses the groups of {@code unit} bits within each field. The halves of a field change
   * places, and become the fields of the next step. Of an odd number of units, the middle one
   * stays.
   */
  private static Term reverse(Term a, int field, int unit) {
    BigInteger all = Bits.ones(a.width());
    BigInteger starts = all.divide(Bits.ones(field));
    Term value = a;
    for (int units = field / unit; units > 1; units /= 2) {
      int half = units / 2 * unit;
      int distance = units * unit - half;
      BigInteger lower = starts.multiply(Bits.ones(half));
      BigInteger staying = all.andNot(lower).andNot(lower.shiftLeft(distance));
      Term moved =
          half + distance == a.width()
              ? value.srl(distance).or(value.shl(distance))
              : value.srl(distance).and(lower).or(value.and(lower).shl(distance));
      value = staying.signum() == 0 ? moved : moved.or(value.and(staying));
      starts = starts.or(starts.shiftLeft(distance));
    }
    return value;
  }

  /** A mask of {@code run} ones, {@code run} zeros, and so on from the low end. */
  private static BigInteger alternating(int run, int width) {
    BigInteger mask = Bits.ones(run);
    for (int filled = 2 * run; filled < width; filled *= 2) {
      mask = mask.or(mask.shiftLeft(filled));
    }
    return Bits.low(mask, width);
  }
}
