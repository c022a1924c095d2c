package dev.lowergen.runtime.bits;

import java.math.BigInteger;

/** Bit patterns of any width, held as non-negative numbers. */
public final class Bits {
  private Bits() {}

  /** Returns a mask of the low {@code width} bits. */
  public static BigInteger ones(int width) {
    return bit(width).subtract(BigInteger.ONE);
  }

  /** Returns the pattern with one bit set. */
  public static BigInteger bit(int index) {
    return BigInteger.ONE.shiftLeft(index);
  }

  /** Returns the low bits of a number in two's complement. */
  public static BigInteger low(BigInteger number, int width) {
    return number.signum() >= 0 && number.bitLength() <= width ? number : number.and(ones(width));
  }

  /** Returns the number that a pattern spells in two's complement. */
  public static BigInteger signed(BigInteger bits, int width) {
    return bits.testBit(width - 1) ? bits.subtract(bit(width)) : bits;
  }

  /** Clamps a number to the signed or unsigned range of a width. */
  public static BigInteger clamp(BigInteger number, int width, boolean signed) {
    return signed
        ? number.max(bit(width - 1).negate()).min(ones(width - 1))
        : number.max(BigInteger.ZERO).min(ones(width));
  }

  /** Returns whether the number is a power of two. */
  public static boolean isPowerOfTwo(int number) {
    return Integer.bitCount(number) == 1;
  }

  /** Returns the least power of two that is at least the number. */
  public static int roundUpToPowerOfTwo(int number) {
    return number <= 1 ? 1 : Integer.highestOneBit(number - 1) << 1;
  }

  /** Returns how many bits it takes to write the number. */
  public static int needed(int number) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(number);
  }
}
