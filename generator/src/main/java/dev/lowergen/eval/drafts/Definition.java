package dev.lowergen.eval.drafts;

import dev.lowergen.model.rewrite.Formula;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.runtime.TargetOpcode;
import dev.lowergen.runtime.rewrite.Instruction;
import java.util.List;
import java.util.Optional;

/**
 * An instruction or one of the target's nodes, with its meaning.
 *
 * @param operands each is a variable, with or without a type or a class around it
 */
public record Definition(
    RewriteRule.Origin origin, TargetOpcode opcode, List<Draft> operands, List<Draft> meaning) {
  public List<Draft.Variable> variables() {
    return operands.stream().map(operand -> variableOf(operand).orElseThrow()).toList();
  }

  static Optional<Draft.Variable> variableOf(Draft operand) {
    Draft inner =
        operand instanceof Draft.OfType || operand instanceof Draft.OfClass
            ? operand.operands().get(0)
            : operand;
    return inner instanceof Draft.Variable variable ? Optional.of(variable) : Optional.empty();
  }

  /**
   * The {@code Pat} that an instruction's meaning is. There is none if no graph could show the
   * meaning: if it computes a constant, say, or leaves an operand out.
   */
  public Optional<RuleDraft> asPattern() {
    if (!(opcode instanceof Instruction instruction)
        || instruction.isOperand()
        || meaning.size() != 1) {
      return Optional.empty();
    }
    Draft source = restrict(meaning.get(0));
    boolean bindsAll = variables().stream().allMatch(source.parts().toList()::contains);
    Draft.Node result = new Draft.Node(origin.span(), opcode, List.copyOf(variables()));
    return bindsAll && SourceCheck.objection(RewriteRule.Kind.SELECT, source).isEmpty()
        ? Optional.of(
            new RuleDraft(
                RewriteRule.Kind.SELECT, origin, source, List.of(result), Formula.always(), 0))
        : Optional.empty();
  }

  /** Puts each operand, as it is declared, in the place of its variable. */
  private Draft restrict(Draft part) {
    if (part instanceof Draft.Variable variable) {
      return operands.get(
          variables().stream().map(Draft.Variable::name).toList().indexOf(variable.name()));
    } else if (part instanceof Draft.OfType typed) {
      return new Draft.OfType(typed.span(), typed.type(), restrict(typed.inner()));
    } else if (part instanceof Draft.OfClass typed) {
      return new Draft.OfClass(typed.span(), typed.registerClass(), restrict(typed.inner()));
    }
    return part instanceof Draft.Node node
        ? node.with(node.operands().stream().map(this::restrict).toList())
        : part;
  }
}
