package dev.lowergen.prove.smt;

import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Guesses values for the junk in an expected result that make it equal the actual one: where bits
 * of junk reach the result, the actual result has the bits to take.
 */
public final class Witnesses {
  private record Place(SmtTerm term, int from, int width, SmtTerm wanted) {}

  private final Set<SmtTerm> junk;
  private final Map<SmtTerm, SmtTerm> guesses = new HashMap<>();
  private final Map<SmtTerm, BitSet> guessedBits = new HashMap<>();
  private final Set<Place> seen = new HashSet<>();

  public Witnesses(Collection<SmtTerm> junk) {
    this.junk = Set.copyOf(junk);
  }

  /** Learns from two values that are to be equal. */
  public void match(SmtTerm expected, SmtTerm actual) {
    if (!junk.isEmpty()) {
      visit(new Place(expected, 0, expected.width(), actual));
    }
  }

  /**
   * The guess for a variable; zeros for junk that reaches no result, and any other variable itself.
   */
  public SmtTerm valueOf(SmtTerm variable) {
    return junk.contains(variable)
        ? guesses.getOrDefault(variable, variable.constant(0))
        : variable;
  }

  private void visit(Place place) {
    SmtTerm term = place.term();
    if (place.width() <= 0 || !seen.add(place)) {
      return;
    }
    switch (term.parts.operator()) {
      case VARIABLE -> guess(place);
      case EXTRACT ->
          visit(
              new Place(
                  term.operand(0), term.position() + place.from(), place.width(), place.wanted()));
      case AND, OR, SELECT ->
          term.parts.operands().stream()
              .skip(term.is(SmtOperator.SELECT) ? 1 : 0)
              .forEach(
                  operand ->
                      visit(new Place(operand, place.from(), place.width(), place.wanted())));
      case APPEND -> {
        int split = term.operand(0).width();
        int inLow = Math.max(0, Math.min(place.width(), split - place.from()));
        int inHigh = place.width() - inLow;
        visit(new Place(term.operand(0), place.from(), inLow, place.wanted().extract(0, inLow)));
        visit(
            new Place(
                term.operand(1),
                place.from() + inLow - split,
                inHigh,
                place.wanted().extract(inLow, inHigh)));
      }
      default -> {}
    }
  }

  private void guess(Place place) {
    SmtTerm variable = place.term();
    int end = place.from() + place.width();
    BitSet guessed = guessedBits.computeIfAbsent(variable, first -> new BitSet());
    if (junk.contains(variable) && guessed.get(place.from(), end).isEmpty()) {
      SmtTerm old = valueOf(variable);
      guessed.set(place.from(), end);
      guesses.put(
          variable,
          old.extract(0, place.from())
              .append(place.wanted())
              .append(old.extract(end, old.width() - end)));
    }
  }
}
