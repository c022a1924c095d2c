package dev.lowergen.runtime.combine.rules;

import static dev.lowergen.runtime.combine.rules.Match.constantOf;

import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDUse;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.TermNode;
import dev.lowergen.runtime.legalize.context.Poison;
import dev.lowergen.runtime.legalize.context.TruthValues;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Removes the mask that makes a number of a comparison's 0 or 1.
 *
 * <p>If an operand is poison then so is every bit of the result, and the mask clears all but one.
 * So the simplifier must keep it wherever there may be poison, which in C is after any signed sum.
 */
final class TruthMasks {
  private static final int DEPTH = 3;

  private TruthMasks() {}

  static @Nullable Term remove(CombineContext context, SDNode and) {
    SDValue truth = and.getOperand(0);
    if (!context.isAfterLegalizing()
        || !BigInteger.ONE.equals(constantOf(and.getOperand(1)))
        || !isZeroOrOne(context, truth, DEPTH)) {
      return null;
    }
    Term value = context.term(truth);
    if (isComparison(truth) && usersSpreadPoison(and)) {
      return value;
    }
    return truth.hasOneUse() ? withoutPoison(value) : null;
  }

  /** Whether a value is made of comparisons that give 0 or 1, and of choices and logic on those. */
  private static boolean isZeroOrOne(CombineContext context, SDValue value, int depth) {
    Opcode opcode = value.getOpcode();
    if (opcode == ISD.SETCC) {
      return !value.getValueType().isVector()
          && TwoValued.contentsOf(value, context) == BooleanContent.ZERO_OR_ONE;
    } else if (opcode == ISD.SELECT) {
      return depth > 0
          && value.getOperand(0).getOpcode() == ISD.SETCC
          && isZeroOrOne(context, value.getOperand(1), depth - 1)
          && isZeroOrOne(context, value.getOperand(2), depth - 1);
    } else if (opcode == ISD.AND || opcode == ISD.OR || opcode == ISD.XOR) {
      return depth > 0
          && isZeroOrOne(context, value.getOperand(0), depth - 1)
          && isZeroOrOne(context, value.getOperand(1), depth - 1);
    }
    return BigInteger.ONE.equals(constantOf(value));
  }

  /** Whether all bits of a truth value are poison if any is. One of wide numbers is a choice. */
  private static boolean isComparison(SDValue truth) {
    return truth.getOpcode() == ISD.SETCC
        || (truth.getOpcode() == ISD.SELECT
            && isComparison(truth.getOperand(1))
            && isComparison(truth.getOperand(2)));
  }

  /** Whether poison in bit 0 spoils all of each user's result, so that the mask makes no odds. */
  private static boolean usersSpreadPoison(SDNode node) {
    for (SDUse use = node.getFirstUse(); use != null; use = use.getNext()) {
      Opcode user = use.getUser().getOpcode();
      boolean isCondition = TruthValues.operandOf(user) == use.getOperandNo();
      if (!isCondition && user != ISD.ADD && user != ISD.SUB && user != ISD.SETCC) {
        return false;
      }
    }
    return true;
  }

  /** A {@code FREEZE} is selected as a copy, and so costs less than the mask. */
  private static Term withoutPoison(Term value) {
    if (value.is(ISD.Constant)) {
      return value;
    }
    return new TermNode(value.terms(), value.value().node())
        .mapOperands(
            value.type(), value.is(ISD.SETCC) ? Poison::freeze : TruthMasks::withoutPoison);
  }
}
