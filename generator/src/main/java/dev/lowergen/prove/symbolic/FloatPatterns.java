package dev.lowergen.prove.symbolic;

import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.bits.BitVector;

/** Facts about a float that its bits tell, in any representation. */
public final class FloatPatterns {
  private FloatPatterns() {}

  public static <V extends BitVector<V>> V isNaN(FloatFormat format, V bits) {
    V hasTopExponent = bits.extract(format.fractionBits(), format.exponentBits()).not().isZero();
    return hasTopExponent.andNot(bits.extract(0, format.fractionBits()).isZero());
  }
}
