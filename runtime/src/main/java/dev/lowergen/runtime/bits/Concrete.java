package dev.lowergen.runtime.bits;

import java.math.BigInteger;

/** The bit vectors that compute: in a {@code long} up to 64 bits, and otherwise in a BigInteger. */
public sealed interface Concrete extends BitVector<Concrete> permits LongBits, BigBits {
  /** Returns the low bits of a number in two's complement. */
  static Concrete of(int width, BigInteger number) {
    return width <= Long.SIZE
        ? new LongBits(width, number.longValue())
        : new BigBits(width, number);
  }

  /** Returns the bits as an unsigned number. */
  BigInteger toBigInteger();

  /** Returns whether any bit is set. */
  boolean isSet();
}
