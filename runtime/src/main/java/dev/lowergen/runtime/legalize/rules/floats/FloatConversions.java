package dev.lowergen.runtime.legalize.rules.floats;

import static dev.lowergen.runtime.CondCode.SETLT;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.cells.Promotion;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.rules.promote.ExtendingPromotion;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Conversions between floats, and between floats and integers. None may round twice. */
public final class FloatConversions {
  private FloatConversions() {}

  public static @Nullable Term expand(RuleNode node) {
    RuleContext context = node.context();
    Term a = node.operand(0);
    EVT type = node.type();
    return switch (node.opcode()) {
      case FP_EXTEND -> type.isVector() ? null : extend(context, a, type);
      case FP_ROUND -> type.isVector() ? null : round(node);
      case FP16_TO_FP, BF16_TO_FP -> {
        EVT half = type.changeElementType(halfFormat(node.opcode()));
        yield convertViaFloat(a.zeroExtend(half.changeTypeToInteger()).bitcast(half), type);
      }
      case FP_TO_FP16, FP_TO_BF16 ->
          convertViaFloat(a, type.changeElementType(halfFormat(node.opcode())))
              .bits()
              .anyExtend(type);
      case FGETSIGN -> a.bits().srl(a.width() - 1).zeroExtend(type);
      case LROUND, LLROUND -> context.node(ISD.FP_TO_SINT, type, a.apply(ISD.FROUND));
      case LRINT, LLRINT -> context.node(ISD.FP_TO_SINT, type, a.apply(ISD.FRINT));
      case FP_TO_SINT_SAT, FP_TO_UINT_SAT -> saturate(node, node.opcode().has(Property.SIGNED));
      case FP_TO_SINT, FP_TO_UINT -> toInteger(node);
      case SINT_TO_FP, UINT_TO_FP -> fromInteger(node);
      default -> throw node.missingRule();
    };
  }

  public static @Nullable Term lastResort(RuleNode node) {
    return switch (node.opcode()) {
      case FP_ROUND -> node.type() == MVT.bf16 ? toBfloat(node.operand(0)) : null;
      case SINT_TO_FP, UINT_TO_FP ->
          BitwiseConversions.fromInteger(
              node.operand(0), node.opcode().has(Property.SIGNED), node.type());
      case FP_TO_SINT, FP_TO_UINT -> BitwiseConversions.toInteger(node.operand(0), node.type());
      default -> null;
    };
  }

  private static MVT halfFormat(ISD opcode) {
    return opcode.has(Property.F16_BITS) ? MVT.f16 : MVT.bf16;
  }

  /**
   * Converts a float. One 16-bit format becomes the other through f32, which holds both exactly.
   */
  private static Term convertViaFloat(Term a, EVT to) {
    return (a.width() == 16 && to.getScalarSizeInBits() == 16
            ? a.convert(to.changeElementType(MVT.f32))
            : a)
        .convert(to);
  }

  /** Such an instruction has the 16 bits in one integer register. */
  private static boolean hasHalfInstruction(RuleContext context, ISD opcode, EVT other) {
    return context.targetSupports(opcode, other) && context.types().fitsOneRegister(MVT.i16);
  }

  private static @Nullable Term extend(RuleContext context, Term a, EVT to) {
    if (a.type() == MVT.f16 && hasHalfInstruction(context, ISD.FP16_TO_FP, to)) {
      return context.node(ISD.FP16_TO_FP, to, a.bits());
    } else if (a.width() == 16 && to != MVT.f32) {
      return a.convert(MVT.f32).convert(to);
    }
    return a.type() == MVT.bf16 ? a.bits().anyExtend(MVT.i32).shl(16).bitcast(to) : null;
  }

  private static @Nullable Term round(RuleNode node) {
    ISD instruction = node.type() == MVT.f16 ? ISD.FP_TO_FP16 : ISD.FP_TO_BF16;
    if (node.width() == 16
        && hasHalfInstruction(node.context(), instruction, node.operand(0).type())) {
      return node.context().node(instruction, MVT.i16, node.operand(0)).bitcast(node.type());
    }
    return node.type() == MVT.bf16 && node.isLegal(node.operand(0).type())
        ? toBfloat(node.operand(0))
        : null;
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

  private static Term powerOfTwo(Term like, int power) {
    return like.terms()
        .term(
            like.terms()
                .dag()
                .getConstantFP(
                    FloatFormat.of(like.type()).round(false, BigInteger.ONE, power), like.type()));
  }

  private static Term saturate(RuleNode node, boolean signed) {
    Term a = node.operand(0);
    int bits = node.sdNode().getInnerType().getSizeInBits() - (signed ? 1 : 0);
    Term plain = node.context().node(signed ? ISD.FP_TO_SINT : ISD.FP_TO_UINT, node.type(), a);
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

  private static @Nullable Term inWiderInteger(RuleNode node, EVT integer, EVT floating) {
    ISD signed = Promotion.signedForm(node.opcode());
    return node.isLegal(floating)
        ? node.types()
            .wider(integer)
            .filter(wide -> node.context().targetSupports(signed, wide))
            .findFirst()
            .map(wide -> ExtendingPromotion.apply(node, integer, wide))
            .orElse(null)
        : null;
  }

  private static @Nullable Term toInteger(RuleNode node) {
    Term a = node.operand(0);
    EVT type = node.type();
    if (a.width() == 16) {
      return node.with(type, a.convert(type.changeElementType(MVT.f32)));
    }
    Term wider = inWiderInteger(node, type, a.type());
    if (wider != null
        || node.opcode() == ISD.FP_TO_SINT
        || !node.isLegal(a.type())
        || !node.targetSupports(ISD.FP_TO_SINT)) {
      return wider;
    }
    // The upper half of the range is moved down, which is exact, and gets its top bit back after.
    Term top = powerOfTwo(a, node.width() - 1);
    Term moved = node.context().node(ISD.FP_TO_SINT, type, a.sub(top));
    return a.compare(CondCode.SETOLT, top)
        .select(
            node.context().node(ISD.FP_TO_SINT, type, a),
            moved.xor(moved.constant(Bits.bit(node.width() - 1))));
  }

  private static @Nullable Term fromInteger(RuleNode node) {
    RuleContext context = node.context();
    Term a = node.operand(0);
    EVT type = node.type();
    int precision = FloatFormat.of(type).precision();
    // An integer that f32 must round is infinite in f16 either way, but not so in bf16.
    if (node.width() == 16) {
      boolean exact =
          type.getScalarType() == MVT.f16 || a.width() <= FloatFormat.SINGLE.precision();
      return exact ? node.with(type.changeElementType(MVT.f32), a).convert(type) : null;
    }
    Term wider = inWiderInteger(node, a.type(), type);
    if (wider != null
        || node.opcode() == ISD.SINT_TO_FP
        || !node.isLegal(type)
        || !context.targetSupports(ISD.SINT_TO_FP, a.type())) {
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
