package dev.lowergen.runtime.interpret;

import static java.math.RoundingMode.CEILING;
import static java.math.RoundingMode.DOWN;
import static java.math.RoundingMode.FLOOR;
import static java.math.RoundingMode.HALF_EVEN;
import static java.math.RoundingMode.HALF_UP;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.bits.Concrete;
import dev.lowergen.runtime.semantics.FloatMeanings;
import dev.lowergen.runtime.semantics.Operation;
import dev.lowergen.runtime.semantics.Poisonable;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * Float operations on one lane, computed with {@link SoftFloat}.
 *
 * @param multipliesOutPowers whether {@code FPOWI}, whose last bits LLVM leaves open, has those of
 *     libgcc's routine and not those of {@code FPOW}
 */
record FloatSemantics(Junk junk, boolean multipliesOutPowers) implements FloatMeanings<Concrete> {

  @Override
  public List<Poisonable<Concrete>> evaluate(Operation operation, List<Poisonable<Concrete>> in) {
    for (Poisonable<Concrete> operand : in) {
      if (operand.poison().isSet()) {
        return Value.toConcrete(operation.types().stream().map(Value::poison).toList());
      }
    }
    return operation.types().size() == 1
        ? List.of(single(operation, in))
        : Value.toConcrete(new FloatPairSemantics(operation, junk).evaluate(asFloat(in.get(0))));
  }

  private Poisonable<Concrete> single(Operation operation, List<Poisonable<Concrete>> in) {
    EVT type = operation.type();
    if (type.isInteger()) {
      return toInteger(operation, asFloat(in.get(0))).toConcrete();
    }
    SoftFloat result =
        in.get(0).type().isInteger()
            ? fromInteger(operation, Value.from(in.get(0)))
            : arithmetic(operation, asFloat(in.get(0)), in);
    return Poisonable.of(type, Concrete.of(type.getSizeInBits(), result.bits()));
  }

  @Override
  public Poisonable<Concrete> compare(
      CondCode code, Poisonable<Concrete> left, Poisonable<Concrete> right) {
    if (left.poison().isSet() || right.poison().isSet()) {
      return Value.poison(MVT.i1).toConcrete();
    }
    SoftFloat a = asFloat(left);
    SoftFloat b = asFloat(right);
    boolean holds =
        (a.isNaN() || b.isNaN())
            ? code.answerForNaN().orElseGet(junk::choose)
            : code.holdsFor(a.order(b));
    return Value.of(MVT.i1, holds ? 1 : 0).toConcrete();
  }

  private static SoftFloat asFloat(Poisonable<Concrete> value) {
    return new SoftFloat(FloatFormat.of(value.type()), value.bits().toBigInteger());
  }

  private SoftFloat arithmetic(Operation operation, SoftFloat a, List<Poisonable<Concrete>> in) {
    return switch (operation.opcode()) {
      case FP_EXTEND, FP_ROUND -> a.convert(FloatFormat.of(operation.type()));
      case FMA -> a.fusedMultiplyAdd(asFloat(in.get(1)), asFloat(in.get(2)));
      case FMAD -> a.multiply(asFloat(in.get(1))).add(asFloat(in.get(2)));
      case FMULADD ->
          arithmetic(new Operation(junk.choose() ? ISD.FMA : ISD.FMAD, operation.type()), a, in);
      case FLDEXP -> a.scale(Value.from(in.get(1)).signed());
      case FPOWI -> {
        BigInteger exponent = Value.from(in.get(1)).signed();
        yield multipliesOutPowers ? bySquaring(a, exponent) : power(a, exponent.doubleValue());
      }
      default -> in.size() == 1 ? unary(operation, a) : binary(operation, a, asFloat(in.get(1)));
    };
  }

  private static SoftFloat unary(Operation operation, SoftFloat a) {
    return switch (operation.opcode()) {
      case FNEG -> a.withSign(!a.isNegative());
      case FABS -> a.withSign(false);
      case FCANONICALIZE -> a.quiet();
      case FSQRT -> a.squareRoot();
      case FCEIL -> a.roundToIntegral(CEILING);
      case FFLOOR -> a.roundToIntegral(FLOOR);
      case FTRUNC -> a.roundToIntegral(DOWN);
      case FROUND -> a.roundToIntegral(HALF_UP);
      case FRINT, FNEARBYINT, FROUNDEVEN -> a.roundToIntegral(HALF_EVEN);
      case FCBRT -> approximate(a, StrictMath::cbrt);
      case FSIN -> approximate(a, StrictMath::sin);
      case FCOS -> approximate(a, StrictMath::cos);
      case FTAN -> approximate(a, StrictMath::tan);
      case FASIN -> approximate(a, StrictMath::asin);
      case FACOS -> approximate(a, StrictMath::acos);
      case FATAN -> approximate(a, StrictMath::atan);
      case FSINH -> approximate(a, StrictMath::sinh);
      case FCOSH -> approximate(a, StrictMath::cosh);
      case FTANH -> approximate(a, StrictMath::tanh);
      case FLOG -> approximate(a, StrictMath::log);
      case FLOG10 -> approximate(a, StrictMath::log10);
      case FLOG2 -> approximate(a, FloatSemantics::log2);
      case FEXP -> approximate(a, StrictMath::exp);
      case FEXP2 -> approximate(a, x -> StrictMath.pow(2, x));
      case FEXP10 -> approximate(a, x -> StrictMath.pow(10, x));
      default -> throw operation.noMeaning();
    };
  }

  private SoftFloat binary(Operation operation, SoftFloat a, SoftFloat b) {
    return switch (operation.opcode()) {
      case FADD -> a.add(b);
      case FSUB -> a.subtract(b);
      case FMUL -> a.multiply(b);
      case FDIV -> a.divide(b);
      case FREM -> a.remainder(b);
      case FCOPYSIGN -> a.withSign(b.isNegative());
      case FPOW -> power(a, b.toDouble());
      case FATAN2 -> approximate(a, y -> StrictMath.atan2(y, b.toDouble()));
      case FMINNUM -> looseExtreme(a, b, true);
      case FMAXNUM -> looseExtreme(a, b, false);
      case FMINNUM_IEEE -> extreme(a, b, true, a.isSignalling() || b.isSignalling());
      case FMAXNUM_IEEE -> extreme(a, b, false, a.isSignalling() || b.isSignalling());
      case FMINIMUM -> extreme(a, b, true, true);
      case FMAXIMUM -> extreme(a, b, false, true);
      case FMINIMUMNUM -> extreme(a, b, true, false);
      case FMAXIMUMNUM -> extreme(a, b, false, false);
      default -> throw operation.noMeaning();
    };
  }

  private Value toInteger(Operation operation, SoftFloat a) {
    EVT type = operation.type();
    return switch (operation.opcode()) {
      case FGETSIGN -> Value.of(type, a.isNegative() ? 1 : 0);
      case FP_TO_FP16 -> junk.extend(Value.of(MVT.i16, a.convert(FloatFormat.HALF).bits()), type);
      case FP_TO_BF16 -> junk.extend(Value.of(MVT.i16, a.convert(FloatFormat.BFLOAT).bits()), type);
      case FP_TO_SINT, FP_TO_UINT -> inRange(operation, a, DOWN);
      case LROUND, LLROUND -> inRange(operation, a, HALF_UP);
      case LRINT, LLRINT -> inRange(operation, a, HALF_EVEN);
      case FP_TO_SINT_SAT, FP_TO_UINT_SAT ->
          Value.of(type, saturate(a, operation.innerWidth(), operation.isSigned()));
      default -> throw operation.noMeaning();
    };
  }

  private static SoftFloat fromInteger(Operation operation, Value a) {
    FloatFormat to = FloatFormat.of(operation.type());
    return switch (operation.opcode()) {
      case SINT_TO_FP -> SoftFloat.of(to, a.signed());
      case UINT_TO_FP -> SoftFloat.of(to, a.bits());
      case FP16_TO_FP -> SoftFloat.of(a.slice(MVT.f16, 0)).convert(to);
      case BF16_TO_FP -> SoftFloat.of(a.slice(MVT.bf16, 0)).convert(to);
      default -> throw operation.noMeaning();
    };
  }

  /**
   * IEEE 754 does not fix these functions' last bits. Here they are StrictMath's, and reach the
   * 16-bit formats through f32, as they do with any C library.
   */
  static SoftFloat approximate(SoftFloat a, DoubleUnaryOperator function) {
    double result = function.applyAsDouble(a.toDouble());
    return SoftFloat.of(a.format(), a.has16Bits() ? (float) result : result);
  }

  /** Takes the exponent apart, so that a power of two gives a whole number. */
  private static double log2(double x) {
    int exponent = x >= 2 || x <= 0.5 ? Math.getExponent(x) : 0;
    return exponent + StrictMath.log(Math.scalb(x, -exponent)) / StrictMath.log(2);
  }

  /** C's {@code pow} differs from Java's only in giving 1 here. */
  private static SoftFloat power(SoftFloat base, double exponent) {
    return approximate(
        base,
        x -> x == 1 || (x == -1 && Double.isInfinite(exponent)) ? 1 : StrictMath.pow(x, exponent));
  }

  /** Takes the exponent's bits from the lowest, and rounds each product. */
  private static SoftFloat bySquaring(SoftFloat base, BigInteger exponent) {
    SoftFloat square = base.has16Bits() ? base.convert(FloatFormat.SINGLE) : base;
    SoftFloat one = SoftFloat.of(square.format(), BigInteger.ONE);
    SoftFloat product = one;
    BigInteger count = exponent.abs();
    for (int bit = 0; bit < count.bitLength(); bit++) {
      product = count.testBit(bit) ? product.multiply(square) : product;
      square = square.multiply(square);
    }
    return (exponent.signum() < 0 ? one.divide(product) : product).convert(base.format());
  }

  /** Of two zeros, this may give either. */
  private SoftFloat looseExtreme(SoftFloat a, SoftFloat b, boolean least) {
    if (!a.isNaN() && !b.isNaN() && a.order(b) == 0) {
      return junk.choose() ? a : b;
    }
    return extreme(a, b, least, false);
  }

  private static SoftFloat extreme(SoftFloat a, SoftFloat b, boolean least, boolean passesNaN) {
    if (a.isNaN() || b.isNaN()) {
      return (a.isNaN() == passesNaN ? a : b).quiet();
    }
    boolean isLess = a.order(b) == 0 ? a.isNegative() : a.order(b) < 0;
    return isLess == least ? a : b;
  }

  private static Value inRange(Operation operation, SoftFloat a, RoundingMode mode) {
    EVT type = operation.type();
    if (a.isNaN() || a.isInfinite()) {
      return Value.poison(type);
    }
    BigInteger number = a.toInteger(mode);
    return Bits.clamp(number, type.getSizeInBits(), operation.isSigned()).equals(number)
        ? Value.of(type, number)
        : Value.poison(type);
  }

  private static BigInteger saturate(SoftFloat a, int width, boolean signed) {
    BigInteger beyond = a.isNegative() ? Bits.bit(width).negate() : Bits.bit(width);
    return a.isNaN()
        ? BigInteger.ZERO
        : Bits.clamp(a.isInfinite() ? beyond : a.toInteger(DOWN), width, signed);
  }
}
