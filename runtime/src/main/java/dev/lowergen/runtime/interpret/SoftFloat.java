package dev.lowergen.runtime.interpret;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.bits.Bits;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/**
 * One float, with IEEE 754's operations: each is worked out exactly and rounded once, to nearest
 * even. A NaN operand comes back quiet, the first if there are several.
 */
record SoftFloat(FloatFormat format, BigInteger bits) {

  static SoftFloat of(Value value) {
    return new SoftFloat(FloatFormat.of(value.type()), value.bits());
  }

  static SoftFloat of(FloatFormat format, BigInteger integer) {
    return new SoftFloat(format, format.round(integer.signum() < 0, integer.abs(), 0));
  }

  static SoftFloat of(FloatFormat format, double number) {
    return new SoftFloat(format, format.round(number));
  }

  boolean has16Bits() {
    return format == FloatFormat.HALF || format == FloatFormat.BFLOAT;
  }

  boolean isNegative() {
    return bits.compareTo(format.sign()) >= 0;
  }

  boolean isNaN() {
    return format.isNaN(bits);
  }

  boolean isSignalling() {
    return isNaN() && !bits.testBit(format.fractionBits() - 1);
  }

  boolean isInfinite() {
    return magnitude().equals(format.infinity());
  }

  boolean isZero() {
    return magnitude().signum() == 0;
  }

  SoftFloat withSign(boolean negative) {
    return with(negative ? bits.or(format.sign()) : magnitude());
  }

  SoftFloat quiet() {
    return isNaN() ? with(bits.setBit(format.fractionBits() - 1)) : this;
  }

  /** For numbers only; the two zeros are equal. */
  int order(SoftFloat other) {
    return rank().compareTo(other.rank());
  }

  SoftFloat add(SoftFloat b) {
    if (isNaN() || b.isNaN()) {
      return firstNaN(b);
    } else if (isInfinite() || b.isInfinite()) {
      return isInfinite() && b.isInfinite() && isNegative() != b.isNegative()
          ? invalid()
          : isInfinite() ? this : b;
    }
    return sum(signedSignificand(), exponent(), isNegative(), b);
  }

  SoftFloat subtract(SoftFloat b) {
    return add(b.isNaN() ? b : b.withSign(!b.isNegative()));
  }

  SoftFloat multiply(SoftFloat b) {
    boolean negative = isNegative() != b.isNegative();
    if (isNaN() || b.isNaN()) {
      return firstNaN(b);
    } else if (isInfinite() || b.isInfinite()) {
      return isZero() || b.isZero() ? invalid() : with(format.infinity()).withSign(negative);
    }
    return with(
        format.round(negative, significand().multiply(b.significand()), exponent() + b.exponent()));
  }

  SoftFloat fusedMultiplyAdd(SoftFloat b, SoftFloat c) {
    if (isNaN() || b.isNaN() || isInfinite() || b.isInfinite()) {
      return multiply(b).add(c);
    } else if (c.isNaN() || c.isInfinite()) {
      return c.quiet();
    }
    return sum(
        signedSignificand().multiply(b.signedSignificand()),
        exponent() + b.exponent(),
        isNegative() != b.isNegative(),
        c);
  }

  SoftFloat divide(SoftFloat b) {
    boolean negative = isNegative() != b.isNegative();
    if (isNaN() || b.isNaN()) {
      return firstNaN(b);
    } else if ((isInfinite() && b.isInfinite()) || (isZero() && b.isZero())) {
      return invalid();
    } else if (isInfinite() || b.isZero() || b.isInfinite()) {
      return with(b.isInfinite() ? ZERO : format.infinity()).withSign(negative);
    }
    int extra = guardBits();
    BigInteger[] result = significand().shiftLeft(extra).divideAndRemainder(b.significand());
    return inexact(negative, result[0], result[1].signum() != 0, exponent() - b.exponent() - extra);
  }

  /** As C's {@code fmod}. */
  SoftFloat remainder(SoftFloat b) {
    if (isNaN() || b.isNaN()) {
      return firstNaN(b);
    } else if (isInfinite() || b.isZero() || b.isInfinite()) {
      return isInfinite() || b.isZero() ? invalid() : this;
    }
    int unit = Math.min(exponent(), b.exponent());
    BigInteger left =
        significand()
            .shiftLeft(exponent() - unit)
            .mod(b.significand().shiftLeft(b.exponent() - unit));
    return with(format.round(isNegative(), left, unit));
  }

  SoftFloat squareRoot() {
    if (isNaN() || isZero() || isNegative() || isInfinite()) {
      return isNegative() && !isNaN() && !isZero() ? invalid() : quiet();
    }
    int extra = 2 * guardBits() + (exponent() & 1);
    BigInteger[] root = significand().shiftLeft(extra).sqrtAndRemainder();
    return inexact(false, root[0], root[1].signum() != 0, (exponent() - extra) / 2);
  }

  SoftFloat scale(BigInteger power) {
    int bounded = Bits.clamp(power, format.exponentBits() + 3, true).intValue();
    return isNaN() || isInfinite()
        ? quiet()
        : with(format.round(isNegative(), significand(), exponent() + bounded));
  }

  /** For finite numbers but zero: the exponent of the least power of two above the magnitude. */
  int exponentAbove() {
    return exponent() + significand().bitLength();
  }

  SoftFloat convert(FloatFormat to) {
    BigInteger special = to.infinity();
    if (isNaN()) {
      special =
          to.nan()
              .or(
                  Bits.low(bits, format.fractionBits())
                      .shiftLeft(to.fractionBits() - format.fractionBits()));
    }
    return new SoftFloat(
            to, isNaN() || isInfinite() ? special : to.round(false, significand(), exponent()))
        .withSign(isNegative());
  }

  /** For finite numbers only. */
  BigInteger toInteger(RoundingMode mode) {
    if (exponent() >= 0) {
      return signedSignificand().shiftLeft(exponent());
    }
    // Any smaller unit would round the same way.
    int places = Math.min(-exponent(), format.fractionBits() + 3);
    return new BigDecimal(signedSignificand())
        .divide(new BigDecimal(Bits.bit(places)), 0, mode)
        .toBigInteger();
  }

  SoftFloat roundToIntegral(RoundingMode mode) {
    return isNaN() || isInfinite() ? quiet() : of(format, toInteger(mode)).withSign(isNegative());
  }

  double toDouble() {
    return Double.longBitsToDouble(convert(FloatFormat.DOUBLE).bits.longValue());
  }

  private SoftFloat sum(BigInteger significand, int exponent, boolean negative, SoftFloat b) {
    int unit = Math.min(exponent, b.exponent());
    BigInteger sum =
        significand
            .shiftLeft(exponent - unit)
            .add(b.signedSignificand().shiftLeft(b.exponent() - unit));
    return with(
        format.round(
            sum.signum() == 0 ? negative && b.isNegative() : sum.signum() < 0, sum.abs(), unit));
  }

  /** Enough that a quotient of subnormals still has bits to spare for rounding. */
  private int guardBits() {
    return 2 * format.fractionBits() + 6;
  }

  /** One more bit at the low end stands for all that was cut off. */
  private SoftFloat inexact(boolean negative, BigInteger truncated, boolean more, int exponent) {
    return with(format.round(negative, truncated.shiftLeft(1).or(more ? ONE : ZERO), exponent - 1));
  }

  private BigInteger magnitude() {
    return bits.andNot(format.sign());
  }

  private BigInteger rank() {
    return isNegative() ? magnitude().negate() : magnitude();
  }

  private int exponentField() {
    return magnitude().shiftRight(format.fractionBits()).intValue();
  }

  private BigInteger significand() {
    BigInteger fraction = Bits.low(bits, format.fractionBits());
    return exponentField() == 0 ? fraction : fraction.setBit(format.fractionBits());
  }

  private BigInteger signedSignificand() {
    return isNegative() ? significand().negate() : significand();
  }

  private int exponent() {
    return Math.max(1, exponentField()) - format.bias() - format.fractionBits();
  }

  private SoftFloat firstNaN(SoftFloat other) {
    return (isNaN() ? this : other).quiet();
  }

  private SoftFloat invalid() {
    return with(format.nan());
  }

  private SoftFloat with(BigInteger other) {
    return new SoftFloat(format, other);
  }
}
