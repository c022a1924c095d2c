package dev.lowergen.runtime.bits;

import java.math.BigInteger;

/**
 * Makes {@link BitVector}s, and handles the two things that a meaning can do besides computing:
 * leave bits open, and declare undefined behaviour. The interpreter's implementation draws junk and
 * throws. The prover's makes a fresh variable, and collects the condition.
 *
 * @param <V> the representation of a bit vector
 */
public interface Algebra<V extends BitVector<V>> {
  /** Returns the low bits of a number in two's complement. */
  V constant(int width, BigInteger number);

  /** Returns {@code width} bits that may be anything. */
  default V junk(int width) {
    return junk(width, constant(1, BigInteger.ONE));
  }

  /** Like {@link #junk(int)}, for bits that matter only if the bit {@code used} is set. */
  V junk(int width, V used);

  /** Says that the behaviour is undefined if this bit is set, and why. */
  void undefinedIf(V condition, String reason);
}
