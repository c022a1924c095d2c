package dev.lowergen.runtime.legalize.rules.floats;

import static dev.lowergen.runtime.CondCode.SETOEQ;
import static dev.lowergen.runtime.CondCode.SETOGT;
import static dev.lowergen.runtime.CondCode.SETOLT;
import static dev.lowergen.runtime.CondCode.SETUO;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleNode;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Float operations that can be made of others, with the same result in every bit but a NaN's. */
public final class FloatArithmetic {
  private FloatArithmetic() {}

  public static @Nullable Term expand(RuleNode node) {
    Term a = node.operand(0);
    BigInteger sign = FloatFormat.of(node.type()).sign();
    return switch (node.opcode()) {
      // These touch the sign alone, even of a signalling NaN.
      case FNEG -> a.bits().xor(a.bits().constant(sign)).bitcast(node.type());
      case FABS -> a.bits().and(sign.not()).bitcast(node.type());
      case FCOPYSIGN ->
          a.bits()
              .and(sign.not())
              .or(signAs(node.operand(1).bits(), a.bits().type()))
              .bitcast(node.type());
      case FSUB -> node.targetSupports(ISD.FADD) ? a.add(node.operand(1).negate()) : null;
      case FMAD -> a.mul(node.operand(1)).add(node.operand(2));
      case FMULADD ->
          node.tables().isOperationLegal(ISD.FMA, node.type())
              ? a.apply(ISD.FMA, node.operand(1), node.operand(2))
              : a.mul(node.operand(1)).add(node.operand(2));
      case FCANONICALIZE -> a.mul(a.constantFP(1));
      case FMINNUM, FMAXNUM ->
          node.context().targetSupports(ISD.SETCC, node.type()) ? lastResort(node) : null;
      case FMINNUM_IEEE, FMAXNUM_IEEE -> {
        Term signalling = isSignalling(a).or(isSignalling(node.operand(1)));
        yield signalling.select(
            a.add(node.operand(1)),
            ignoringNaN(
                a,
                node.operand(1),
                ordered(a, node.operand(1), node.opcode() == ISD.FMINNUM_IEEE)));
      }
      case FMINIMUM, FMAXIMUM ->
          a.compare(SETUO, node.operand(1))
              .select(
                  a.add(node.operand(1)),
                  ordered(a, node.operand(1), node.opcode() == ISD.FMINIMUM));
      case FMINIMUMNUM, FMAXIMUMNUM -> extremeNumber(node, node.opcode() == ISD.FMINIMUMNUM);
      // The rest is a rounding, or a function that only a library routine computes.
      default -> FloatRounding.expand(node);
    };
  }

  public static @Nullable Term lastResort(RuleNode node) {
    Term a = node.operand(0);
    return switch (node.opcode()) {
      case FADD -> node.targetSupports(ISD.FSUB) ? a.sub(node.operand(1).negate()) : null;
      case FMINNUM, FMAXNUM ->
          node.operand(1)
              .compare(SETUO, node.operand(1))
              .select(
                  a,
                  a.compare(node.opcode() == ISD.FMINNUM ? SETOLT : SETOGT, node.operand(1))
                      .select(a, node.operand(1)));
      case FMA -> node.type() == MVT.bf16 ? fusedInDoubles(node) : null;
      default -> FloatRounding.lastResort(node);
    };
  }

  /** The top bit of each lane, as the top bit of another width. */
  private static Term signAs(Term bits, EVT to) {
    int width = to.getScalarSizeInBits();
    Term moved =
        bits.width() > width
            ? bits.srl(bits.width() - width).truncate(to)
            : bits.anyExtend(to).shl(width - bits.width());
    return moved.and(Bits.bit(width - 1));
  }

  /**
   * The lesser or greater of two numbers, with -0 below +0: equal floats differ only in that bit.
   */
  private static Term ordered(Term a, Term b, boolean least) {
    Term tie = a.bits().apply(least ? ISD.OR : ISD.AND, b.bits()).bitcast(a.type());
    return a.compare(SETOEQ, b).select(tie, a.compare(least ? SETOLT : SETOGT, b).select(a, b));
  }

  /** The IEEE forms differ only for signalling NaNs, so they serve once those are quiet. */
  private static Term extremeNumber(RuleNode node, boolean least) {
    Term a = node.operand(0);
    Term b = node.operand(1);
    ISD ieee = least ? ISD.FMINNUM_IEEE : ISD.FMAXNUM_IEEE;
    if (node.targetSupports(ieee)) {
      return a.apply(ISD.FCANONICALIZE).apply(ieee, b.apply(ISD.FCANONICALIZE));
    }
    Term quiet = a.compare(SETUO, a).select(a.constantFP(Double.NaN), a);
    return ignoringNaN(quiet, b, ordered(a, b, least));
  }

  /**
   * {@code a} if {@code b} is a NaN, and otherwise {@code chosen}, which must be {@code b} if only
   * {@code a} is a NaN.
   */
  private static Term ignoringNaN(Term a, Term b, Term chosen) {
    return b.compare(SETUO, b).select(a, chosen);
  }

  /** With the quiet bit flipped, the signalling NaNs are all that lies above the usual NaN. */
  private static Term isSignalling(Term a) {
    FloatFormat format = FloatFormat.of(a.type());
    Term flipped =
        a.bits()
            .and(format.sign().not())
            .xor(a.bits().constant(Bits.bit(format.fractionBits() - 1)));
    return flipped.compare(CondCode.SETUGT, flipped.constant(format.nan()));
  }

  /**
   * The product is exact in f64, and so is the error of the sum, by Knuth's two-sum. Rounding that
   * sum to odd keeps the final rounding right.
   */
  private static Term fusedInDoubles(RuleNode node) {
    Term product = node.operand(0).convert(MVT.f64).mul(node.operand(1).convert(MVT.f64));
    Term addend = node.operand(2).convert(MVT.f64);
    Term sum = product.add(addend);
    Term back = sum.sub(product);
    Term error = product.sub(sum.sub(back)).add(addend.sub(back));
    Term tooLarge = sum.bits().xor(error.bits()).compare(CondCode.SETLT, 0);
    return FloatConversions.toOdd(
            sum, error.compare(CondCode.SETONE, error.constantFP(0)), tooLarge)
        .convert(node.type());
  }
}
