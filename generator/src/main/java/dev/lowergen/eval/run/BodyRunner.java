package dev.lowergen.eval.run;

import dev.lowergen.eval.names.Scope;
import dev.lowergen.syntax.Statement;
import java.util.List;

/** Runs the statements inside a loop, a branch, a multiclass or a function. */
interface BodyRunner {
  /** Runs a body. A jump out of it is left with the {@link Jumps}. */
  void run(List<Statement> body, Scope scope);

  /** Runs the body of a file, class, def or multiclass, which a {@code return} may end. */
  void runToEnd(List<Statement> body, Scope scope);
}
