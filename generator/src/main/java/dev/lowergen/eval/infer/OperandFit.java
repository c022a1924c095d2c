package dev.lowergen.eval.infer;

import dev.lowergen.eval.drafts.Draft;
import dev.lowergen.model.rewrite.Formula;
import dev.lowergen.model.rewrite.Restriction;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.rewrite.Instruction;

/** Whether a result gives an instruction the sort of operand that it takes. */
final class OperandFit {
  private OperandFit() {}

  /**
   * What must hold for a value to fit. A rule does not match where a constant would be out of
   * range. An {@code operand} of the spec fits anywhere, as only the assembler knows its value.
   */
  static Formula condition(Draft operand, Restriction wanted, Opcode user, TypeSolver solver) {
    if (operand instanceof Draft.OfType || operand instanceof Draft.OfClass) {
      return condition(operand.operands().get(0), wanted, user, solver);
    } else if (operand instanceof Draft.Node node
        && node.opcode() instanceof Instruction own
        && own.isOperand()) {
      return Formula.always();
    } else if (operand instanceof Draft.Constant constant && wanted.isConstant()) {
      Formula fits = wanted.asCondition(constant.value(), Restriction.CONSTANT);
      if (!fits.isNever()) {
        return fits;
      }
    } else if (operand instanceof Draft.Variable variable) {
      Restriction given = variable.restriction();
      if (wanted.isConstant() && given.isConstant()) {
        return wanted.asCondition(
            new Formula.Matched(variable.name(), wanted.isUnsigned()),
            given.isUnsigned() == wanted.isUnsigned() ? given : Restriction.CONSTANT);
      } else if (given.kind() == wanted.kind()
          || (wanted.kind() == Instruction.Kind.BLOCK && given.equals(Restriction.NONE))) {
        return Formula.always();
      }
    }
    throw solver.mistake(operand.span(), user.name() + " takes " + describe(wanted) + " here");
  }

  private static String describe(Restriction wanted) {
    return switch (wanted.kind()) {
      case IMMEDIATE, UNSIGNED_IMMEDIATE ->
          wanted.equals(Restriction.CONSTANT) ? "a constant" : "a constant in " + wanted;
      case SYMBOL -> "a symbol";
      case SLOT -> "a slot";
      case BLOCK -> "a block";
      case REGISTER -> "a value";
    };
  }
}
