package dev.lowergen.eval.drafts;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Spelling;
import dev.lowergen.eval.state.Evaluation;
import dev.lowergen.model.rewrite.Restriction;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.TargetOpcode;
import dev.lowergen.syntax.Expr;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The variables of one rule. */
final class RuleVariables {
  private final Evaluation evaluation;
  private final Map<String, Restriction> bound = new LinkedHashMap<>();
  private final Set<String> accesses = new HashSet<>();

  /** Takes those that some patterns bind. */
  RuleVariables(List<Draft> binders, Evaluation evaluation) {
    this.evaluation = evaluation;
    for (Draft part : binders.stream().flatMap(Draft::parts).toList()) {
      if (part instanceof Draft.Variable variable) {
        bound.merge(
            variable.name(),
            variable.restriction(),
            (first, next) -> first.equals(Restriction.NONE) ? next : first);
      } else if (part instanceof Draft.Node node && node.name().isPresent()) {
        bound.putIfAbsent(node.name().get(), Restriction.NONE);
        if (node.opcode().has(Property.ACCESSES_MEMORY) || node.opcode() instanceof TargetOpcode) {
          accesses.add(node.name().get());
        }
      }
    }
  }

  /** What a variable has matched. It is a mistake if the rule does not bind it. */
  Restriction use(Expr.Variable variable) {
    Restriction restriction = bound.get(variable.name());
    if (restriction == null) {
      throw evaluation.mistake(
          Code.UNBOUND_VARIABLE,
          variable.span(),
          "nothing gives $"
              + variable.name()
              + " a value"
              + Spelling.suggestion(
                  "$" + variable.name(), bound.keySet().stream().map(name -> "$" + name).toList()));
    }
    return restriction;
  }

  boolean isAccess(Expr.Variable variable) {
    return accesses.contains(variable.name());
  }
}
