package dev.lowergen.runtime.bits;

/**
 * A pattern of a fixed number of bits, in some representation: a number, or a solver's term.
 *
 * <p>Nothing here tells Java what the bits are, so code that is generic in {@code V} cannot branch
 * on them, and serves every representation. A truth value is a vector of one bit, and {@link
 * #select} takes the place of {@code if}.
 *
 * <p>The operations are SMT-LIB's, and five that it lacks: the high products, the two counts and
 * the reversal. Both operands of an operation have one width, unless it says otherwise.
 *
 * @param <V> the implementing type
 */
public interface BitVector<V extends BitVector<V>> {
  /** Returns the number of bits. */
  int width();

  /** Returns a number in two's complement, at this width. */
  V constant(long number);

  V add(V other);

  V subtract(V other);

  V negate();

  V multiply(V other);

  /** Returns the high half of the whole product. */
  V multiplyHigh(V other, boolean signed);

  /** Returns the quotient, rounded towards zero. Rule out a divisor of zero first. */
  V divide(V divisor, boolean signed);

  /** Returns what {@link #divide} leaves over. */
  V remainder(V divisor, boolean signed);

  V and(V other);

  V or(V other);

  V xor(V other);

  /** Shifts left. An amount of the width or more gives zero. */
  V shiftLeft(V amount);

  /** Shifts right. An amount of the width or more leaves only zeros, or copies of the sign. */
  V shiftRight(V amount, boolean signed);

  /** Returns the number of ones, at this width. */
  V countOnes();

  /** Returns the number of zeros above the highest one, at this width. */
  V countLeadingZeros();

  /** Reverses the order of groups of {@code group} bits, which must divide the width. */
  V reverse(int group);

  /** Returns one bit, which tells whether the two are equal. */
  V isEqualTo(V other);

  /** Returns one bit, which tells whether this is the lesser number. */
  V isLessThan(V other, boolean signed);

  /** Returns the first if this single bit is set, and otherwise the second. */
  V select(V ifSet, V ifClear);

  /** Returns {@code width} bits from a position upwards. They must all exist. */
  V extract(int position, int width);

  /** Returns this with the bits of another, of any width, above it. */
  V append(V high);

  /** Returns the same number at a width that is no less. */
  V extend(int width, boolean signed);

  default V not() {
    return xor(constant(-1));
  }

  /** Returns the bits that this has and the other lacks. */
  default V andNot(V other) {
    return xor(and(other));
  }

  default V isZero() {
    return isEqualTo(constant(0));
  }

  /** Returns the highest bit. */
  default V isNegative() {
    return extract(width() - 1, 1);
  }

  /** Returns the low bits, or the same unsigned number at a greater width. */
  default V resize(int width) {
    return width < width() ? extract(0, width) : extend(width, false);
  }
}
