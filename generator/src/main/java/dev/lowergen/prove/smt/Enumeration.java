package dev.lowergen.prove.smt;

import dev.lowergen.runtime.bits.Concrete;
import java.math.BigInteger;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Tries every input of a small problem. With a product or a quotient, that is far quicker than a
 * solver.
 */
final class Enumeration {
  private static final long STEPS_IN_A_MILLISECOND = 10_000;
  private static final long MOST_STEPS = 40_000_000;

  private Enumeration() {}

  /** Nothing if the problem is too large for the limit, or of another sort. */
  static Optional<Solver.Answer> canBeSet(SmtTerm bit, Duration limit) {
    List<SmtTerm> terms = TermPool.below(bit);
    List<SmtTerm> variables = terms.stream().filter(term -> term.is(SmtOperator.VARIABLE)).toList();
    int bits = variables.stream().mapToInt(SmtTerm::width).sum();
    if (bits >= Integer.SIZE
        || (long) terms.size() << bits
            > Math.min(MOST_STEPS, STEPS_IN_A_MILLISECOND * limit.toMillis())
        || terms.stream().anyMatch(term -> term.parts.operator().isBeyondBitVectors())
        || terms.stream()
            .noneMatch(term -> term.is(SmtOperator.MULTIPLY) || term.parts.operator().divides())) {
      return Optional.empty();
    }
    Concrete[] values = new Concrete[bit.id + 1];
    terms.forEach(
        term ->
            term.value().ifPresent(number -> values[term.id] = Concrete.of(term.width(), number)));
    List<SmtTerm> operations =
        terms.stream().filter(term -> !term.parts.operands().isEmpty()).toList();
    for (long choice = 0; choice < 1L << bits; choice++) {
      long rest = choice;
      for (SmtTerm variable : variables) {
        values[variable.id] = Concrete.of(variable.width(), BigInteger.valueOf(rest));
        rest >>= variable.width();
      }
      operations.forEach(term -> values[term.id] = compute(term, values));
      if (values[bit.id].isSet()) {
        Map<SmtTerm, BigInteger> model = new HashMap<>();
        variables.forEach(variable -> model.put(variable, values[variable.id].toBigInteger()));
        return Optional.of(new Solver.Answer.Model(model));
      }
    }
    return Optional.of(new Solver.Answer.Never());
  }

  private static Concrete compute(SmtTerm term, Concrete[] values) {
    List<SmtTerm> operands = term.parts.operands();
    Concrete a = values[operands.get(0).id];
    Concrete last = values[operands.get(operands.size() - 1).id];
    List<Concrete> in =
        operands.size() < 3 ? List.of(a, last) : List.of(a, values[operands.get(1).id], last);
    SmtOperator operator = term.parts.operator();
    return operator.divides() && !in.get(1).isSet()
        ? in.get(1)
        : operator.apply(in, term.position(), term.width());
  }
}
