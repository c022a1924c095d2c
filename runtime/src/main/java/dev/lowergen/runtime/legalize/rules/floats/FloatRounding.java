package dev.lowergen.runtime.legalize.rules.floats;

import static dev.lowergen.runtime.CondCode.SETOGE;
import static dev.lowergen.runtime.CondCode.SETOGT;
import static dev.lowergen.runtime.CondCode.SETOLT;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rounding to whole numbers, in the default rounding mode. */
final class FloatRounding {
  private static final List<ISD> TO_EVEN = List.of(ISD.FROUNDEVEN, ISD.FNEARBYINT, ISD.FRINT);

  private FloatRounding() {}

  static @Nullable Term expand(RuleNode node) {
    if (TO_EVEN.contains(node.opcode())) {
      return TO_EVEN.stream()
          .filter(node::targetSupports)
          .findFirst()
          .map(other -> node.operand(0).apply(other))
          .orElse(null);
    }
    return node.targetSupports(ISD.FTRUNC) ? lastResort(node) : null;
  }

  static @Nullable Term lastResort(RuleNode node) {
    Term a = node.operand(0);
    return switch (node.opcode()) {
      case FTRUNC -> truncate(a);
      case FFLOOR -> awayIf(a.compare(SETOLT, a.apply(ISD.FTRUNC)), a);
      case FCEIL -> awayIf(a.compare(SETOGT, a.apply(ISD.FTRUNC)), a);
      case FROUND ->
          awayIf(a.sub(a.apply(ISD.FTRUNC)).apply(ISD.FABS).compare(SETOGE, a.constantFP(0.5)), a);
      case FROUNDEVEN, FNEARBYINT, FRINT -> toEven(a);
      default -> null;
    };
  }

  /** The whole part, or the next whole number away from zero. */
  private static Term awayIf(Term further, Term a) {
    Term whole = a.apply(ISD.FTRUNC);
    return further.select(whole.add(a.constantFP(1).apply(ISD.FCOPYSIGN, a)), whole);
  }

  /**
   * From 2^fractionBits upwards floats are a whole unit apart, so adding that does the rounding.
   */
  private static Term toEven(Term a) {
    Term large = a.constantFP(Math.scalb(1.0, FloatFormat.of(a.type()).fractionBits()));
    Term magnitude = a.apply(ISD.FABS);
    return magnitude
        .compare(SETOGE, large)
        .select(a, magnitude.add(large).sub(large).apply(ISD.FCOPYSIGN, a));
  }

  /** Clears the bits of the fraction that lie below the point. */
  private static Term truncate(Term a) {
    FloatFormat format = FloatFormat.of(a.type());
    Term bits = a.bits();
    Term exponent = BitwiseConversions.exponent(bits, format);
    Term cleared =
        bits.and(bits.constant(Bits.ones(format.fractionBits())).shift(ISD.SRL, exponent).not());
    Term unlessSmall =
        exponent.compare(CondCode.SETLT, format.fractionBits()).select(cleared, bits);
    return exponent
        .compare(CondCode.SETLT, 0)
        .select(bits.and(format.sign()), unlessSmall)
        .bitcast(a.type());
  }
}
