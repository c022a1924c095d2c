package dev.lowergen.runtime.legalize;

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
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Float operations that can be made of others, with the same result in every bit but a NaN's. */
final class FloatArithmetic {
  private FloatArithmetic() {}

  static @Nullable Term expand(Site n) {
    Term a = n.a();
    BigInteger sign = FloatFormat.of(n.type()).sign();
    return switch (n.opcode()) {
      // These touch the sign alone, even of a signalling NaN.
      case FNEG -> a.bits().xor(a.bits().constant(sign)).bitcast(n.type());
      case FABS -> a.bits().and(sign.not()).bitcast(n.type());
      case FCOPYSIGN ->
          a.bits().and(sign.not()).or(signAs(n.b().bits(), a.bits().type())).bitcast(n.type());
      case FSUB -> n.has(ISD.FADD) ? a.add(n.b().negate()) : null;
      case FMAD -> a.mul(n.b()).add(n.c());
      case FCANONICALIZE -> a.mul(a.constantFP(1));
      case FMINNUM, FMAXNUM -> n.context().has(ISD.SETCC, n.type()) ? lastResort(n) : null;
      case FMINNUM_IEEE, FMAXNUM_IEEE -> {
        Term signalling = isSignalling(a).or(isSignalling(n.b()));
        yield signalling.select(
            a.add(n.b()), ignoringNaN(a, n.b(), ordered(a, n.b(), n.opcode() == ISD.FMINNUM_IEEE)));
      }
      case FMINIMUM, FMAXIMUM ->
          a.compare(SETUO, n.b())
              .select(a.add(n.b()), ordered(a, n.b(), n.opcode() == ISD.FMINIMUM));
      default -> FloatRounding.expand(n);
    };
  }

  static @Nullable Term lastResort(Site n) {
    Term a = n.a();
    return switch (n.opcode()) {
      case FADD -> n.has(ISD.FSUB) ? a.sub(n.b().negate()) : null;
      case FMINNUM, FMAXNUM ->
          n.b()
              .compare(SETUO, n.b())
              .select(
                  a,
                  a.compare(n.opcode() == ISD.FMINNUM ? SETOLT : SETOGT, n.b()).select(a, n.b()));
      case FMA -> n.type() == MVT.bf16 ? fusedInDoubles(n) : null;
      default -> FloatRounding.lastResort(n);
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

  /** {@code chosen} is b whenever either is a NaN. */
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
  private static Term fusedInDoubles(Site n) {
    Term product = n.a().convert(MVT.f64).mul(n.b().convert(MVT.f64));
    Term addend = n.c().convert(MVT.f64);
    Term sum = product.add(addend);
    Term back = sum.sub(product);
    Term error = product.sub(sum.sub(back)).add(addend.sub(back));
    Term tooLarge = sum.bits().xor(error.bits()).compare(CondCode.SETLT, 0);
    return Conversions.toOdd(sum, error.compare(CondCode.SETONE, error.constantFP(0)), tooLarge)
        .convert(n.type());
  }
}
