package dev.lowergen.eval.arguments;

import dev.lowergen.eval.names.Scope;
import dev.lowergen.model.Value;
import dev.lowergen.syntax.Expr;

/** Evaluates an argument when a built-in asks for it. */
public interface ValueSource {
  Value evaluate(Expr expr, Scope scope);
}
