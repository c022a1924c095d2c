package dev.lowergen.runtime.legalize.rules.integer;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleNode;
import org.jspecify.annotations.Nullable;

/** Products and quotients of fixed-point numbers, both rounded down. */
public record FixedPoint(RuleNode node, int scale, boolean signed, boolean saturates) {
  private FixedPoint(RuleNode node) {
    this(
        node,
        node.operand(2).asConstant().orElseThrow().intValue(),
        node.opcode().has(Property.SIGNED),
        node.opcode().base() != node.opcode());
  }

  public static Term expand(RuleNode node) {
    FixedPoint fixed = new FixedPoint(node);
    return node.opcode().has(Property.DIVIDES)
        ? fixed.quotient(node.operand(0), node.operand(1))
        : fixed.product(node.operand(0), node.operand(1));
  }

  /**
   * The same operation in a wider type. Null if the machine lacks that too, since the expansion is
   * cheaper at the narrow width.
   */
  public static @Nullable Term promote(RuleNode node, EVT to) {
    if (!node.context().targetSupports(node.opcode(), to)) {
      return null;
    }
    FixedPoint fixed = new FixedPoint(node);
    ISD extension = node.opcode().extension();
    // A result at the top of the wide type saturates just when the narrow one does.
    int places = fixed.saturates ? to.getScalarSizeInBits() - node.width() : 0;
    Term a = node.operand(0).resize(extension, to).shl(places);
    return node.with(to, a, node.operand(1).resize(extension, to), node.operand(2))
        .srl(places)
        .truncate(node.type());
  }

  private Term product(Term a, Term b) {
    if (scale == 0 && !saturates) {
      return a.mul(b);
    }
    Term low = Multiplication.both(signed, a, b);
    Term high = low.result(1);
    Term result = high.shl(node.width() - scale).or(low.srl(scale));
    if (!saturates) {
      return result;
    }
    return signed
        ? high.shift(ISD.SRA, scale)
            .compare(CondCode.SETEQ, result.signMask())
            .select(result, IntegerArithmetic.limitOnTheSideOf(high))
        : high.srl(scale).compare(CondCode.SETEQ, 0).select(result, result.constant(-1));
  }

  /** An unsigned division cannot overflow, so a signed one is done on the magnitudes. */
  private Term quotient(Term a, Term b) {
    EVT wide = node.type().changeElementType(EVT.getIntegerVT(node.width() + scale));
    Term dividend = (signed ? a.apply(ISD.ABS) : a).zeroExtend(wide).shl(scale);
    Term divisor = (signed ? b.apply(ISD.ABS) : b).zeroExtend(wide);
    if (!signed) {
      return atMost(a.constant(-1), dividend.apply(ISD.UDIV, divisor));
    }
    // To round a negative quotient down is to round its magnitude up.
    Term negative = a.xor(b).signMask();
    Term raised = dividend.add(divisor.add(-1).and(negative.signExtend(wide)));
    Term limit = IntegerArithmetic.limitOnTheSideOf(negative);
    return atMost(limit, raised.apply(ISD.UDIV, divisor)).negateIf(negative);
  }

  private Term atMost(Term limit, Term magnitude) {
    return (saturates ? magnitude.apply(ISD.UMIN, limit.zeroExtend(magnitude.type())) : magnitude)
        .truncate(node.type());
  }
}
