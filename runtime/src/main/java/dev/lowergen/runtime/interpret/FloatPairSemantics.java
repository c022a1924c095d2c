package dev.lowergen.runtime.interpret;

import static dev.lowergen.runtime.interpret.FloatSemantics.approximate;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.semantics.Operation;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;

/** The operations that make two results of one float. */
record FloatPairSemantics(Operation operation, Junk junk) {

  List<Value> evaluate(SoftFloat a) {
    return switch (operation.opcode()) {
      case FSINCOS -> pair(approximate(a, StrictMath::sin), approximate(a, StrictMath::cos));
      case FSINCOSPI -> ofHalfTurns(a);
      case FMODF -> {
        SoftFloat whole = a.roundToIntegral(RoundingMode.DOWN);
        SoftFloat fraction = a.isInfinite() ? SoftFloat.of(a.format(), 0) : a.subtract(whole);
        yield pair(fraction.withSign(a.isNegative()), whole);
      }
      case FFREXP -> fractionAndExponent(a);
      default -> throw operation.noMeaning();
    };
  }

  private List<Value> fractionAndExponent(SoftFloat a) {
    EVT integer = operation.types().get(1);
    if (a.isNaN() || a.isInfinite()) {
      return List.of(value(a.quiet()), junk.value(integer));
    }
    int exponent = a.isZero() ? 0 : a.exponentAbove();
    return List.of(value(a.scale(BigInteger.valueOf(-exponent))), Value.of(integer, exponent));
  }

  /**
   * The sine and the cosine of {@code pi * a}. Both are reduced to sines of at most a quarter turn,
   * in at least a double's precision. Whole turns are subtracted before multiplying by pi, while
   * that is still exact.
   */
  private List<Value> ofHalfTurns(SoftFloat a) {
    FloatFormat wide = a.format() == FloatFormat.QUAD ? FloatFormat.QUAD : FloatFormat.DOUBLE;
    SoftFloat half = SoftFloat.of(wide, 0.5);
    SoftFloat size = a.convert(wide).withSign(false);
    SoftFloat turns = size.multiply(half).roundToIntegral(RoundingMode.HALF_EVEN);
    SoftFloat rest = size.subtract(turns.add(turns));
    SoftFloat distance = rest.withSign(false);
    SoftFloat mirrored = SoftFloat.of(wide, rest.isNegative() ? -1 : 1).subtract(rest);
    SoftFloat sine = sineOfHalfTurns(distance.order(half) > 0 ? mirrored : rest);
    return pair(
        sine.withSign(sine.isNegative() != a.isNegative()),
        sineOfHalfTurns(half.subtract(distance)));
  }

  /** As other functions do, it reaches the 16-bit formats through f32. */
  private SoftFloat sineOfHalfTurns(SoftFloat x) {
    SoftFloat sine =
        approximate(x.multiply(new SoftFloat(x.format(), x.format().pi())), StrictMath::sin);
    EVT type = operation.type();
    return (type.bitsLT(MVT.f32) ? sine.convert(FloatFormat.SINGLE) : sine)
        .convert(FloatFormat.of(type));
  }

  private List<Value> pair(SoftFloat first, SoftFloat second) {
    return List.of(value(first), value(second));
  }

  private Value value(SoftFloat number) {
    return Value.of(operation.type(), number.bits());
  }
}
