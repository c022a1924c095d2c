package dev.lowergen.runtime.legalize;

import static dev.lowergen.runtime.CondCode.SETLT;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.cells.Promotion;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Conversions between floats, and between floats and integers. None may round twice. */
final class Conversions {
  private Conversions() {}

  static @Nullable Term expand(Site n) {
    Context context = n.context();
    Term a = n.a();
    EVT type = n.type();
    return switch (n.opcode()) {
      case FP_EXTEND -> type.isVector() ? null : extend(context, a, type);
      case FP_ROUND -> type.isVector() ? null : round(n);
      case FP16_TO_FP, BF16_TO_FP -> {
        EVT half = type.changeElementType(n.opcode() == ISD.FP16_TO_FP ? MVT.f16 : MVT.bf16);
        yield across(a.zeroExtend(half.changeTypeToInteger()).bitcast(half), type);
      }
      case FP_TO_FP16, FP_TO_BF16 ->
          across(a, type.changeElementType(n.opcode() == ISD.FP_TO_FP16 ? MVT.f16 : MVT.bf16))
              .bits()
              .anyExtend(type);
      case FGETSIGN -> a.bits().srl(a.width() - 1).zeroExtend(type);
      case LROUND, LLROUND -> context.node(ISD.FP_TO_SINT, type, a.apply(ISD.FROUND));
      case LRINT, LLRINT -> context.node(ISD.FP_TO_SINT, type, a.apply(ISD.FRINT));
      case FP_TO_SINT_SAT, FP_TO_UINT_SAT -> saturate(n, n.opcode() == ISD.FP_TO_SINT_SAT);
      case FP_TO_SINT, FP_TO_UINT -> toInteger(n);
      default -> fromInteger(n);
    };
  }

  static @Nullable Term lastResort(Site n) {
    return switch (n.opcode()) {
      case FP_ROUND -> n.type() == MVT.bf16 ? toBfloat(n.a()) : null;
      case SINT_TO_FP, UINT_TO_FP ->
          BitwiseConversions.fromInteger(n.a(), n.opcode() == ISD.SINT_TO_FP, n.type());
      case FP_TO_SINT, FP_TO_UINT -> BitwiseConversions.toInteger(n.a(), n.type());
      default -> null;
    };
  }

  /** Between the two 16-bit formats the way leads through f32, which holds both exactly. */
  private static Term across(Term a, EVT to) {
    return (a.width() == 16 && to.getScalarSizeInBits() == 16
            ? a.convert(to.changeElementType(MVT.f32))
            : a)
        .convert(to);
  }

  private static @Nullable Term extend(Context context, Term a, EVT to) {
    if (a.type() == MVT.f16 && context.has(ISD.FP16_TO_FP, to)) {
      return context.node(ISD.FP16_TO_FP, to, a.bits());
    } else if (a.width() == 16 && to != MVT.f32) {
      return a.convert(MVT.f32).convert(to);
    }
    return a.type() == MVT.bf16 ? a.bits().anyExtend(MVT.i32).shl(16).bitcast(to) : null;
  }

  private static @Nullable Term round(Site n) {
    ISD instruction = n.type() == MVT.f16 ? ISD.FP_TO_FP16 : ISD.FP_TO_BF16;
    if (n.width() == 16 && n.context().has(instruction, n.a().type())) {
      return n.context().node(instruction, MVT.i16, n.a()).bitcast(n.type());
    }
    return n.type() == MVT.bf16 && n.isLegal(n.a().type()) ? toBfloat(n.a()) : null;
  }

  /**
   * A bfloat is the top of an f32. Adding just under half a unit, and its last bit, ties to even.
   */
  private static Term toBfloat(Term a) {
    Term single = a.convert(MVT.f32);
    if (a.type() != MVT.f32) {
      Term back = single.convert(a.type());
      single =
          toOdd(
              single,
              back.compare(CondCode.SETONE, a),
              back.apply(ISD.FABS).compare(CondCode.SETOGT, a.apply(ISD.FABS)));
    }
    Term bits = single.bits();
    Term isNaN =
        bits.and(FloatFormat.SINGLE.sign().not())
            .compare(CondCode.SETUGT, bits.constant(FloatFormat.SINGLE.infinity()));
    Term rounded =
        isNaN.select(
            bits.or(bits.constant(FloatFormat.SINGLE.nan())),
            bits.add(bits.srl(16).and(1)).add(0x7FFF));
    return rounded.srl(16).truncate(MVT.i16).bitcast(MVT.bf16);
  }

  /**
   * Redoes a rounding so that an inexact result has an odd last bit. That bit then stands for all
   * that was lost, and rounding again to two or more bits fewer gives what one rounding would have.
   */
  static Term toOdd(Term rounded, Term inexact, Term tooLarge) {
    Term bits = rounded.bits();
    return inexact
        .select(bits.sub(tooLarge.asNumber(bits.type())).or(bits.constant(1)), bits)
        .bitcast(rounded.type());
  }

  /** The unbiased exponent of a float's bits. */
  static Term exponent(Term bits, FloatFormat format) {
    return bits.srl(format.fractionBits())
        .and(Bits.ones(format.exponentBits()))
        .add(-format.bias());
  }

  private static Term powerOfTwo(Term like, int power) {
    return like.terms()
        .term(
            like.terms()
                .dag()
                .getConstantFP(
                    FloatFormat.of(like.type()).round(false, BigInteger.ONE, power), like.type()));
  }

  private static Term saturate(Site n, boolean signed) {
    Term a = n.a();
    int bits = n.node().getInnerType().getSizeInBits() - (signed ? 1 : 0);
    Term plain = n.context().node(signed ? ISD.FP_TO_SINT : ISD.FP_TO_UINT, n.type(), a);
    Term limit = powerOfTwo(a, bits);
    Term capped = a.compare(CondCode.SETOGE, limit).select(plain.constant(Bits.ones(bits)), plain);
    Term floored =
        signed
            ? a.compare(CondCode.SETOLE, limit.negate())
                .select(plain.constant(Bits.bit(bits).negate()), capped)
            : capped;
    return (signed ? a.compare(CondCode.SETUO, a) : a.compare(CondCode.SETULE, a.constantFP(0)))
        .select(plain.constant(0), floored);
  }

  private static @Nullable Term inWiderInteger(Site n, EVT integer, EVT floating) {
    ISD signed = Promotion.signedForm(n.opcode());
    return n.isLegal(floating)
        ? n.types()
            .wider(integer)
            .filter(wide -> n.context().has(signed, wide))
            .findFirst()
            .map(wide -> Widening.apply(n, integer, wide))
            .orElse(null)
        : null;
  }

  private static @Nullable Term toInteger(Site n) {
    Term a = n.a();
    EVT type = n.type();
    if (a.width() == 16) {
      return n.with(type, a.convert(type.changeElementType(MVT.f32)));
    }
    Term wider = inWiderInteger(n, type, a.type());
    if (wider != null
        || n.opcode() == ISD.FP_TO_SINT
        || !n.isLegal(a.type())
        || !n.has(ISD.FP_TO_SINT)) {
      return wider;
    }
    // The upper half of the range is moved down, which is exact, and gets its top bit back after.
    Term top = powerOfTwo(a, n.width() - 1);
    Term moved = n.context().node(ISD.FP_TO_SINT, type, a.sub(top));
    return a.compare(CondCode.SETOLT, top)
        .select(
            n.context().node(ISD.FP_TO_SINT, type, a),
            moved.xor(moved.constant(Bits.bit(n.width() - 1))));
  }

  private static @Nullable Term fromInteger(Site n) {
    Context context = n.context();
    Term a = n.a();
    EVT type = n.type();
    int precision = FloatFormat.of(type).fractionBits() + 1;
    // An integer that f32 must round is infinite in f16 either way, but not so in bf16.
    if (n.width() == 16) {
      boolean exact =
          type.getScalarType() == MVT.f16 || a.width() <= FloatFormat.SINGLE.fractionBits() + 1;
      return exact ? n.with(type.changeElementType(MVT.f32), a).convert(type) : null;
    }
    Term wider = inWiderInteger(n, a.type(), type);
    if (wider != null
        || n.opcode() == ISD.SINT_TO_FP
        || !n.isLegal(type)
        || !context.has(ISD.SINT_TO_FP, a.type())) {
      return wider;
    }
    Term asSigned = context.node(ISD.SINT_TO_FP, type, a);
    if (a.width() <= precision) {
      return a.compare(SETLT, 0).select(asSigned.add(powerOfTwo(asSigned, a.width())), asSigned);
    }
    // Halving keeps the lost bit in the lowest place, which lies well below those that round.
    Term half = context.node(ISD.SINT_TO_FP, type, a.srl(1).or(a.and(1)));
    return a.width() >= precision + 3 ? a.compare(SETLT, 0).select(half.add(half), asSigned) : null;
  }
}
