package dev.lowergen.runtime.legalize;

import static dev.lowergen.runtime.ISD.SHL;
import static dev.lowergen.runtime.ISD.SRA;
import static dev.lowergen.runtime.ISD.SRL;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.Attribute;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Shifts, rotates and funnel shifts. A shift by the width is poison, so the bits that cross from
 * one value to another go in two steps: one place, and then the width less one, less the amount.
 */
final class Shifts {
  private Shifts() {}

  /** The extension that supplies the bits which a shift brings in. */
  static ISD extensionFor(ISD shift) {
    return shift == SHL ? ISD.ANY_EXTEND : shift == SRL ? ISD.ZERO_EXTEND : ISD.SIGN_EXTEND;
  }

  static @Nullable Term expand(Site n) {
    Term a = n.a();
    Term b = n.b();
    return switch (n.opcode()) {
      case SHL, SRL -> n.width() == 1 ? a : null;
      case SRA -> n.has(SRL) ? throughLogical(a, b) : null;
      case ROTL, ROTR -> rotate(n, n.opcode() == ISD.ROTL);
      case FSHL, FSHR -> funnel(n.opcode() == ISD.FSHL, a, b, modulo(n.c(), a));
      case USHLSAT -> saturating(a, b, SRL, a.constant(-1));
      case SSHLSAT -> saturating(a, b, SRA, Arithmetic.limitOnTheSideOf(a));
      default ->
          parts(n, n.opcode() == ISD.SHL_PARTS ? SHL : n.opcode() == ISD.SRL_PARTS ? SRL : SRA);
    };
  }

  /** Fills the bits that SRL clears with the sign, and leaves the others untouched by it. */
  private static Term throughLogical(Term a, Term amount) {
    Term signs = a.srl(a.width() - 1).negate();
    return a.shift(SRL, amount).or(signs.and(a.constant(-1).shift(SRL, amount).not()));
  }

  private static Term saturating(Term a, Term amount, ISD back, Term limit) {
    Term shifted = a.shift(SHL, amount);
    return shifted.shift(back, amount).compare(CondCode.SETEQ, a).select(shifted, limit);
  }

  private static Term rotate(Site n, boolean left) {
    Term a = n.a();
    Term amount = modulo(n.b(), a);
    ISD opposite = left ? ISD.ROTR : ISD.ROTL;
    ISD funnel = left ? ISD.FSHL : ISD.FSHR;
    if (n.has(opposite)) {
      return a.shift(opposite, n.b().negate());
    } else if (n.has(funnel)) {
      return a.apply(funnel, a, n.b());
    } else if (Integer.bitCount(n.width()) == 1) {
      return a.shift(left ? SHL : SRL, amount)
          .or(a.shift(left ? SRL : SHL, amount.negate().and(n.width() - 1)));
    }
    return funnel(left, a, a, amount);
  }

  /** An amount reduced to less than the width, in the type of that value's shift amounts. */
  private static Term modulo(Term amount, Term shifted) {
    int width = shifted.width();
    EVT type = amount.terms().types().amount(shifted.type());
    if (amount.asConstant().isPresent()) {
      return amount
          .terms()
          .constant(amount.asConstant().get().mod(BigInteger.valueOf(width)), type);
    } else if (Integer.bitCount(width) == 1) {
      return amount.zeroExtend(type).and(width - 1);
    }
    boolean canReachWidth = amount.width() >= Bits.needed(width);
    return (canReachWidth ? amount.apply(ISD.UREM, amount.constant(width)) : amount)
        .zeroExtend(type);
  }

  private static Term funnel(boolean left, Term high, Term low, Term amount) {
    int width = high.width();
    if (amount.asConstant().isPresent()) {
      int up =
          left
              ? amount.asConstant().get().intValue()
              : width - amount.asConstant().get().intValue();
      return high.shl(up).or(low.srl(width - up));
    }
    Term rest = amount.constant(width - 1).sub(amount);
    return left
        ? high.shift(SHL, amount).or(low.srl(1).shift(SRL, rest))
        : low.shift(SRL, amount).or(high.shl(1).shift(SHL, rest));
  }

  private static Term parts(Site n, ISD shift) {
    Term whole =
        Integer.bitCount(n.width()) == 1
            ? acrossHalves(n.context(), shift, n.a(), n.b(), n.c())
            : n.a().join(n.b()).shift(shift, n.c());
    return n.context().merge(whole.low(), whole.high());
  }

  static Term ofHalves(Site n) {
    Context context = n.context();
    Term low = n.a().low();
    Term high = n.a().high();
    Optional<BigInteger> places = n.b().asConstant();
    if (places.isPresent()) {
      return byConstant(
          n.opcode(), low, high, places.get().min(BigInteger.valueOf(n.width())).intValue());
    }
    ISD parts =
        n.opcode() == SHL ? ISD.SHL_PARTS : n.opcode() == SRL ? ISD.SRL_PARTS : ISD.SRA_PARTS;
    if (context.has(parts, low.type())) {
      Term result =
          context.node(
              parts,
              List.of(low.type(), low.type()),
              Attribute.NONE,
              low,
              high,
              n.b().zeroExtend(context.types().amount(low.type())));
      return result.join(result.result(1));
    }
    // A Custom shift is often a loop, and the long way would take five of them.
    boolean isCheap =
        context.has(n.opcode(), low.type())
            && !context.tables().isOperationCustom(n.opcode(), low.type());
    Term called = isCheap ? null : LibraryCalls.apply(n);
    return called != null ? called : acrossHalves(context, n.opcode(), low, high, n.b());
  }

  private static Term byConstant(ISD shift, Term low, Term high, int places) {
    int half = low.width();
    if (shift == SHL) {
      return low.shl(places)
          .join(
              places >= half
                  ? low.shl(places - half)
                  : high.shl(places).or(low.srl(half - places)));
    }
    return (places >= half
            ? high.shift(shift, places - half)
            : low.srl(places).or(high.shl(half - places)))
        .join(high.shift(shift, places));
  }

  private static Term acrossHalves(Context context, ISD shift, Term low, Term high, Term places) {
    int half = low.width();
    Term amount = places.zeroExtend(context.types().amount(low.type()));
    Term within = amount.and(half - 1);
    Term far = amount.and(half).compare(CondCode.SETNE, 0);
    ISD funnel = shift == SHL ? ISD.FSHL : ISD.FSHR;
    Term crossing =
        context.has(funnel, low.type())
            ? high.apply(funnel, low, amount)
            : funnel(shift == SHL, high, low, within);
    if (shift == SHL) {
      Term moved = low.shift(SHL, within);
      return far.select(low.constant(0), moved).join(far.select(moved, crossing));
    }
    Term moved = high.shift(shift, within);
    return far.select(moved, crossing).join(far.select(high.shift(shift, half), moved));
  }
}
