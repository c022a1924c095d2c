package dev.lowergen.samples.amdgpu;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.TermNode;

/**
 * Conversions, from the instructions that there are: between i32 and f32 or f64, between i16 and
 * f16, and between f32 and f16 or f64. Where a way takes two steps, only one of them rounds.
 */
final class NumberConversions {
  /** How many more bits of fraction a double has than a float. */
  private static final int EXTRA_BITS =
      FloatFormat.DOUBLE.fractionBits() - FloatFormat.SINGLE.fractionBits();

  private NumberConversions() {}

  private static boolean isInstruction(EVT integer, EVT floating) {
    return integer == MVT.i16
        ? floating == MVT.f16
        : integer == MVT.i32 && floating.getSizeInBits() >= Registers.BITS;
  }

  static Outcome fromInteger(TermNode node) {
    Term a = node.operand(0);
    EVT type = node.type();
    boolean signed = node.opcode() == ISD.SINT_TO_FP;
    if (isInstruction(a.type(), type)) {
      return Outcome.keep();
    } else if (a.type() == MVT.i16) {
      return node.replaceWith(
          node.mapOperands(type, x -> signed ? x.signExtend(MVT.i32) : x.zeroExtend(MVT.i32)));
    } else if (type == MVT.f16) {
      // An integer that a float must round is too large for a half either way.
      return node.replaceWith(node.mapOperands(MVT.f32, x -> x).convert(type));
    } else if (a.type() == MVT.i32) {
      return node.replaceWith(node.mapOperands(MVT.f64, x -> x).convert(type));
    } else if (type == MVT.f64) {
      Term high = node.mapOperands(type, Registers::high);
      Term low = node.terms().node(ISD.UINT_TO_FP, type, Registers.low(a));
      return node.replaceWith(high.apply(ISD.FMA, high.constantFP(0x1p32), low));
    }
    Term magnitude = fromTopBits(signed ? a.apply(ISD.ABS) : a, type == MVT.f32 ? type : MVT.f64);
    Term isNegative = Registers.high(a).compare(CondCode.SETLT, 0);
    return node.replaceWith(
        (signed ? isNegative.select(magnitude.negate(), magnitude) : magnitude).convert(type));
  }

  /**
   * Converts the 32 most significant bits from the highest set one down, with a sticky last bit for
   * all below, and scales the result.
   */
  private static Term fromTopBits(Term a, EVT type) {
    Term zeros = Registers.high(a).apply(ISD.CTLZ);
    Term normal = a.shift(ISD.SHL, zeros);
    Term top = Registers.high(normal).or(sticky(Registers.low(normal)));
    return a.terms()
        .node(ISD.UINT_TO_FP, type, top)
        .apply(ISD.FLDEXP, zeros.constant(Registers.BITS).sub(zeros));
  }

  /** 1 if any bit is set, and 0 otherwise. */
  private static Term sticky(Term bits) {
    return bits.apply(ISD.UMIN, bits.constant(1));
  }

  static Outcome toInteger(TermNode node) {
    Term a = node.operand(0);
    EVT type = node.type();
    if (isInstruction(type, a.type())) {
      return Outcome.keep();
    } else if (type == MVT.i16 || (type == MVT.i64 && a.type() == MVT.f16)) {
      ISD extension = node.opcode() == ISD.FP_TO_SINT ? ISD.SIGN_EXTEND : ISD.ZERO_EXTEND;
      return node.replaceWith(node.mapOperands(MVT.i32, x -> x).resize(extension, type));
    } else if (type == MVT.i32) {
      return node.replaceWith(node.mapOperands(type, x -> x.convert(MVT.f32)));
    }
    // Taking the floor leaves a low half that is never negative. Each step is exact.
    Term whole = a.convert(MVT.f64).apply(ISD.FTRUNC);
    Term high = whole.mul(whole.constantFP(0x1p-32)).apply(ISD.FFLOOR);
    Term low = high.apply(ISD.FMA, high.constantFP(-0x1p32), whole);
    return node.replaceWith(
        Registers.pair(
            node.terms().node(ISD.FP_TO_UINT, MVT.i32, low),
            node.terms().node(node.opcode(), MVT.i32, high)));
  }

  /** The generic rule shifts a bfloat into place, and takes a half to a double through a float. */
  static Outcome extend(TermNode node) {
    EVT from = node.operand(0).type();
    return from == MVT.f32 || (from == MVT.f16 && node.type() == MVT.f32)
        ? Outcome.keep()
        : Outcome.generic();
  }

  /**
   * Rounds a double to a float by round-to-odd first, so that the second rounding, to a half, is
   * right.
   */
  static Outcome roundToHalf(TermNode node) {
    if (node.operand(0).type() == MVT.f32) {
      return Outcome.keep();
    }
    long extra = (1L << EXTRA_BITS) - 1;
    Term low = Registers.low(node.operand(0));
    Term odd = low.and(~extra).or(sticky(low.and(extra)).shl(EXTRA_BITS));
    Term single =
        Registers.pair(odd, Registers.high(node.operand(0))).bitcast(MVT.f64).convert(MVT.f32);
    return node.replaceWith(node.terms().node(node.opcode(), node.type(), single));
  }
}
