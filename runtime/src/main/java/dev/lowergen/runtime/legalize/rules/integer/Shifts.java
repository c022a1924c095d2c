package dev.lowergen.runtime.legalize.rules.integer;

import static dev.lowergen.runtime.ISD.SHL;
import static dev.lowergen.runtime.ISD.SRA;
import static dev.lowergen.runtime.ISD.SRL;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.KnownBits;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.rules.calls.LibraryCalls;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Shifts, rotates and funnel shifts. A shift by the width is poison, so the bits that cross from
 * one value to another go in two steps: one place, and then the width less one, less the amount.
 */
public final class Shifts {
  private Shifts() {}

  public static @Nullable Term expand(RuleNode node) {
    Term a = node.operand(0);
    Term b = node.operand(1);
    return switch (node.opcode()) {
      case SHL, SRL -> node.width() == 1 ? a : null;
      case SRA ->
          node.targetSupports(SRL) || LibraryCalls.isNeededForCalls(node)
              ? throughLogical(a, b)
              : null;
      case ROTL, ROTR -> rotate(node, node.opcode() == ISD.ROTL);
      case FSHL, FSHR -> funnel(node.opcode() == ISD.FSHL, a, b, modulo(node.operand(2), a));
      case USHLSAT -> saturating(a, b, SRL, a.constant(-1));
      case SSHLSAT -> saturating(a, b, SRA, IntegerArithmetic.limitOnTheSideOf(a));
      case SHL_PARTS, SRL_PARTS, SRA_PARTS ->
          acrossHalves(
              node.context(), node.opcode().base(), a, b, node.operand(2), node.context()::merge);
      default -> throw node.missingRule();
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

  private static Term rotate(RuleNode node, boolean left) {
    Term a = node.operand(0);
    Term amount = modulo(node.operand(1), a);
    boolean wrapsByItself = Bits.isPowerOfTwo(node.width());
    ISD opposite = left ? ISD.ROTR : ISD.ROTL;
    ISD funnel = left ? ISD.FSHL : ISD.FSHR;
    if (node.targetSupports(opposite)) {
      return a.shift(
          opposite,
          wrapsByItself ? node.operand(1).negate() : amount.constant(node.width()).sub(amount));
    } else if (node.targetSupports(funnel)) {
      return a.apply(funnel, a, node.operand(1));
    } else if (wrapsByItself) {
      return a.shift(left ? SHL : SRL, amount)
          .or(a.shift(left ? SRL : SHL, amount.negate().and(node.width() - 1)));
    }
    return funnel(left, a, a, amount);
  }

  /** An amount reduced to less than the width, in the type of that value's shift amounts. */
  private static Term modulo(Term amount, Term shifted) {
    int width = shifted.width();
    EVT type = RuleContext.of(amount).types().shiftAmount(shifted.type());
    if (amount.asConstant().isPresent()) {
      return amount
          .terms()
          .constant(amount.asConstant().get().mod(BigInteger.valueOf(width)), type);
    } else if (Bits.isPowerOfTwo(width)) {
      return amount.zeroExtend(type).and(width - 1);
    }
    boolean canReachWidth = amount.width() - KnownBits.leadingZeros(amount) >= Bits.needed(width);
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

  public static Term ofHalves(RuleNode node) {
    RuleContext context = node.context();
    Term low = node.operand(0).low();
    Term high = node.operand(0).high();
    Optional<BigInteger> places = node.operand(1).asConstant();
    if (places.isPresent()) {
      return byConstant(
          node.opcode(), low, high, places.get().min(BigInteger.valueOf(node.width())).intValue());
    }
    ISD parts =
        node.opcode() == SHL ? ISD.SHL_PARTS : node.opcode() == SRL ? ISD.SRL_PARTS : ISD.SRA_PARTS;
    if (context.targetSupports(parts, low.type())) {
      Term result =
          context.node(
              parts,
              List.of(low.type(), low.type()),
              Attribute.NONE,
              low,
              high,
              node.operand(1).asAmount(parts, low.type()));
      return result.join(result.result(1));
    }
    // A Custom shift is often a loop, and acrossHalves would need five of them, so prefer a call.
    boolean isCheap =
        context.targetSupports(node.opcode(), low.type())
            && !context.tables().isOperationCustom(node.opcode(), low.type());
    Term called = isCheap ? null : LibraryCalls.apply(node);
    return called != null
        ? called
        : acrossHalves(context, node.opcode(), low, high, node.operand(1), Term::join);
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

  /** Shifts two halves by a variable amount, and puts the new low and high halves together. */
  private static Term acrossHalves(
      RuleContext context,
      ISD shift,
      Term low,
      Term high,
      Term places,
      BinaryOperator<Term> together) {
    int half = low.width();
    Term amount = places.asAmount(ISD.SHL_PARTS, low.type());
    Term within;
    Term far;
    if (Bits.isPowerOfTwo(half)) {
      within = amount.and(half - 1);
      far = amount.and(half).compare(CondCode.SETNE, 0);
    } else {
      far = amount.compare(CondCode.SETUGE, half);
      within = far.select(amount.sub(amount.constant(half)), amount);
    }
    ISD funnel = shift == SHL ? ISD.FSHL : ISD.FSHR;
    Term crossing =
        context.targetSupports(funnel, low.type())
            ? high.apply(funnel, low, amount)
            : funnel(shift == SHL, high, low, within);
    if (shift == SHL) {
      Term moved = low.shift(SHL, within);
      return together.apply(far.select(low.constant(0), moved), far.select(moved, crossing));
    }
    Term moved = high.shift(shift, within);
    return together.apply(far.select(moved, crossing), far.select(high.shift(shift, half), moved));
  }
}
