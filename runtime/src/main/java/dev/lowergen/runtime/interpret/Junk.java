package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.bits.Bits;
import java.math.BigInteger;
import java.util.Random;

/** The source of bits that may be anything, so that a rule which relies on them is caught. */
@FunctionalInterface
public interface Junk {
  /** Always zeros. */
  Junk ZEROS = width -> BigInteger.ZERO;

  /** Always ones. */
  Junk ONES = Bits::ones;

  /** Returns random bits, the same for the same seed. */
  static Junk random(long seed) {
    Random random = new Random(seed);
    return width -> new BigInteger(width, random);
  }

  /** Returns so many bits. */
  BigInteger bits(int width);

  /** Returns either answer. */
  default boolean choose() {
    return bits(1).signum() != 0;
  }

  /** Returns a whole value. */
  default Value value(EVT type) {
    return Value.of(type, bits(type.getSizeInBits()));
  }

  /** Returns a value with junk added above it, or only its low bits if the type is narrower. */
  default Value extend(Value low, EVT type) {
    int added = Math.max(0, type.getSizeInBits() - low.width());
    return new Value(type, low.bits().or(bits(added).shiftLeft(low.width())), low.poison());
  }
}
