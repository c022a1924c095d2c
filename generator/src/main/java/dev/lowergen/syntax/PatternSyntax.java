package dev.lowergen.syntax;

import dev.lowergen.diagnostic.Span;
import java.util.List;
import java.util.Optional;

/** A pattern, a result or a meaning, as it is written. */
public sealed interface PatternSyntax {
  Span span();

  /** {@code (operator a, b)[result]:$name}. */
  record Node(
      Span span,
      Expr.Name operator,
      List<PatternSyntax> operands,
      Optional<Expr.Int> result,
      Optional<Expr.Variable> name)
      implements PatternSyntax {}

  /** {@code [a, b]}. */
  record Values(Span span, List<PatternSyntax> values) implements PatternSyntax {}

  /** {@code i32:$x}. */
  record Typed(Span span, Expr.Name restriction, Expr.Variable variable) implements PatternSyntax {}

  /** A variable, a constant, a condition code or a type. */
  record Leaf(Span span, Expr value) implements PatternSyntax {}
}
