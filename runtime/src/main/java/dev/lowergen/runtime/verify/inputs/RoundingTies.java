package dev.lowergen.runtime.verify.inputs;

import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.bits.Bits;
import java.math.BigInteger;
import java.util.Random;

/**
 * Numbers that lie halfway between two that a conversion can give, or just beside that. They tell
 * one way of rounding from another, and rounding once from rounding twice.
 */
record RoundingTies(Random random) {
  /** An integer that is about to become a float. */
  BigInteger integer(int width) {
    int length = random.nextBoolean() ? width - random.nextInt(2) : 1 + random.nextInt(width);
    return nearTie(Math.max(1, length), anyFormat(length - 1).precision());
  }

  /** A float that is about to become a whole number or a narrower float, which may be subnormal. */
  BigInteger floating(FloatFormat format) {
    FloatFormat narrow = anyFormat(format.fractionBits());
    int kept = narrow.precision();
    int exponent = random.nextInt(9) - 4;
    switch (random.nextInt(6)) {
      case 0, 1 -> {
        kept = random.nextInt(random.nextBoolean() ? 4 : format.precision());
        exponent = kept - 1;
      }
      case 2 -> {
        kept = random.nextInt(kept + 1);
        exponent = kept - narrow.fractionBits() - narrow.bias();
      }
      case 3 -> exponent = narrow.bias();
      default -> {}
    }
    return format.round(false, nearTie(format.precision(), kept), exponent - format.fractionBits());
  }

  /** A number of {@code length} bits that is at or near a tie when rounded to {@code kept} bits. */
  private BigInteger nearTie(int length, int kept) {
    int dropped = Math.max(1, length - kept);
    BigInteger top =
        switch (random.nextInt(4)) {
          case 0 -> BigInteger.ZERO;
          case 1 -> Bits.ones(length);
          default -> new BigInteger(length, random);
        };
    BigInteger tie = top.andNot(Bits.ones(dropped)).setBit(length - 1).setBit(dropped - 1);
    BigInteger nudge = Bits.bit(random.nextBoolean() ? 0 : random.nextInt(dropped));
    return tie.add(nudge.multiply(BigInteger.valueOf(random.nextInt(3) - 1L)));
  }

  /** One with no more precision than this, if there is any. */
  private FloatFormat anyFormat(int mostPrecision) {
    FloatFormat[] formats = FloatFormat.values();
    FloatFormat format;
    do {
      format = formats[random.nextInt(formats.length)];
    } while (format.precision() > mostPrecision && format != FloatFormat.BFLOAT);
    return format;
  }
}
