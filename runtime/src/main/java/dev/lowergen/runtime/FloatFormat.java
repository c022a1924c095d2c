package dev.lowergen.runtime;

import java.math.BigInteger;

/**
 * The bit layout of a float type: a sign, a biased exponent, and a fraction with a hidden leading
 * bit. Handlers use it to build masks and constants. Bit patterns are non-negative numbers.
 *
 * <pre>{@code
 * FloatFormat format = FloatFormat.of(MVT.f32);
 * assert format.round(1.0).equals(BigInteger.valueOf(0x3f800000));
 * }</pre>
 */
public enum FloatFormat {
  /** f16. */
  HALF(5, 10),
  /** bf16. */
  BFLOAT(8, 7),
  /** f32. */
  SINGLE(8, 23),
  /** f64. */
  DOUBLE(11, 52),
  /** f128. */
  QUAD(15, 112);

  private final int exponentBits;
  private final int fractionBits;

  FloatFormat(int exponentBits, int fractionBits) {
    this.exponentBits = exponentBits;
    this.fractionBits = fractionBits;
  }

  /**
   * Returns the format of a float type or of its lanes.
   *
   * @throws UnsupportedOperationException for f80 and ppcf128, which have other layouts
   */
  public static FloatFormat of(EVT type) {
    MVT scalar = type.getScalarType() instanceof MVT simple ? simple : MVT.Other;
    return switch (scalar) {
      case f16 -> HALF;
      case bf16 -> BFLOAT;
      case f32 -> SINGLE;
      case f64 -> DOUBLE;
      case f128 -> QUAD;
      default -> throw new UnsupportedOperationException(type + " is not supported");
    };
  }

  /** Returns the width of the exponent field. */
  public int exponentBits() {
    return exponentBits;
  }

  /** Returns the width of the fraction field. */
  public int fractionBits() {
    return fractionBits;
  }

  /** Returns the number of significant bits: those of the fraction, and the hidden one. */
  public int precision() {
    return fractionBits + 1;
  }

  /** Returns the exponent field of 1.0. */
  public int bias() {
    return (1 << (exponentBits - 1)) - 1;
  }

  /** Returns the bits of -0.0, which are the sign alone. */
  public BigInteger sign() {
    return BigInteger.ONE.shiftLeft(exponentBits + fractionBits);
  }

  /** Returns the bits of positive infinity, which are the whole exponent field. */
  public BigInteger infinity() {
    return BigInteger.valueOf((1L << exponentBits) - 1).shiftLeft(fractionBits);
  }

  /** Returns the bits of the usual quiet NaN. */
  public BigInteger nan() {
    return infinity().setBit(fractionBits - 1);
  }

  /** Returns the bits of the nearest value to pi. */
  public BigInteger pi() {
    return round(false, new BigInteger("c90fdaa22168c234c4c6628b80dc1cd1", 16), -126);
  }

  /** Returns whether these are the bits of any NaN. */
  public boolean isNaN(BigInteger bits) {
    return bits.andNot(sign()).compareTo(infinity()) > 0;
  }

  /** Returns the bits of the nearest value to a double. */
  public BigInteger round(double value) {
    boolean negative = Double.doubleToRawLongBits(value) < 0;
    if (!Double.isFinite(value)) {
      return Double.isNaN(value) ? nan() : negative ? infinity().or(sign()) : infinity();
    }
    int exponent = Math.getExponent(value) - DOUBLE.fractionBits;
    return round(
        negative, BigInteger.valueOf((long) Math.scalb(Math.abs(value), -exponent)), exponent);
  }

  /** Returns the bits of the nearest value to ±magnitude × 2^exponent, with ties to even. */
  public BigInteger round(boolean negative, BigInteger magnitude, int exponent) {
    int leastUnit = 1 - bias() - fractionBits;
    int unit = Math.max(leastUnit, exponent + magnitude.bitLength() - 1 - fractionBits);
    int dropped = unit - exponent;
    BigInteger kept = magnitude.shiftRight(dropped);
    if (dropped > 0
        && magnitude.testBit(dropped - 1)
        && (kept.testBit(0) || magnitude.getLowestSetBit() < dropped - 1)) {
      kept = kept.add(BigInteger.ONE);
    }
    // The hidden bit, and a carry out of the fraction, both add one to the exponent field.
    BigInteger bits =
        kept.signum() == 0
            ? kept
            : BigInteger.valueOf(unit - leastUnit)
                .shiftLeft(fractionBits)
                .add(kept)
                .min(infinity());
    return negative ? bits.or(sign()) : bits;
  }
}
