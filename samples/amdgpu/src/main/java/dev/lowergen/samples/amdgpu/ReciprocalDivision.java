package dev.lowergen.samples.amdgpu;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.TermNode;
import dev.lowergen.runtime.legalize.Terms;

/** Quotient and remainder of i32 and i64, by multiplying with a reciprocal in fixed point. */
final class ReciprocalDivision {
  /** Keeps the estimate below the truth, with room for an {@code RCP} that is one unit off. */
  private static final double JUST_UNDER_ONE = 1 - 0x1p-21;

  private record Divided(Term quotient, Term remainder) {}

  private ReciprocalDivision() {}

  static Outcome lower(TermNode node) {
    if (node.opcode() == ISD.UDIVREM) {
      Divided result = divide(node.operand(0), node.operand(1));
      return node.replaceWith(result.quotient(), result.remainder());
    }
    Term signA = node.operand(0).signMask();
    Term signB = node.operand(1).signMask();
    Divided result = divide(node.operand(0).negateIf(signA), node.operand(1).negateIf(signB));
    return node.replaceWith(
        result.quotient().negateIf(signA.xor(signB)), result.remainder().negateIf(signA));
  }

  /** The reciprocal is short by less than two, so the quotient is short by at most two. */
  private static Divided divide(Term a, Term b) {
    Term quotient = a.apply(ISD.MULHU, reciprocal(b));
    Term remainder = a.sub(quotient.mul(b));
    for (int i = 0; i < 2; i++) {
      Term fits = remainder.compare(CondCode.SETUGE, b);
      quotient = fits.select(quotient.add(1), quotient);
      remainder = fits.select(remainder.sub(b), remainder);
    }
    return new Divided(quotient, remainder);
  }

  /**
   * 2^width / b, from below. A float gives 20 good bits, and each of Newton's steps doubles them.
   * The product {@code -b * estimate} wraps to just what the estimate misses.
   */
  private static Term reciprocal(Term b) {
    Terms terms = b.terms();
    Term rough = terms.node(ISD.UINT_TO_FP, MVT.f32, b).apply(SIISD.RCP);
    Term scaled = rough.mul(rough.constantFP(Math.scalb(JUST_UNDER_ONE, b.width())));
    Term estimate = terms.node(ISD.FP_TO_UINT, b.type(), scaled);
    for (int good = 20; good < b.width(); good *= 2) {
      estimate = estimate.add(estimate.apply(ISD.MULHU, b.negate().mul(estimate)));
    }
    return estimate;
  }
}
