package dev.lowergen.runtime.legalize.rules.floats;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.context.RuleNode;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * The operations that make two results of one float. C's routines for them give a result through a
 * pointer, so these are written out, and need neither the stack nor a chain.
 */
public final class FloatPairs {
  private FloatPairs() {}

  public static @Nullable Term expand(RuleNode node) {
    RuleContext context = node.context();
    Term a = node.operand(0);
    return switch (node.opcode()) {
      case FSINCOS -> context.merge(a.apply(ISD.FSIN), a.apply(ISD.FCOS));
      case FSINCOSPI -> node.width() == 16 ? null : ofHalfTurns(context, a);
      case FMODF -> {
        // An infinity less itself would be a NaN.
        Term whole = a.apply(ISD.FTRUNC);
        Term fraction = a.compare(CondCode.SETOEQ, whole).select(a.constantFP(0), a.sub(whole));
        yield context.merge(fraction.apply(ISD.FCOPYSIGN, a), whole);
      }
      case FFREXP -> fractionAndExponent(context, a, node.sdNode().getValueType(1));
      default -> throw node.missingRule();
    };
  }

  private static Term fractionAndExponent(RuleContext context, Term a, EVT integer) {
    FloatFormat format = FloatFormat.of(a.type());
    int fractionBits = format.fractionBits();
    Term magnitude = a.bits().and(format.sign().not());
    Term zero = magnitude.constant(0);
    // A subnormal number is shifted until its highest one is the lowest bit of the exponent.
    Term places =
        magnitude.apply(ISD.CTLZ).apply(ISD.USUBSAT, zero.constant(format.exponentBits()));
    Term normal = magnitude.shift(ISD.SHL, places);
    Term exponent = normal.srl(fractionBits).sub(places).add(1 - format.bias());
    Term fraction =
        normal
            .and(Bits.ones(fractionBits))
            .or(zero.constant(format.round(0.5)))
            .or(a.bits().and(format.sign()));
    // Zeros, infinities and NaNs stay as they are.
    Term stays =
        magnitude
            .add(-1)
            .compare(CondCode.SETUGE, zero.constant(format.infinity().subtract(BigInteger.ONE)));
    return context.merge(
        stays.select(a.bits(), fraction).bitcast(a.type()),
        stays.select(zero, exponent).signExtend(integer));
  }

  /**
   * Few libraries have {@code sincospi}. Whole turns come off exactly, and what is left is mirrored
   * into a quarter turn, where the error in pi does no harm.
   */
  private static Term ofHalfTurns(RuleContext context, Term a) {
    Term x = a.width() < Double.SIZE ? a.convert(a.type().changeElementType(MVT.f64)) : a;
    Term half = x.constantFP(0.5);
    Term one = x.constantFP(1);
    Term pi = context.term(context.dag().getConstantFP(FloatFormat.of(x.type()).pi(), x.type()));
    Term size = x.apply(ISD.FABS);
    Term turns = size.mul(half).apply(ISD.FROUNDEVEN);
    Term rest = size.sub(turns.add(turns));
    Term distance = rest.apply(ISD.FABS);
    Term near =
        distance
            .compare(CondCode.SETOGT, half)
            .select(one.apply(ISD.FCOPYSIGN, rest).sub(rest), rest);
    Term sine = near.mul(pi).apply(ISD.FSIN).mul(one.apply(ISD.FCOPYSIGN, x));
    Term cosine = half.sub(distance).mul(pi).apply(ISD.FSIN);
    return context.merge(sine.convert(a.type()), cosine.convert(a.type()));
  }
}
