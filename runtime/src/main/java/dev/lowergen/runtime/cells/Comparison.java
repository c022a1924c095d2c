package dev.lowergen.runtime.cells;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import java.util.Optional;
import java.util.function.Predicate;

/** A way to compare two values, {@code a} and {@code b}, with the condition codes a target has. */
public sealed interface Comparison {
  /** What one comparison is applied to. Comparing a float with itself tests it for a NaN. */
  enum Operands {
    A_B,
    B_A,
    A_A,
    B_B
  }

  /** One comparison. */
  record Test(CondCode code, Operands operands) implements Comparison {}

  /** The opposite. */
  record Not(Comparison inner) implements Comparison {}

  /** Two answers joined by {@code AND} or {@code OR}. */
  record Both(ISD opcode, Comparison left, Comparison right) implements Comparison {}

  /** Finds the cheapest way to answer a code, with at most four of the available ones. */
  static Optional<Comparison> find(CondCode code, boolean isFloat, Predicate<CondCode> available) {
    return new ComparisonSearch(isFloat).find(code, available);
  }

  /** Returns whether this is one comparison, perhaps swapped or inverted, and no split. */
  default boolean isSingle() {
    return this instanceof Test || (this instanceof Not not && not.inner() instanceof Test);
  }
}
