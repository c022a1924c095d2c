package dev.lowergen.samples.amdgpu;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.TermNode;

/** Rounding to whole numbers, minimum and maximum, and scaling. */
final class Floats {
  private Floats() {}

  static Outcome roundToIntegral(TermNode node) {
    Term a = node.operand(0);
    Term magnitude = a.apply(ISD.FABS);
    return node.replaceWith(
        switch (node.opcode()) {
          case FCEIL -> a.negate().apply(ISD.FFLOOR).negate();
          case FTRUNC -> magnitude.apply(ISD.FFLOOR).apply(ISD.FCOPYSIGN, a);
          case FROUND -> halfUp(magnitude).apply(ISD.FCOPYSIGN, a);
          case FROUNDEVEN -> halfEven(magnitude).apply(ISD.FCOPYSIGN, a);
          // These round as the mode says, and the default mode ties to even.
          case FRINT, FNEARBYINT -> a.apply(ISD.FROUNDEVEN);
          default -> throw new IllegalArgumentException(node.opcode() + " is no rounding");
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
  static Outcome minMax(TermNode node) {
    if (node.type().getLaneCount() > 2 || !node.hasLegalTypes()) {
      return Vectors.splitIntoPairs(node);
    }
    ISD instruction = node.opcode() == ISD.FMINNUM ? ISD.FMINNUM_IEEE : ISD.FMAXNUM_IEEE;
    return node.replaceWith(
        node.operand(0)
            .apply(ISD.FCANONICALIZE)
            .apply(instruction, node.operand(1).apply(ISD.FCANONICALIZE)));
  }

  /** {@code v_ldexp_f16} takes a short. Beyond that range, every exponent has the same effect. */
  static Outcome scaleHalf(TermNode node) {
    Term exponent = node.operand(1);
    if (exponent.type() == MVT.i16) {
      return Outcome.keep();
    } else if (exponent.width() > Short.SIZE) {
      exponent = exponent.clampSigned(Short.SIZE);
    }
    return node.replaceWith(node.operand(0).apply(ISD.FLDEXP, exponent.signExtend(MVT.i16)));
  }
}
