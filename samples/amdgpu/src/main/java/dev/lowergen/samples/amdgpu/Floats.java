package dev.lowergen.samples.amdgpu;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.legalize.Term;

/** Rounding to whole numbers, minimum and maximum, and scaling. */
final class Floats {
  private Floats() {}

  static Outcome roundToIntegral(Site n) {
    Term a = n.a();
    Term magnitude = a.apply(ISD.FABS);
    return Site.replace(
        switch (n.opcode()) {
          case FCEIL -> a.negate().apply(ISD.FFLOOR).negate();
          case FTRUNC -> magnitude.apply(ISD.FFLOOR).apply(ISD.FCOPYSIGN, a);
          case FROUND -> halfUp(magnitude).apply(ISD.FCOPYSIGN, a);
          case FROUNDEVEN -> halfEven(magnitude).apply(ISD.FCOPYSIGN, a);
          // The others round as the mode says, and the default mode ties to even.
          default -> a.apply(ISD.FROUNDEVEN);
        });
  }

  /** Adding a half first would round twice. The fraction, however, is exact. */
  private static Term halfUp(Term magnitude) {
    Term whole = magnitude.apply(ISD.FFLOOR);
    Term up = magnitude.sub(whole).compare(CondCode.SETOGE, whole.constantFP(0.5));
    return whole.add(up.select(whole.constantFP(1), whole.constantFP(0)));
  }

  /** A sum of 2^52 or more has no room for a fraction, so the adder does the rounding. */
  private static Term halfEven(Term magnitude) {
    Term shifter = magnitude.constantFP(0x1p52);
    Term rounded = magnitude.add(shifter).sub(shifter);
    return magnitude.compare(CondCode.SETOLT, shifter).select(rounded, magnitude);
  }

  /** In IEEE mode the instructions pass a signalling NaN on, so both operands are quieted first. */
  static Outcome minMax(Site n) {
    if (n.type().getLaneCount() > 2 || !n.hasLegalTypes()) {
      return Vectors.splitIntoPairs(n);
    }
    ISD instruction = n.opcode() == ISD.FMINNUM ? ISD.FMINNUM_IEEE : ISD.FMAXNUM_IEEE;
    return Site.replace(
        n.a().apply(ISD.FCANONICALIZE).apply(instruction, n.b().apply(ISD.FCANONICALIZE)));
  }

  /** {@code v_ldexp_f16} takes a short. Beyond that range, every exponent has the same effect. */
  static Outcome scaleHalf(Site n) {
    Term exponent = n.b();
    if (exponent.type() == MVT.i16) {
      return Outcome.keep();
    } else if (exponent.width() > Short.SIZE) {
      exponent =
          exponent
              .apply(ISD.SMAX, exponent.constant(Short.MIN_VALUE))
              .apply(ISD.SMIN, exponent.constant(Short.MAX_VALUE));
    }
    return Site.replace(n.a().apply(ISD.FLDEXP, exponent.signExtend(MVT.i16)));
  }
}
