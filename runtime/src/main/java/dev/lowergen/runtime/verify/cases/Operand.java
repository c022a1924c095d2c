package dev.lowergen.runtime.verify.cases;

import java.math.BigInteger;
import java.util.List;

/** What takes the place of one of a {@link Recipe}'s inputs. */
public sealed interface Operand {
  /** An argument of its own. */
  Operand FRESH = new Fresh();

  /** See {@link #FRESH}. */
  record Fresh() implements Operand {}

  /** The same argument as every other operand with this type and number. */
  record Shared(int number) implements Operand {}

  /** A constant. The list of lanes repeats, so a single one fills a vector. */
  record Constant(List<BigInteger> lanes) implements Operand {}

  /** An {@code UNDEF}. */
  record Undefined() implements Operand {}

  /** A result of another operation, which the graph may return too, so that it has two uses. */
  record Computed(Expression expression, int result, boolean isReturned) implements Operand {}
}
