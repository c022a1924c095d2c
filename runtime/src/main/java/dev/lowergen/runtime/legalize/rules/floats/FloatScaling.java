package dev.lowergen.runtime.legalize.rules.floats;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.rules.calls.LibraryCalls;
import org.jspecify.annotations.Nullable;

/** FLDEXP and FPOWI, where the target has no routine that takes their operands. */
public final class FloatScaling {
  private FloatScaling() {}

  public static @Nullable Term expand(RuleNode node) {
    return switch (node.opcode()) {
      case FLDEXP -> scale(node.operand(0), node.operand(1));
      case FPOWI -> power(node);
      default -> throw node.missingRule();
    };
  }

  /**
   * Multiplies by three powers of two, of which only the last may round. A step downwards stops a
   * whole significand short of the least normal power, so if it does round, the result is 0 anyway.
   */
  private static Term scale(Term a, Term exponent) {
    FloatFormat format = FloatFormat.of(a.type());
    int greatest = format.bias();
    int least = 1 - greatest;
    int down = least + format.precision();
    int bits = LibraryCalls.ldexpExponentBits(a.type());
    Term rest =
        (exponent.width() > bits ? exponent.clampSigned(bits) : exponent)
            .signExtend(bits > Short.SIZE ? MVT.i32 : MVT.i16);
    Term scaled = a;
    for (int i = 0; i < 2; i++) {
      Term step =
          rest.compare(CondCode.SETGT, greatest)
              .select(
                  rest.constant(greatest),
                  rest.compare(CondCode.SETLT, least)
                      .select(rest.constant(down), rest.constant(0)));
      scaled = scaled.mul(powerOfTwo(step, a.type()));
      rest = rest.sub(step);
    }
    Term last = rest.apply(ISD.SMIN, rest.constant(greatest)).apply(ISD.SMAX, rest.constant(least));
    return scaled.mul(powerOfTwo(last, a.type()));
  }

  private static Term powerOfTwo(Term exponent, EVT type) {
    FloatFormat format = FloatFormat.of(type);
    return exponent
        .add(format.bias())
        .zeroExtend(type.changeTypeToInteger())
        .shl(format.fractionBits())
        .bitcast(type);
  }

  /** FPOW, in a type that holds the exponent exactly. */
  private static @Nullable Term power(RuleNode node) {
    EVT wide = node.type().bitsLT(MVT.f64) ? MVT.f64 : node.type();
    if (node.operand(1).width() > FloatFormat.of(wide).fractionBits()) {
      return null;
    }
    Term exponent = node.context().node(ISD.SINT_TO_FP, wide, node.operand(1));
    return node.operand(0).convert(wide).apply(ISD.FPOW, exponent).convert(node.type());
  }
}
