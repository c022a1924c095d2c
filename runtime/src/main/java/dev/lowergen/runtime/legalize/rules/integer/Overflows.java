package dev.lowergen.runtime.legalize.rules.integer;

import static dev.lowergen.runtime.CondCode.SETLT;
import static dev.lowergen.runtime.CondCode.SETNE;
import static dev.lowergen.runtime.CondCode.SETULT;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.context.RuleNode;
import java.util.List;

/** The operations that report an overflow or take a carry. */
public final class Overflows {
  private Overflows() {}

  /** Result 0 of such an operation; result 1 is its flag. */
  static Term of(ISD opcode, Term... operands) {
    RuleContext context = RuleContext.of(operands[0]);
    EVT type = operands[0].type();
    return context.node(
        opcode, List.of(type, context.types().setCCResult(type)), Attribute.NONE, operands);
  }

  public static Term expand(RuleNode node) {
    return switch (node.opcode().base()) {
      case ADD, SUB -> sum(node);
      case MUL -> product(node);
      default -> throw node.missingRule();
    };
  }

  /** A product fits if its high half only extends its low half. */
  private static Term product(RuleNode node) {
    boolean signed = node.opcode().has(Property.SIGNED);
    Term low = Multiplication.both(signed, node.operand(0), node.operand(1));
    return node.withFlag(
        low, low.result(1).compare(SETNE, signed ? low.signMask() : low.constant(0)));
  }

  private static Term sum(RuleNode node) {
    Term a = node.operand(0);
    Term b = node.operand(1);
    ISD plain = node.opcode().base();
    Term partial = a.apply(plain, b);
    Term result =
        node.signature() == Signature.CARRY
            ? partial.apply(plain, node.operand(2).asNumber(node.type()))
            : partial;
    if (node.opcode().has(Property.SIGNED)) {
      // A sum overflows if it differs in sign from both terms. In a difference, b counts as ~b.
      Term second = plain == ISD.ADD ? b : b.not();
      return node.withFlag(result, result.xor(a).and(result.xor(second)).compare(SETLT, 0));
    }
    Term wrapped = plain == ISD.ADD ? partial.compare(SETULT, a) : a.compare(SETULT, b);
    if (node.signature() == Signature.CARRY) {
      wrapped =
          wrapped.or(
              plain == ISD.ADD ? result.compare(SETULT, partial) : partial.compare(SETULT, result));
    }
    return node.withFlag(result, wrapped);
  }
}
