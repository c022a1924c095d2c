package dev.lowergen.runtime.verify.inputs;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.bits.Bits;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * The values that an argument may have.
 *
 * @param bound if above 0, the number that each lane should be below, as a shift amount should
 * @param nonzero whether no lane may be zero. A long vector of divisors would otherwise nearly
 *     always have one
 * @param fixed its only value, if it is an address or a chain
 */
public record Domain(EVT type, int bound, boolean nonzero, Optional<BigInteger> fixed) {
  public static Domain any(EVT type) {
    return below(0, type);
  }

  public static Domain below(int bound, EVT type) {
    return new Domain(type, bound, false, Optional.empty());
  }

  public static Domain only(BigInteger value, EVT type) {
    return new Domain(type, 0, false, Optional.of(value));
  }

  /** The bits of a value whose lanes a function gives. */
  public BigInteger join(IntFunction<BigInteger> lane) {
    int width = type.getScalarSizeInBits();
    BigInteger bits = BigInteger.ZERO;
    for (int i = 0; i < type.getLaneCount(); i++) {
      bits = bits.or(Bits.low(lane.apply(i), width).shiftLeft(i * width));
    }
    return bits;
  }

  boolean admits(BigInteger lane) {
    return !nonzero || Bits.low(lane, type.getScalarSizeInBits()).signum() != 0;
  }
}
