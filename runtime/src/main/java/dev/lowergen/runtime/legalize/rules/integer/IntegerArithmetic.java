package dev.lowergen.runtime.legalize.rules.integer;

import static dev.lowergen.runtime.CondCode.SETGT;
import static dev.lowergen.runtime.CondCode.SETLT;
import static dev.lowergen.runtime.CondCode.SETUGT;
import static dev.lowergen.runtime.CondCode.SETULT;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.Poison;
import dev.lowergen.runtime.legalize.context.RuleNode;
import org.jspecify.annotations.Nullable;

/** Integer operations on two values of one type: sums, logic, extremes, averages and saturation. */
public final class IntegerArithmetic {
  private IntegerArithmetic() {}

  public static @Nullable Term expand(RuleNode node) {
    Term a = node.operand(0);
    Term b = node.operand(1);
    return switch (node.opcode()) {
      case ADD ->
          node.width() == 1 ? a.xor(b) : node.targetSupports(ISD.SUB) ? a.sub(b.negate()) : null;
      case SUB ->
          node.width() == 1
              ? a.xor(b)
              : node.targetSupports(ISD.ADD) ? a.add(b.not().add(1)) : null;
      case AND ->
          node.targetSupports(ISD.OR) && node.targetSupports(ISD.XOR)
              ? a.not().or(b.not()).not()
              : null;
      case OR ->
          node.targetSupports(ISD.AND) && node.targetSupports(ISD.XOR)
              ? a.not().and(b.not()).not()
              : null;
      case XOR ->
          node.targetSupports(ISD.AND)
                  && node.targetSupports(ISD.OR)
                  && node.targetSupports(ISD.SUB)
              ? xorBySubtracting(a, b)
              : null;
      case MUL, MULHS, MULHU, SMUL_LOHI, UMUL_LOHI -> Multiplication.expand(node);
      case CLMUL, CLMULR, CLMULH -> CarrylessProducts.expand(node);
      case PTRADD -> a.add(b);
      case SMIN -> a.compare(SETLT, b).select(a, b);
      case SMAX -> a.compare(SETLT, b).select(b, a);
      case UMIN -> a.compare(SETULT, b).select(a, b);
      case UMAX -> a.compare(SETULT, b).select(b, a);
      case ABDS -> a.compare(SETLT, b).select(b.sub(a), a.sub(b));
      case ABDU -> a.compare(SETULT, b).select(b.sub(a), a.sub(b));
      // The bits that both have count whole, and those that differ count half.
      case AVGFLOORU -> a.and(b).add(a.xor(b).srl(1));
      case AVGFLOORS -> a.and(b).add(a.xor(b).shift(ISD.SRA, 1));
      case AVGCEILU -> a.or(b).sub(a.xor(b).srl(1));
      case AVGCEILS -> a.or(b).sub(a.xor(b).shift(ISD.SRA, 1));
      case UADDSAT ->
          node.targetSupports(ISD.UMIN)
              ? a.apply(ISD.UMIN, b.not()).add(b)
              : a.add(b).or(a.add(b).compare(SETULT, a).asMask(node.type()));
      case USUBSAT ->
          node.targetSupports(ISD.UMAX)
              ? a.apply(ISD.UMAX, b).sub(b)
              : a.compare(SETULT, b).select(a.constant(0), a.sub(b));
      case SADDSAT -> saturate(ISD.SADDO, a, b);
      case SSUBSAT -> saturate(ISD.SSUBO, a, b);
      case SCMP ->
          a.compare(SETGT, b).asNumber(node.type()).sub(a.compare(SETLT, b).asNumber(node.type()));
      case UCMP ->
          a.compare(SETUGT, b)
              .asNumber(node.type())
              .sub(a.compare(SETULT, b).asNumber(node.type()));
      case SDIV, UDIV, SREM, UREM, SDIVREM, UDIVREM -> Division.expand(node);
      default -> throw node.missingRule();
    };
  }

  /**
   * {@code (a | b) - (a & b)}. The operands are frozen, since a subtraction would spread poison to
   * higher bits and XOR does not.
   */
  private static Term xorBySubtracting(Term a, Term b) {
    Term x = Poison.freeze(a);
    Term y = Poison.freeze(b);
    return x.or(y).sub(x.and(y));
  }

  /**
   * If a signed sum or difference overflows, the exact result has the sign of the first operand.
   */
  private static Term saturate(ISD overflowing, Term a, Term b) {
    Term wrapped = Overflows.of(overflowing, a, b);
    return wrapped.result(1).select(limitOnTheSideOf(a), wrapped);
  }

  /** The least number if the value is negative, and otherwise the greatest. */
  static Term limitOnTheSideOf(Term value) {
    return value.signMask().xor(value.constant(Bits.ones(value.width() - 1)));
  }
}
