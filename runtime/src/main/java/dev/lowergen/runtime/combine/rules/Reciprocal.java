package dev.lowergen.runtime.combine.rules;

import dev.lowergen.runtime.bits.Bits;
import java.math.BigInteger;

/**
 * A divisor's reciprocal in fixed point: the quotient is {@code x * factor >> (width + shift)}.
 * Granlund and Montgomery give the method, in "Division by Invariant Integers using
 * Multiplication".
 *
 * <p>The factor is rounded up, so {@code factor * divisor} exceeds {@code 2^(width + shift)} by
 * some error. That does no harm while {@code error * x} stays below the same power of two, since
 * {@code x / divisor} then grows by less than {@code 1 / divisor}.
 */
record Reciprocal(BigInteger factor, int shift) {
  /** For dividends of so many bits. The factor may take one bit more than the width. */
  static Reciprocal unsigned(BigInteger divisor, int width, int dividendBits) {
    // A dividend is nearest to the next quotient when it is one short of a multiple.
    BigInteger limit = Bits.bit(dividendBits);
    BigInteger worst = limit.subtract(limit.mod(divisor)).subtract(BigInteger.ONE);
    return first(divisor, width, worst, false);
  }

  /**
   * For a positive divisor that is no power of two. A negative dividend's quotient comes out one
   * too low, even where it is exact. The factor fits the width as an unsigned number.
   */
  static Reciprocal signed(BigInteger divisor, int width) {
    // The least dividend may be off by a whole 1 / divisor, as it is rounded away from zero.
    return first(divisor, width, Bits.bit(width - 1), true);
  }

  private static Reciprocal first(
      BigInteger divisor, int width, BigInteger worstDividend, boolean mayReach) {
    for (int shift = 0; ; shift++) {
      BigInteger one = Bits.bit(width + shift);
      BigInteger factor = one.divide(divisor).add(BigInteger.ONE);
      BigInteger error = factor.multiply(divisor).subtract(one);
      int excess = error.multiply(worstDividend).compareTo(one);
      if (excess < 0 || (excess == 0 && mayReach)) {
        return new Reciprocal(factor, shift);
      }
    }
  }
}
