package dev.lowergen.runtime.legalize.rules.floats;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.legalize.Term;

/** Conversions between floats and integers of any width, with integer operations alone. */
final class BitwiseConversions {
  private BitwiseConversions() {}

  static Term fromInteger(Term a, boolean signed, EVT type) {
    FloatFormat format = FloatFormat.of(type);
    EVT bits = type.changeTypeToInteger();
    int precision = format.precision();
    Term magnitude =
        (signed ? a.apply(ISD.ABS) : a).zeroExtend(a.type().bitsLT(bits) ? bits : a.type());
    int width = magnitude.width();
    Term zeros = magnitude.apply(ISD.CTLZ_ZERO_UNDEF);
    Term normal = magnitude.shift(ISD.SHL, zeros);
    Term kept = normal.srl(width - precision);
    // Up if what is dropped is over a half, or is a half and the last bit kept is odd.
    Term up =
        normal
            .shl(precision)
            .or(kept.and(1))
            .compare(CondCode.SETUGT, normal.constant(Bits.bit(width - 1)));
    // The hidden bit of kept adds the last one to the exponent, and a carry from rounding another.
    Term exponent = zeros.constant(width + format.bias() - 2).sub(zeros);
    Term result = exponent.shl(format.fractionBits()).add(kept).add(up.asNumber(kept.type()));
    result =
        width > format.bias() ? result.apply(ISD.UMIN, result.constant(format.infinity())) : result;
    Term withSign =
        signed
            ? result.truncate(bits).or(a.signMask().signExtend(bits).and(format.sign()))
            : result.truncate(bits);
    return a.compare(CondCode.SETEQ, 0).select(withSign.constant(0), withSign).bitcast(type);
  }

  /** A float out of range may give anything, so the same steps serve signed and unsigned. */
  static Term toInteger(Term a, EVT type) {
    FloatFormat format = FloatFormat.of(a.type());
    Term bits = a.bits();
    int fraction = format.fractionBits();
    Term exponent = exponent(bits, format);
    Term significand = bits.and(Bits.ones(fraction)).or(bits.constant(Bits.bit(fraction)));
    Term small =
        significand.shift(ISD.SRL, exponent.constant(fraction).sub(exponent)).zeroExtend(type);
    Term large = significand.zeroExtend(type).shift(ISD.SHL, exponent.add(-fraction));
    Term magnitude = exponent.compare(CondCode.SETLT, fraction).select(small, large);
    Term whole = exponent.compare(CondCode.SETLT, 0).select(magnitude.constant(0), magnitude);
    return whole.negateIf(bits.signMask().signExtend(type));
  }

  /** The unbiased exponent of a float's bits. */
  static Term exponent(Term bits, FloatFormat format) {
    return bits.srl(format.fractionBits())
        .and(Bits.ones(format.exponentBits()))
        .add(-format.bias());
  }
}
