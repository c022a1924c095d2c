package dev.lowergen.samples.amdgpu;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.TermNode;

/** Rounding to the nearest whole number, and scaling. */
final class Floats {
  private Floats() {}

  /** Adding a half first would round twice. The fraction, however, is exact. */
  static Outcome roundHalfAway(TermNode node) {
    Term magnitude = node.operand(0).apply(ISD.FABS);
    Term whole = magnitude.apply(ISD.FFLOOR);
    Term up = magnitude.sub(whole).compare(CondCode.SETOGE, whole.constantFP(0.5));
    return withSign(node, whole.add(up.select(whole.constantFP(1), whole.constantFP(0))));
  }

  /** A sum of 2^52 or more has no room for a fraction, so the adder does the rounding. */
  static Outcome roundHalfEven(TermNode node) {
    Term magnitude = node.operand(0).apply(ISD.FABS);
    Term shifter = magnitude.constantFP(0x1p52);
    Term rounded = magnitude.add(shifter).sub(shifter);
    return withSign(node, magnitude.compare(CondCode.SETOLT, shifter).select(rounded, magnitude));
  }

  private static Outcome withSign(TermNode node, Term magnitude) {
    return node.replaceWith(magnitude.apply(ISD.FCOPYSIGN, node.operand(0)));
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
