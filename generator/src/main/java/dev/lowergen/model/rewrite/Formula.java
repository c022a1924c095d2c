package dev.lowergen.model.rewrite;

import static java.util.stream.Collectors.joining;

import dev.lowergen.model.feature.Condition;
import java.util.List;
import java.util.stream.Stream;

/** A condition or a computed constant. It gives 64 bits, and any number but 0 is true. */
public sealed interface Formula {
  /** The condition of a rule that has none. */
  static Formula always() {
    return new Literal(1);
  }

  /** The condition that no node meets. */
  static Formula never() {
    return new Literal(0);
  }

  default boolean isAlways() {
    return this instanceof Literal literal && literal.value == 1;
  }

  default boolean isNever() {
    return this instanceof Literal literal && literal.value == 0;
  }

  default List<Formula> operands() {
    return List.of();
  }

  /** This and all below it. */
  default Stream<Formula> parts() {
    return Trees.preorder(this, Formula::operands);
  }

  /** The variables that it reads. */
  default Stream<String> variables() {
    return operands().stream().flatMap(Formula::variables);
  }

  /** Applies an operator, and works out now what needs no variable. */
  static Formula apply(Operator operator, List<Formula> operands) {
    if (areLiterals(operands)) {
      return new Literal(operator.apply(i -> ((Literal) operands.get(i)).value()));
    } else if (operator == Operator.IF && operands.get(0) instanceof Literal test) {
      return operands.get(test.value() != 0 ? 1 : 2);
    } else if (operator == Operator.BOTH || operator == Operator.EITHER) {
      long decisive = operator == Operator.EITHER ? 1 : 0;
      for (int i = 0; i < 2; i++) {
        if (operands.get(i) instanceof Literal known) {
          return (known.value() != 0) == (decisive != 0)
              ? new Literal(decisive)
              : truthOf(operands.get(1 - i));
        }
      }
    }
    return new Apply(operator, operands);
  }

  private static boolean areLiterals(List<Formula> formulas) {
    for (Formula formula : formulas) {
      if (!(formula instanceof Literal)) {
        return false;
      }
    }
    return true;
  }

  static Formula of(Condition condition) {
    if (condition instanceof Condition.Is test) {
      Formula has = new HasFeature(test.feature());
      return test.isOn() ? has : new Apply(Operator.NOT, List.of(has));
    }
    Condition.Joined joined = (Condition.Joined) condition;
    Operator operator = joined.needsAll() ? Operator.BOTH : Operator.EITHER;
    return joined.parts().stream()
        .map(Formula::of)
        .reduce(new Literal(joined.needsAll() ? 1 : 0), (a, b) -> apply(operator, List.of(a, b)));
  }

  static Formula both(Formula first, Formula second) {
    return apply(Operator.BOTH, List.of(first, second));
  }

  private static Formula truthOf(Formula formula) {
    return formula.isTruth()
        ? formula
        : new Apply(Operator.NOT_EQUAL, List.of(formula, new Literal(0)));
  }

  /** Whether it can only be 0 or 1, and so is a {@code boolean} in Java. */
  default boolean isTruth() {
    return false;
  }

  /** A number that the spec gives. */
  record Literal(long value) implements Formula {
    @Override
    public String toString() {
      return Long.toString(value);
    }
  }

  /** The constant that a variable has matched. */
  record Matched(String variable, boolean isUnsigned) implements Formula {
    @Override
    public Stream<String> variables() {
      return Stream.of(variable);
    }

    @Override
    public String toString() {
      return "$" + variable;
    }
  }

  /** Arithmetic or logic. */
  record Apply(Operator operator, List<Formula> operands) implements Formula {
    @Override
    public boolean isTruth() {
      return operator.givesTruth();
    }

    @Override
    public String toString() {
      return operator.spell(operands);
    }
  }

  /** A fact about the value that a variable has matched. */
  record Ask(ValueFact fact, String variable) implements Formula {
    @Override
    public Stream<String> variables() {
      return Stream.of(variable);
    }

    @Override
    public boolean isTruth() {
      return fact.givesTruth();
    }

    @Override
    public String toString() {
      return fact + "($" + variable + ")";
    }
  }

  /** Whether a feature is on. Only the matchers for features that are left open test this. */
  record HasFeature(String name) implements Formula {
    @Override
    public boolean isTruth() {
      return true;
    }

    @Override
    public String toString() {
      return name;
    }
  }

  /** What a {@code predicate} says of some matched values. */
  record Call(JavaMethod predicate, List<String> arguments) implements Formula {
    @Override
    public Stream<String> variables() {
      return arguments.stream();
    }

    @Override
    public boolean isTruth() {
      return true;
    }

    @Override
    public String toString() {
      return arguments.stream()
          .map(name -> "$" + name)
          .collect(joining(", ", predicate.name() + "(", ")"));
    }
  }
}
