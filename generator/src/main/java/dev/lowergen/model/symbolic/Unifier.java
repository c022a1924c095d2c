package dev.lowergen.model.symbolic;

import dev.lowergen.model.rewrite.Pattern;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the most general pattern that has the nodes of two others, as they are written. */
public final class Unifier {
  private final Map<String, Pattern> values = new HashMap<>();

  private Unifier() {}

  /**
   * Empty if their nodes or types clash. It does not compare constants: a {@link PatternMatch}
   * does.
   */
  public static Optional<Pattern> of(Pattern first, Pattern second) {
    Unifier unifier = new Unifier();
    return unifier.unify(first, renamed(second))
        ? Optional.of(unifier.substitute(first)).filter(both -> !Subjects.isHuge(List.of(both)))
        : Optional.empty();
  }

  /**
   * Gives the variables names that no spec can write, to keep them apart from the other pattern's.
   */
  private static Pattern renamed(Pattern pattern) {
    return pattern instanceof Pattern.Variable old
        ? new Pattern.Variable(old.name() + "'", old.type(), old.restriction(), old.conversion())
        : pattern.withOperands(pattern.operands().stream().map(Unifier::renamed).toList());
  }

  private boolean unify(Pattern one, Pattern other) {
    Pattern first = substitute(one);
    Pattern second = substitute(other);
    if (Subjects.isHuge(List.of(first, second))) {
      return false;
    } else if (Subjects.haveSameRoot(first, second)) {
      return IntStream.range(0, first.operands().size())
          .allMatch(i -> unify(first.operands().get(i), second.operands().get(i)));
    }
    return bind(second, first)
        || bind(first, second)
        || (first instanceof Pattern.Constant && second instanceof Pattern.Constant);
  }

  private boolean bind(Pattern open, Pattern value) {
    if (open instanceof Pattern.Variable variable
        && admits(variable, value)
        && value.parts().noneMatch(part -> Subjects.haveSameRoot(variable, part))) {
      values.replaceAll((name, old) -> substitute(old, Map.of(variable.name(), value)));
      values.put(variable.name(), value);
      return true;
    }
    return false;
  }

  private static boolean admits(Pattern.Variable variable, Pattern value) {
    boolean fits =
        variable.type().equals(value.type())
            || variable.matchesAnyType()
            || (value instanceof Pattern.Node node && node.matchesAnyType());
    return fits
        && (variable.restriction().isConstant()
            ? Subjects.isConstant(value)
            : variable.opcodes().isEmpty() || variable.opcodes().equals(value.opcodes()));
  }

  private Pattern substitute(Pattern pattern) {
    return substitute(pattern, values);
  }

  private static Pattern substitute(Pattern pattern, Map<String, Pattern> values) {
    if (pattern instanceof Pattern.Variable variable) {
      return values.getOrDefault(variable.name(), variable);
    }
    return Subjects.isHuge(List.of(pattern))
        ? pattern
        : pattern.withOperands(
            pattern.operands().stream().map(operand -> substitute(operand, values)).toList());
  }
}
