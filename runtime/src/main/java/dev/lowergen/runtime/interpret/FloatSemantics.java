package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.bits.Bits;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.function.DoubleUnaryOperator;

/** Float operations on one lane, with operands that are not poison. */
final class FloatSemantics {
  private FloatSemantics() {}

  static SoftFloat unary(ISD opcode, SoftFloat a) {
    return switch (opcode) {
      case FNEG -> a.withSign(!a.isNegative());
      case FABS -> a.withSign(false);
      case FCANONICALIZE -> a.quiet();
      case FSQRT -> a.squareRoot();
      case FCEIL -> a.roundToIntegral(RoundingMode.CEILING);
      case FFLOOR -> a.roundToIntegral(RoundingMode.FLOOR);
      case FTRUNC -> a.roundToIntegral(RoundingMode.DOWN);
      case FROUND -> a.roundToIntegral(RoundingMode.HALF_UP);
      case FRINT, FNEARBYINT, FROUNDEVEN -> a.roundToIntegral(RoundingMode.HALF_EVEN);
      default -> approximate(a.format(), function(opcode).applyAsDouble(a.toDouble()));
    };
  }

  private static DoubleUnaryOperator function(ISD opcode) {
    return switch (opcode) {
      case FCBRT -> StrictMath::cbrt;
      case FSIN -> StrictMath::sin;
      case FCOS -> StrictMath::cos;
      case FTAN -> StrictMath::tan;
      case FASIN -> StrictMath::asin;
      case FACOS -> StrictMath::acos;
      case FATAN -> StrictMath::atan;
      case FSINH -> StrictMath::sinh;
      case FCOSH -> StrictMath::cosh;
      case FTANH -> StrictMath::tanh;
      case FLOG -> StrictMath::log;
      case FLOG10 -> StrictMath::log10;
      case FLOG2 -> FloatSemantics::log2;
      case FEXP -> StrictMath::exp;
      case FEXP2 -> x -> StrictMath.pow(2, x);
      case FEXP10 -> x -> StrictMath.pow(10, x);
      default -> throw new IllegalArgumentException(opcode + " is no float function");
    };
  }

  /** Takes the exponent apart, so that a power of two gives a whole number. */
  private static double log2(double x) {
    int exponent = x >= 2 || x <= 0.5 ? Math.getExponent(x) : 0;
    return exponent + StrictMath.log(Math.scalb(x, -exponent)) / StrictMath.log(2);
  }

  /**
   * IEEE 754 does not fix these functions' last bits. Here they are StrictMath's, and reach the
   * 16-bit formats through f32, as they do with any C library.
   */
  private static SoftFloat approximate(FloatFormat format, double result) {
    boolean narrow = format == FloatFormat.HALF || format == FloatFormat.BFLOAT;
    return SoftFloat.of(format, narrow ? (float) result : result);
  }

  static SoftFloat binary(ISD opcode, SoftFloat a, SoftFloat b, Junk junk) {
    return switch (opcode) {
      case FADD -> a.add(b);
      case FSUB -> a.subtract(b);
      case FMUL -> a.multiply(b);
      case FDIV -> a.divide(b);
      case FREM -> a.remainder(b);
      case FCOPYSIGN -> a.withSign(b.isNegative());
      case FPOW -> power(a, b.toDouble());
      default -> extreme(opcode, a, b, junk);
    };
  }

  /** C's {@code pow} differs from Java's only in giving 1 here. */
  static SoftFloat power(SoftFloat base, double exponent) {
    double x = base.toDouble();
    return approximate(
        base.format(),
        x == 1 || (x == -1 && Double.isInfinite(exponent)) ? 1 : StrictMath.pow(x, exponent));
  }

  private static SoftFloat extreme(ISD opcode, SoftFloat a, SoftFloat b, Junk junk) {
    boolean least = opcode == ISD.FMINNUM || opcode == ISD.FMINNUM_IEEE || opcode == ISD.FMINIMUM;
    boolean loose = opcode == ISD.FMINNUM || opcode == ISD.FMAXNUM;
    if (a.isNaN() || b.isNaN()) {
      boolean passesNaN =
          opcode == ISD.FMINIMUM
              || opcode == ISD.FMAXIMUM
              || (!loose && (a.isSignalling() || b.isSignalling()));
      return (a.isNaN() == passesNaN ? a : b).quiet();
    } else if (a.order(b) == 0) {
      // Of two zeros, FMINNUM and FMAXNUM may give either.
      return (loose ? junk.choose() : (a.isNegative() == least)) ? a : b;
    }
    return (a.order(b) < 0) == least ? a : b;
  }

  static boolean compare(CondCode code, SoftFloat a, SoftFloat b, Junk junk) {
    return (a.isNaN() || b.isNaN())
        ? code.answerForNaN().orElseGet(junk::choose)
        : code.holdsFor(a.order(b));
  }

  static Value toInteger(ISD opcode, SoftFloat a, EVT type, Junk junk) {
    return switch (opcode) {
      case FGETSIGN -> Value.of(type, a.isNegative() ? 1 : 0);
      case FP_TO_FP16 -> junk.extend(Value.of(MVT.i16, a.convert(FloatFormat.HALF).bits()), type);
      case FP_TO_BF16 -> junk.extend(Value.of(MVT.i16, a.convert(FloatFormat.BFLOAT).bits()), type);
      case FP_TO_SINT, FP_TO_UINT -> inRange(a, RoundingMode.DOWN, type, opcode == ISD.FP_TO_SINT);
      case LROUND, LLROUND -> inRange(a, RoundingMode.HALF_UP, type, true);
      default -> inRange(a, RoundingMode.HALF_EVEN, type, true);
    };
  }

  private static Value inRange(SoftFloat a, RoundingMode mode, EVT type, boolean signed) {
    if (a.isNaN() || a.isInfinite()) {
      return Value.poison(type);
    }
    BigInteger number = a.toInteger(mode);
    return IntegerSemantics.clamp(number, type.getSizeInBits(), signed).equals(number)
        ? Value.of(type, number)
        : Value.poison(type);
  }

  static BigInteger saturate(SoftFloat a, int width, boolean signed) {
    BigInteger beyond = a.isNegative() ? Bits.bit(width).negate() : Bits.bit(width);
    return a.isNaN()
        ? BigInteger.ZERO
        : IntegerSemantics.clamp(
            a.isInfinite() ? beyond : a.toInteger(RoundingMode.DOWN), width, signed);
  }

  static SoftFloat fromInteger(ISD opcode, Value a, FloatFormat to) {
    return switch (opcode) {
      case SINT_TO_FP -> SoftFloat.of(to, a.signed());
      case UINT_TO_FP -> SoftFloat.of(to, a.bits());
      default ->
          new SoftFloat(
                  opcode == ISD.FP16_TO_FP ? FloatFormat.HALF : FloatFormat.BFLOAT,
                  Bits.low(a.bits(), 16))
              .convert(to);
    };
  }
}
