package dev.lowergen.runtime.verify.judge;

import dev.lowergen.runtime.bits.Concrete;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.interpret.Value;
import dev.lowergen.runtime.semantics.Poisonable;
import dev.lowergen.runtime.semantics.Refinement;

/**
 * Compares what the interpreter gives for two graphs. The original runs twice, with different junk.
 *
 * @param refinement the rule for each value
 */
public record Agreement(Refinement refinement) {
  /** Returns whether the values and the branch of a run may stand for those of the original. */
  public boolean allows(
      Interpreter.Result one, Interpreter.Result other, Interpreter.Result actual) {
    for (int i = 0; i < actual.values().size(); i++) {
      Value expected = one.values().get(i);
      Value got = actual.values().get(i);
      if (!got.equals(expected)
          && !refinement.holds(
              concrete(expected), concrete(other.values().get(i)), concrete(got))) {
        return false;
      }
    }
    return actual.branch().equals(one.branch()) || actual.branch().equals(other.branch());
  }

  private static Poisonable<Concrete> concrete(Value value) {
    return Poisonable.of(value.type(), value.width(), value.bits(), value.poison());
  }
}
