package dev.lowergen.runtime.bits;

import java.math.BigInteger;

/**
 * Makes {@link BitVector}s, and takes the two effects that a meaning can have: to leave bits open,
 * and to have no meaning at all. One implementation computes. For a solver, open bits would be a
 * fresh variable, and undefined behaviour a condition to collect.
 *
 * @param <V> the representation of a bit vector
 */
public interface Algebra<V extends BitVector<V>> {
  /** Returns the low bits of a number in two's complement. */
  V constant(int width, BigInteger number);

  /** Returns so many bits that may be anything. */
  default V junk(int width) {
    return junk(width, constant(1, BigInteger.ONE));
  }

  /** Like {@link #junk(int)}, for bits that matter only if the bit {@code used} is set. */
  V junk(int width, V used);

  /** Says that the behaviour is undefined if this bit is set, and why. */
  void undefinedIf(V condition, String reason);
}
