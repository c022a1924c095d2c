package dev.lowergen.runtime.bits;

import java.math.BigInteger;

/**
 * More than 64 bits, as an unsigned number. Half of all operands are masks of poison, which are
 * nearly always zero, so the bitwise operations test for that first.
 */
record BigBits(int width, BigInteger bits) implements Concrete {
  BigBits {
    bits = Bits.low(bits, width);
  }

  @Override
  public BigInteger toBigInteger() {
    return bits;
  }

  @Override
  public boolean isSet() {
    return bits.signum() != 0;
  }

  @Override
  public Concrete constant(long number) {
    return with(BigInteger.valueOf(number));
  }

  @Override
  public Concrete add(Concrete other) {
    return with(bits.add(like(other).bits));
  }

  @Override
  public Concrete subtract(Concrete other) {
    return with(bits.subtract(like(other).bits));
  }

  @Override
  public Concrete negate() {
    return with(bits.negate());
  }

  @Override
  public Concrete multiply(Concrete other) {
    return with(bits.multiply(like(other).bits));
  }

  @Override
  public Concrete multiplyHigh(Concrete other, boolean signed) {
    return with(number(signed).multiply(like(other).number(signed)).shiftRight(width));
  }

  @Override
  public Concrete divide(Concrete divisor, boolean signed) {
    return with(number(signed).divide(like(divisor).number(signed)));
  }

  @Override
  public Concrete remainder(Concrete divisor, boolean signed) {
    return with(number(signed).remainder(like(divisor).number(signed)));
  }

  @Override
  public Concrete and(Concrete other) {
    BigBits that = like(other);
    return !isSet() ? this : !that.isSet() ? that : with(bits.and(that.bits));
  }

  @Override
  public Concrete or(Concrete other) {
    BigBits that = like(other);
    return !isSet() ? that : !that.isSet() ? this : with(bits.or(that.bits));
  }

  @Override
  public Concrete xor(Concrete other) {
    BigBits that = like(other);
    return !isSet() ? that : !that.isSet() ? this : with(bits.xor(that.bits));
  }

  @Override
  public Concrete shiftLeft(Concrete amount) {
    return with(bits.shiftLeft(places(amount)));
  }

  @Override
  public Concrete shiftRight(Concrete amount, boolean signed) {
    return with(number(signed).shiftRight(places(amount)));
  }

  @Override
  public Concrete countOnes() {
    return constant(bits.bitCount());
  }

  @Override
  public Concrete countLeadingZeros() {
    return constant(width - bits.bitLength());
  }

  @Override
  public Concrete reverse(int group) {
    if (group == width) {
      return this;
    }
    int low = width / group / 2 * group;
    return extract(low, width - low).reverse(group).append(extract(0, low).reverse(group));
  }

  @Override
  public Concrete isEqualTo(Concrete other) {
    return LongBits.of(bits.equals(like(other).bits));
  }

  @Override
  public Concrete isLessThan(Concrete other, boolean signed) {
    return LongBits.of(number(signed).compareTo(like(other).number(signed)) < 0);
  }

  @Override
  public Concrete select(Concrete ifSet, Concrete ifClear) {
    throw new IllegalStateException("a condition has one bit, and not " + width);
  }

  @Override
  public Concrete extract(int position, int count) {
    assert position + count <= width;
    return Concrete.of(count, bits.shiftRight(position));
  }

  @Override
  public Concrete append(Concrete high) {
    return new BigBits(width + high.width(), high.toBigInteger().shiftLeft(width).or(bits));
  }

  @Override
  public Concrete extend(int wider, boolean signed) {
    assert wider >= width;
    return new BigBits(wider, number(signed));
  }

  private BigBits with(BigInteger number) {
    return new BigBits(width, number);
  }

  private BigInteger number(boolean signed) {
    return signed ? Bits.signed(bits, width) : bits;
  }

  /** An amount, or the width if it is more. */
  private int places(Concrete amount) {
    BigInteger places = like(amount).bits;
    return places.bitLength() < Integer.SIZE ? Math.min(places.intValue(), width) : width;
  }

  private BigBits like(Concrete other) {
    assert other.width() == width;
    return (BigBits) other;
  }
}
