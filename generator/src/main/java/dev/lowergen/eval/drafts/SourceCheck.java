package dev.lowergen.eval.drafts;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.model.rewrite.Formula;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.model.rewrite.Shape;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.rewrite.Instruction;
import java.util.List;
import java.util.Optional;

/** Checks that the side of a rule which matches is one that a graph could show. */
public final class SourceCheck {
  public static final String ONE_LOAD =
      "below its root, a pattern can have one load and no other access";

  static final String COMPUTED =
      "a pattern cannot compute a constant; match imm:$c, and test it in a condition";

  private SourceCheck() {}

  /** Why a pattern can match no graph, if it cannot. */
  static Optional<Diagnostic> objection(RewriteRule.Kind kind, Draft source) {
    Draft root = source;
    while (root instanceof Draft.OfType || root instanceof Draft.OfClass) {
      root = root.operands().get(0);
    }
    if (root instanceof Draft.Variable variable
        && List.of(Instruction.Kind.REGISTER, Instruction.Kind.BLOCK)
            .contains(variable.restriction().kind())) {
      return at(root, "a pattern starts with a node, a constant, a symbol or a slot");
    } else if (root instanceof Draft.Node node && node.result().isPresent()) {
      return at(
          root, "a rule replaces all the results of the node at its root; list them, as in [a, b]");
    }
    List<Draft> effects =
        source.parts().filter(SourceCheck::hasChain).skip(hasChain(root) ? 1 : 0).toList();
    for (int i = 0; i < effects.size(); i++) {
      if (kind == RewriteRule.Kind.LOWER) {
        return at(effects.get(i), "a Lower can have an access only at its root");
      } else if (i > 0 || ((Draft.Node) effects.get(i)).opcode() != ISD.LOAD) {
        return at(effects.get(i), ONE_LOAD);
      }
    }
    return source.parts().flatMap(part -> objection(part).stream()).findFirst();
  }

  private static Optional<Diagnostic> objection(Draft part) {
    if (part instanceof Draft.Constant constant && !(constant.value() instanceof Formula.Literal)) {
      return at(part, COMPUTED);
    } else if (part instanceof Draft.Helper
        || (part instanceof Draft.Node node && node.opcode() instanceof Instruction)) {
      return at(part, "a pattern matches nodes; this can stand only in a result");
    }
    return Optional.empty();
  }

  private static boolean hasChain(Draft part) {
    return part instanceof Draft.Node node && Shape.of(node.opcode()).orElseThrow().hasChain();
  }

  private static Optional<Diagnostic> at(Draft part, String message) {
    return Optional.of(new Diagnostic(Code.BAD_PATTERN, part.span(), message));
  }
}
