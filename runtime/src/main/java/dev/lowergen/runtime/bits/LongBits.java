package dev.lowergen.runtime.bits;

import java.math.BigInteger;

/** Up to 64 bits, at the low end of a {@code long} with zeros above them. */
record LongBits(int width, long bits) implements Concrete {
  private static final LongBits FALSE = new LongBits(1, 0);
  private static final LongBits TRUE = new LongBits(1, 1);

  LongBits {
    bits = width == Long.SIZE ? bits : bits & ~(-1L << width);
  }

  static LongBits of(boolean truth) {
    return truth ? TRUE : FALSE;
  }

  @Override
  public BigInteger toBigInteger() {
    BigInteger low = BigInteger.valueOf(bits & Long.MAX_VALUE);
    return bits < 0 ? low.setBit(Long.SIZE - 1) : low;
  }

  @Override
  public boolean isSet() {
    return bits != 0;
  }

  @Override
  public Concrete constant(long number) {
    return number == bits ? this : new LongBits(width, number);
  }

  @Override
  public Concrete add(Concrete other) {
    return constant(bits + like(other).bits);
  }

  @Override
  public Concrete subtract(Concrete other) {
    return constant(bits - like(other).bits);
  }

  @Override
  public Concrete negate() {
    return constant(-bits);
  }

  @Override
  public Concrete multiply(Concrete other) {
    return constant(bits * like(other).bits);
  }

  @Override
  public Concrete multiplyHigh(Concrete other, boolean signed) {
    // With one factor at the top of its long, the wanted half starts at bit 64 of the product.
    long a = bits << spare();
    long b = signed ? like(other).signed() : like(other).bits;
    long high = Math.multiplyHigh(a, b);
    return constant(signed ? high : high + (a < 0 ? b : 0) + (b < 0 ? a : 0));
  }

  @Override
  public Concrete divide(Concrete divisor, boolean signed) {
    LongBits by = like(divisor);
    return constant(signed ? signed() / by.signed() : Long.divideUnsigned(bits, by.bits));
  }

  @Override
  public Concrete remainder(Concrete divisor, boolean signed) {
    LongBits by = like(divisor);
    return constant(signed ? signed() % by.signed() : Long.remainderUnsigned(bits, by.bits));
  }

  @Override
  public Concrete and(Concrete other) {
    return constant(bits & like(other).bits);
  }

  @Override
  public Concrete or(Concrete other) {
    return constant(bits | like(other).bits);
  }

  @Override
  public Concrete xor(Concrete other) {
    return constant(bits ^ like(other).bits);
  }

  @Override
  public Concrete shiftLeft(Concrete amount) {
    int places = places(amount);
    return constant(places == width ? 0 : bits << places);
  }

  @Override
  public Concrete shiftRight(Concrete amount, boolean signed) {
    int places = places(amount);
    return constant(
        signed ? signed() >> Math.min(places, width - 1) : places == width ? 0 : bits >>> places);
  }

  @Override
  public Concrete countOnes() {
    return constant(Long.bitCount(bits));
  }

  @Override
  public Concrete countLeadingZeros() {
    return constant(Long.numberOfLeadingZeros(bits) - spare());
  }

  @Override
  public Concrete reverse(int group) {
    if (group == 1) {
      return constant(Long.reverse(bits) >>> spare());
    }
    long mask = -1L >>> (Long.SIZE - group);
    long reversed = 0;
    for (int at = 0; at < width; at += group) {
      reversed |= ((bits >>> at) & mask) << (width - group - at);
    }
    return constant(reversed);
  }

  @Override
  public Concrete isEqualTo(Concrete other) {
    return of(bits == like(other).bits);
  }

  @Override
  public Concrete isLessThan(Concrete other, boolean signed) {
    LongBits that = like(other);
    return of(signed ? signed() < that.signed() : Long.compareUnsigned(bits, that.bits) < 0);
  }

  @Override
  public Concrete select(Concrete ifSet, Concrete ifClear) {
    assert width == 1 && ifSet.width() == ifClear.width();
    return bits != 0 ? ifSet : ifClear;
  }

  @Override
  public Concrete extract(int position, int count) {
    assert position + count <= width;
    return new LongBits(count, bits >>> position);
  }

  @Override
  public Concrete append(Concrete high) {
    int both = width + high.width();
    return both <= Long.SIZE
        ? new LongBits(both, bits | (((LongBits) high).bits << width))
        : new BigBits(both, high.toBigInteger().shiftLeft(width).or(toBigInteger()));
  }

  @Override
  public Concrete extend(int wider, boolean signed) {
    assert wider >= width;
    return wider <= Long.SIZE
        ? new LongBits(wider, signed ? signed() : bits)
        : new BigBits(wider, signed ? BigInteger.valueOf(signed()) : toBigInteger());
  }

  private int spare() {
    return Long.SIZE - width;
  }

  private long signed() {
    return (bits << spare()) >> spare();
  }

  /** An amount, or the width if it is more. */
  private int places(Concrete amount) {
    long places = like(amount).bits;
    return Long.compareUnsigned(places, width) < 0 ? (int) places : width;
  }

  /** A solver would refuse mixed widths, so the tests must not let a meaning rely on them. */
  private LongBits like(Concrete other) {
    assert other.width() == width;
    return (LongBits) other;
  }
}
