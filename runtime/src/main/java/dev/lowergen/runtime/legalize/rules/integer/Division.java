package dev.lowergen.runtime.legalize.rules.integer;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.rules.calls.LibraryCalls;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Quotients and remainders. */
public final class Division {
  private record QuotientAndRemainder(Term quotient, Term remainder) {}

  private Division() {}

  static @Nullable Term expand(RuleNode node) {
    Term a = node.operand(0);
    Term b = node.operand(1);
    boolean signed = node.opcode().has(Property.SIGNED);
    ISD quotient = signed ? ISD.SDIV : ISD.UDIV;
    ISD remainder = signed ? ISD.SREM : ISD.UREM;
    ISD both = signed ? ISD.SDIVREM : ISD.UDIVREM;
    if (node.opcode() == both) {
      Term called = LibraryCalls.apply(node);
      Term q = a.apply(quotient, b);
      return called != null
          ? called
          : node.context()
              .merge(
                  q,
                  node.targetSupports(remainder) || !node.targetSupports(ISD.MUL)
                      ? a.apply(remainder, b)
                      : a.sub(q.mul(b)));
    }
    Optional<Integer> power =
        b.asConstant()
            .filter(d -> d.bitCount() == 1 && !(signed && d.testBit(node.width() - 1)))
            .map(BigInteger::getLowestSetBit);
    if (power.isPresent()) {
      return node.opcode() == quotient
          ? quotientByPowerOfTwo(a, power.get(), signed)
          : remainderByPowerOfTwo(a, power.get(), signed);
    }
    if (node.targetSupports(both)) {
      return node.context()
          .node(both, List.of(node.type(), node.type()), Attribute.NONE, a, b)
          .result(node.opcode() == quotient ? 0 : 1);
    }
    // A Custom cell on an illegal type is how LLVM's backends ask for their divmod routines.
    Term called =
        node.tables().isOperationCustom(both, node.type())
            ? LibraryCalls.call(node.context(), both, node.type(), a, b)
            : null;
    if (called != null) {
      return called.result(node.opcode() == quotient ? 0 : 1);
    }
    return node.opcode() == remainder && node.targetSupports(quotient)
        ? a.sub(a.apply(quotient, b).mul(b))
        : null;
  }

  public static Term quotientByPowerOfTwo(Term a, int power, boolean signed) {
    return signed ? biased(a, power).shift(ISD.SRA, power) : a.srl(power);
  }

  public static Term remainderByPowerOfTwo(Term a, int power, boolean signed) {
    return signed ? a.sub(biased(a, power).and(Bits.ones(power).not())) : a.and(Bits.ones(power));
  }

  /**
   * A signed quotient rounds towards zero, so 2^power - 1 is first added to a negative dividend.
   */
  private static Term biased(Term a, int power) {
    return a.add(a.signMask().srl(a.width() - power));
  }

  /** With neither a divider nor a routine: long division, unrolled. */
  public static Term bitByBit(RuleNode node) {
    Term a = node.operand(0);
    Term b = node.operand(1);
    return switch (node.opcode()) {
      case SDIV -> a.apply(ISD.ABS).apply(ISD.UDIV, b.apply(ISD.ABS)).negateIf(a.xor(b).signMask());
      case SREM -> a.apply(ISD.ABS).apply(ISD.UREM, b.apply(ISD.ABS)).negateIf(a.signMask());
      case UDIV -> longDivision(a, b).quotient();
      case UREM -> longDivision(a, b).remainder();
      default -> throw node.missingRule();
    };
  }

  private static QuotientAndRemainder longDivision(Term a, Term b) {
    // After k steps the remainder has at most k bits, so doubling it never overflows.
    Term remainder = a.constant(0);
    Term quotient = a.constant(0);
    for (int bit = a.width() - 1; bit >= 0; bit--) {
      remainder = remainder.shl(1).or(a.srl(bit).and(1));
      Term fits = remainder.compare(CondCode.SETUGE, b);
      remainder = fits.select(remainder.sub(b), remainder);
      quotient = quotient.or(fits.asNumber(a.type()).shl(bit));
    }
    return new QuotientAndRemainder(quotient, remainder);
  }
}
