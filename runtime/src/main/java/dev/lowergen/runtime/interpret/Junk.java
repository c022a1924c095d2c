package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.bits.Bits;
import java.math.BigInteger;
import java.util.Random;

/**
 * Supplies the bits that an operation leaves open, such as the high bits of an {@code ANY_EXTEND}
 * or all of an {@code UNDEF}. Running a graph with different junk shows whether its result wrongly
 * depends on them.
 */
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

  /** Returns a non-negative number of at most {@code width} bits. */
  BigInteger bits(int width);

  /** Returns an arbitrary choice between two alternatives. */
  default boolean choose() {
    return bits(1).signum() != 0;
  }

  /** Returns a value of a type that is all junk. */
  default Value value(EVT type) {
    return Value.of(type, bits(type.getSizeInBits()));
  }

  /** Returns a value with junk added above it, or only its low bits if the type is narrower. */
  default Value extend(Value low, EVT type) {
    int added = Math.max(0, type.getSizeInBits() - low.width());
    return new Value(type, low.bits().or(bits(added).shiftLeft(low.width())), low.poison());
  }
}
