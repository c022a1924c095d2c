package dev.lowergen.runtime.legalize;

import static dev.lowergen.runtime.CondCode.SETGT;
import static dev.lowergen.runtime.CondCode.SETLT;
import static dev.lowergen.runtime.CondCode.SETUGT;
import static dev.lowergen.runtime.CondCode.SETULT;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.bits.Bits;
import org.jspecify.annotations.Nullable;

/** Integer operations on two values of one type: sums, logic, extremes, averages and saturation. */
final class Arithmetic {
  private Arithmetic() {}

  static @Nullable Term expand(Site n) {
    Term a = n.a();
    Term b = n.b();
    return switch (n.opcode()) {
      case ADD -> n.width() == 1 ? a.xor(b) : n.has(ISD.SUB) ? a.sub(b.negate()) : null;
      case SUB -> n.width() == 1 ? a.xor(b) : n.has(ISD.ADD) ? a.add(b.not().add(1)) : null;
      case AND -> n.has(ISD.OR) && n.has(ISD.XOR) ? a.not().or(b.not()).not() : null;
      case OR -> n.has(ISD.AND) && n.has(ISD.XOR) ? a.not().and(b.not()).not() : null;
      case XOR -> n.has(ISD.AND) && n.has(ISD.OR) && n.has(ISD.SUB) ? xorBySubtracting(a, b) : null;
      case MUL, MULHS, MULHU, SMUL_LOHI, UMUL_LOHI -> Multiplication.expand(n);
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
          n.has(ISD.UMIN)
              ? a.apply(ISD.UMIN, b.not()).add(b)
              : a.add(b).or(a.add(b).compare(SETULT, a).asMask(n.type()));
      case USUBSAT ->
          n.has(ISD.UMAX)
              ? a.apply(ISD.UMAX, b).sub(b)
              : a.compare(SETULT, b).select(a.constant(0), a.sub(b));
      case SADDSAT -> saturate(ISD.SADDO, a, b);
      case SSUBSAT -> saturate(ISD.SSUBO, a, b);
      case SCMP ->
          a.compare(SETGT, b).asNumber(n.type()).sub(a.compare(SETLT, b).asNumber(n.type()));
      case UCMP ->
          a.compare(SETUGT, b).asNumber(n.type()).sub(a.compare(SETULT, b).asNumber(n.type()));
      default -> Division.expand(n);
    };
  }

  /** Nothing is ever borrowed, but poison would still spread upwards. */
  private static Term xorBySubtracting(Term a, Term b) {
    Term x = Poison.freeze(a);
    Term y = Poison.freeze(b);
    return x.or(y).sub(x.and(y));
  }

  /** An overflow is always towards the first operand's side. */
  private static Term saturate(ISD overflowing, Term a, Term b) {
    Term wrapped = Overflows.of(overflowing, a, b);
    return wrapped.result(1).select(limitOnTheSideOf(a), wrapped);
  }

  /** The least number if the value is negative, and otherwise the greatest. */
  static Term limitOnTheSideOf(Term value) {
    return value.signMask().xor(value.constant(Bits.ones(value.width() - 1)));
  }

  /** The nearest value that fits so many bits as a signed number. */
  static Term clamp(Term value, int bits) {
    return value
        .apply(ISD.SMIN, value.constant(Bits.ones(bits - 1)))
        .apply(ISD.SMAX, value.constant(Bits.bit(bits - 1).negate()));
  }

  /** The value, negated where the mask is all ones. */
  static Term negateIf(Term value, Term mask) {
    return value.xor(mask).sub(mask);
  }
}
