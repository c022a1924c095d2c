package dev.lowergen.runtime.rewrite;

/** The arithmetic of rules that Java has no operator for. None of it throws. */
public final class Numbers {
  private Numbers() {}

  /** Returns the quotient, rounded towards zero; 0 if the divisor is 0. */
  public static long divide(long dividend, long divisor) {
    return divisor == 0 ? 0 : dividend / divisor;
  }

  /** Returns what {@link #divide} leaves. */
  public static long remainder(long dividend, long divisor) {
    return dividend - divide(dividend, divisor) * divisor;
  }

  /** Returns the low bits of a number, read as signed. */
  public static long signExtend(long number, long bits) {
    return bits <= 0 ? 0 : number << unused(bits) >> unused(bits);
  }

  /** Returns the low bits of a number. */
  public static long zeroExtend(long number, long bits) {
    return bits <= 0 ? 0 : number << unused(bits) >>> unused(bits);
  }

  /** Returns the position of the highest bit that is set; -1 for 0. */
  public static long logTwo(long number) {
    return Long.SIZE - 1L - Long.numberOfLeadingZeros(number);
  }

  /** Returns whether exactly one bit is set. */
  public static boolean isPowerOf2(long number) {
    return Long.bitCount(number) == 1;
  }

  private static long unused(long bits) {
    return Math.max(0, Long.SIZE - bits);
  }
}
