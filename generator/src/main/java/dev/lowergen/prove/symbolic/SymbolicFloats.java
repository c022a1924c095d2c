package dev.lowergen.prove.symbolic;

import static java.util.stream.Collectors.joining;

import dev.lowergen.prove.smt.SmtTerm;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.semantics.FloatMeanings;
import dev.lowergen.runtime.semantics.Operation;
import dev.lowergen.runtime.semantics.Poisonable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Float operations in the solver's theory of floats. A NaN that arithmetic gives is any quiet one.
 * An operation that the theory lacks, such as a sine, is known only to give equal results for equal
 * operands.
 */
record SymbolicFloats(SymbolicAlgebra algebra) implements FloatMeanings<SmtTerm> {
  @Override
  public List<Poisonable<SmtTerm>> evaluate(Operation operation, List<Poisonable<SmtTerm>> in) {
    SmtTerm isPoison = in.stream().map(Poisonable::isPoison).reduce(SmtTerm::or).orElseThrow();
    List<Poisonable<SmtTerm>> results = new ArrayList<>();
    for (EVT type : operation.types()) {
      Poisonable<SmtTerm> result;
      if (operation.types().size() > 1) {
        result = Poisonable.of(type, unknown(operation, results.size(), in));
      } else if (type.isInteger()) {
        result = toInteger(operation, SymbolicFloat.of(in.get(0)));
      } else {
        result =
            Poisonable.of(
                type,
                in.get(0).type().isInteger()
                    ? fromInteger(operation, in.get(0).bits())
                    : arithmetic(operation, in));
      }
      results.add(result.poisonIf(isPoison));
    }
    return results;
  }

  @Override
  public Poisonable<SmtTerm> compare(
      CondCode code, Poisonable<SmtTerm> left, Poisonable<SmtTerm> right) {
    SymbolicFloat a = SymbolicFloat.of(left);
    SymbolicFloat b = SymbolicFloat.of(right);
    SmtTerm ordered =
        a.isEqualTo(b)
            .select(
                truth(code.holdsFor(0)),
                a.isLessThan(b).select(truth(code.holdsFor(-1)), truth(code.holdsFor(1))));
    SmtTerm unordered = code.answerForNaN().map(this::truth).orElseGet(() -> algebra.junk(1));
    return Poisonable.of(
        MVT.i1,
        a.isNaN().or(b.isNaN()).select(unordered, ordered),
        left.isPoison().or(right.isPoison()));
  }

  private SmtTerm arithmetic(Operation operation, List<Poisonable<SmtTerm>> in) {
    List<SymbolicFloat> floats =
        in.stream()
            .filter(operand -> operand.type().isFloatingPoint())
            .map(SymbolicFloat::of)
            .toList();
    SymbolicFloat a = floats.get(0);
    SymbolicFloat b = floats.get(Math.min(1, floats.size() - 1));
    FloatFormat format = FloatFormat.of(operation.type());
    return switch (operation.opcode()) {
      case FNEG -> a.withSign(a.bits().isNegative().not());
      case FABS -> a.withSign(truth(false));
      case FCOPYSIGN -> a.withSign(b.bits().isNegative());
      case FCANONICALIZE -> a.quiet();
      case FADD -> theory(format, "fp.add RNE", floats);
      case FSUB -> theory(format, "fp.sub RNE", floats);
      case FMUL -> theory(format, "fp.mul RNE", floats);
      case FDIV -> theory(format, "fp.div RNE", floats);
      case FSQRT -> theory(format, "fp.sqrt RNE", floats);
      case FMA -> theory(format, "fp.fma RNE", floats);
      case FMAD ->
          theory(
              format,
              "fp.add RNE",
              List.of(
                  new SymbolicFloat(format, theory(format, "fp.mul RNE", List.of(a, b))),
                  floats.get(2)));
      case FMULADD ->
          algebra
              .junk(1)
              .select(
                  arithmetic(new Operation(ISD.FMA, operation.type()), in),
                  arithmetic(new Operation(ISD.FMAD, operation.type()), in));
      case FP_EXTEND, FP_ROUND -> convert(a, format);
      case FCEIL -> round(a, "RTP").bits();
      case FFLOOR -> round(a, "RTN").bits();
      case FTRUNC -> round(a, "RTZ").bits();
      case FROUND -> round(a, "RNA").bits();
      case FRINT, FNEARBYINT, FROUNDEVEN -> round(a, "RNE").bits();
      case FMINNUM, FMAXNUM ->
          a.isEqualTo(b)
              .andNot(a.isNaN())
              .select(
                  algebra.junk(1).select(a.bits(), b.bits()),
                  extreme(a, b, operation.opcode() == ISD.FMINNUM, truth(false)));
      case FMINNUM_IEEE, FMAXNUM_IEEE ->
          extreme(
              a, b, operation.opcode() == ISD.FMINNUM_IEEE, a.isSignalling().or(b.isSignalling()));
      case FMINIMUM, FMAXIMUM -> extreme(a, b, operation.opcode() == ISD.FMINIMUM, truth(true));
      case FMINIMUMNUM, FMAXIMUMNUM ->
          extreme(a, b, operation.opcode() == ISD.FMINIMUMNUM, truth(false));
      default -> unknown(operation, 0, in);
    };
  }

  private SmtTerm extreme(SymbolicFloat a, SymbolicFloat b, boolean least, SmtTerm passesNaN) {
    SmtTerm isLess = a.isEqualTo(b).select(a.bits().isNegative(), a.isLessThan(b));
    return a.isNaN()
        .or(b.isNaN())
        .select(
            a.isNaN().isEqualTo(passesNaN).select(a.quiet(), b.quiet()),
            isLess.isEqualTo(truth(least)).select(a.bits(), b.bits()));
  }

  private Poisonable<SmtTerm> toInteger(Operation operation, SymbolicFloat a) {
    EVT type = operation.type();
    int width = type.getSizeInBits();
    return switch (operation.opcode()) {
      case FGETSIGN -> Poisonable.of(type, a.bits().isNegative().resize(width));
      case FP_TO_FP16, FP_TO_BF16 -> {
        SmtTerm half =
            convert(
                a, operation.opcode() == ISD.FP_TO_FP16 ? FloatFormat.HALF : FloatFormat.BFLOAT);
        yield Poisonable.of(
            type, half.append(algebra.junk(Math.max(0, width - half.width()))).resize(width));
      }
      case FP_TO_SINT, FP_TO_UINT -> inRange(round(a, "RTZ"), width, operation.isSigned());
      case LROUND, LLROUND -> inRange(round(a, "RNA"), width, operation.isSigned());
      case LRINT, LLRINT -> inRange(round(a, "RNE"), width, operation.isSigned());
      case FP_TO_SINT_SAT, FP_TO_UINT_SAT ->
          Poisonable.of(
              type,
              saturate(a, operation.innerWidth(), operation.isSigned())
                  .extend(width, operation.isSigned()));
      default -> throw operation.noMeaning();
    };
  }

  private SmtTerm saturate(SymbolicFloat a, int width, boolean signed) {
    Poisonable<SmtTerm> exact = inRange(round(a, "RTZ"), width, signed);
    SmtTerm least = algebra.constant(width, signed ? Bits.bit(width - 1) : BigInteger.ZERO);
    return a.isNaN()
        .select(
            least.constant(0),
            exact
                .isPoison()
                .select(a.bits().isNegative().select(least, least.not()), exact.bits()));
  }

  /** Takes a float that has no fraction. */
  private Poisonable<SmtTerm> inRange(SymbolicFloat whole, int width, boolean signed) {
    FloatFormat format = whole.format();
    BigInteger bound = format.round(false, BigInteger.ONE, signed ? width - 1 : width);
    SymbolicFloat above = constant(whole, bound);
    SymbolicFloat least = constant(whole, signed ? bound.or(format.sign()) : BigInteger.ZERO);
    SmtTerm isFinite =
        constant(whole, format.infinity().or(format.sign()))
            .isLessThan(whole)
            .andNot(whole.isNaN());
    SmtTerm fits = isFinite.and(whole.isLessThan(above)).andNot(whole.isLessThan(least));
    String text =
        "((_ fp.to_" + (signed ? "s" : "u") + "bv " + width + ") RTZ " + whole.asOperand() + ")";
    return Poisonable.of(
        EVT.getIntegerVT(width),
        algebra.pool.fromTheory(width, text, List.of(whole.bits())),
        fits.not());
  }

  private SmtTerm fromInteger(Operation operation, SmtTerm a) {
    FloatFormat to = FloatFormat.of(operation.type());
    return switch (operation.opcode()) {
      case SINT_TO_FP, UINT_TO_FP ->
          algebra.pool.floatPattern(
              to,
              "("
                  + SymbolicFloat.conversionTo(
                      to, operation.isSigned() ? "to_fp" : "to_fp_unsigned")
                  + " RNE %s)",
              List.of(a));
      case FP16_TO_FP -> convert(new SymbolicFloat(FloatFormat.HALF, a.resize(Short.SIZE)), to);
      case BF16_TO_FP -> convert(new SymbolicFloat(FloatFormat.BFLOAT, a.resize(Short.SIZE)), to);
      default -> throw operation.noMeaning();
    };
  }

  private SymbolicFloat round(SymbolicFloat a, String mode) {
    return new SymbolicFloat(
        a.format(), theory(a.format(), "fp.roundToIntegral " + mode, List.of(a)));
  }

  private SmtTerm convert(SymbolicFloat a, FloatFormat to) {
    return theory(to, SymbolicFloat.conversionTo(to, "to_fp") + " RNE", List.of(a));
  }

  private SmtTerm theory(FloatFormat format, String operator, List<SymbolicFloat> operands) {
    String text =
        operands.stream()
            .map(SymbolicFloat::asOperand)
            .collect(joining(" ", "(" + operator + " ", ")"));
    return new SymbolicFloat(
            format,
            algebra.pool.floatPattern(
                format, text, operands.stream().map(SymbolicFloat::bits).toList()))
        .quiet();
  }

  private SmtTerm unknown(Operation operation, int result, List<Poisonable<SmtTerm>> in) {
    String types =
        Stream.concat(operation.types().stream(), in.stream().map(Poisonable::type))
            .map(EVT::toString)
            .collect(joining("_"));
    return algebra.pool.unknownFunction(
        operation.types().get(result).getSizeInBits(),
        operation.opcode().name() + result + "_" + types,
        in.stream().map(Poisonable::bits).toList());
  }

  private SymbolicFloat constant(SymbolicFloat like, BigInteger bits) {
    return new SymbolicFloat(like.format(), algebra.constant(like.bits().width(), bits));
  }

  private SmtTerm truth(boolean holds) {
    return algebra.pool.truth(holds);
  }
}
