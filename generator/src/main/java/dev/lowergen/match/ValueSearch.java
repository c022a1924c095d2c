package dev.lowergen.match;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * A local search for the choices of some variables that minimize a distance. A sweep gives each
 * variable in turn its best choice. Ties are broken at random, which is how the search gets into
 * {@code if (a && b)}, where neither helps alone. The seed is fixed, so results repeat.
 */
final class ValueSearch {
  /**
   * One variable, of whose choices the earlier are preferred.
   *
   * @param likely how many choices are tried in every sweep; the others are in every second one
   * @param numbers the choices that are numbers, from the least to the greatest
   */
  record Variable(int likely, int choices, List<Integer> numbers) {
    /** The numbers that are next to a choice. */
    List<Integer> neighbours(int choice) {
      int at = numbers.indexOf(choice);
      return at < 0
          ? List.of()
          : numbers.subList(
              Math.max(0, at - NEIGHBOURS), Math.min(numbers.size(), at + NEIGHBOURS + 1));
    }
  }

  /** The distance of choices for which the spec has an error. */
  static final int INVALID = Integer.MAX_VALUE;

  /** How many sweeps in a row may bring no gain. */
  private static final int MOST_IDLE_SWEEPS = 4;

  /** How many numbers on each side of its own a variable tries, when two change together. */
  private static final int NEIGHBOURS = 2;

  private static final int STARTS = 3;

  /** A problem that has taken this many trials is too large to start afresh. */
  private static final int MOST_TRIALS_TO_RESTART = 600;

  private static final int MOST_TRIALS = 5_000;

  private final List<Variable> variables;
  private final ToIntFunction<List<Integer>> measure;
  private final Map<List<Integer>, Integer> tried = new HashMap<>();
  private final Random random = new Random(0);

  ValueSearch(List<Variable> variables, ToIntFunction<List<Integer>> measure) {
    this.variables = variables;
    this.measure = measure;
  }

  List<Integer> best() {
    List<Integer> best = descend(Collections.nCopies(variables.size(), 0));
    for (int start = 1;
        start < STARTS && tried.size() < MOST_TRIALS_TO_RESTART && distance(best) > 0;
        start++) {
      List<Integer> found = descend(randomStart());
      best = distance(found) < distance(best) ? found : best;
    }
    return simplify(best);
  }

  /** Whether another choice for one variable would be as good. */
  boolean isUndecided(List<Integer> choices, int variable) {
    return IntStream.range(0, variables.get(variable).likely)
        .filter(choice -> choice != choices.get(variable))
        .anyMatch(choice -> distance(with(choices, variable, choice)) == distance(choices));
  }

  private List<Integer> randomStart() {
    return variables.stream().map(variable -> random.nextInt(variable.likely)).toList();
  }

  private List<Integer> descend(List<Integer> start) {
    List<Integer> current = start;
    boolean triesAll = false;
    for (int idle = 0;
        idle < MOST_IDLE_SWEEPS && distance(current) > 0 && tried.size() < MOST_TRIALS; ) {
      int before = distance(current);
      for (int variable = 0; variable < variables.size() && distance(current) > 0; variable++) {
        Variable each = variables.get(variable);
        current = bestFor(current, variable, triesAll ? each.choices : each.likely);
      }
      current = triesAll ? bestForPairs(current) : current;
      triesAll = !triesAll;
      idle = distance(current) < before ? 0 : idle + 1;
    }
    return current;
  }

  /** Changes two numbers at once. If only their product matters, neither can improve alone. */
  private List<Integer> bestForPairs(List<Integer> start) {
    List<Integer> best = start;
    for (int first = 0; first < variables.size() && tried.size() < MOST_TRIALS; first++) {
      for (int second = 0; second < first && distance(best) > 0; second++) {
        best = bestForPair(best, first, second);
      }
    }
    return best;
  }

  private List<Integer> bestForPair(List<Integer> start, int first, int second) {
    List<Integer> best = start;
    for (int one : variables.get(first).neighbours(start.get(first))) {
      for (int other : variables.get(second).neighbours(start.get(second))) {
        List<Integer> moved = with(with(start, first, one), second, other);
        best = distance(moved) < distance(best) ? moved : best;
      }
    }
    return best;
  }

  /** Tries the first {@code count} choices of one variable, and its present one. */
  private List<Integer> bestFor(List<Integer> choices, int variable, int count) {
    List<List<Integer>> all =
        IntStream.range(0, variables.get(variable).choices)
            .filter(n -> n < count || n == choices.get(variable))
            .mapToObj(n -> with(choices, variable, n))
            .toList();
    int least = all.stream().mapToInt(this::distance).min().orElseThrow();
    List<List<Integer>> tied = all.stream().filter(each -> distance(each) == least).toList();
    return tied.get(random.nextInt(tied.size()));
  }

  /** Moves each variable to its earliest choice that is as good, until none moves. */
  private List<Integer> simplify(List<Integer> found) {
    List<Integer> current = found;
    for (List<Integer> before = List.of(); !current.equals(before); ) {
      before = current;
      for (int variable = 0; variable < variables.size(); variable++) {
        for (int choice = 0; choice < current.get(variable); choice++) {
          List<Integer> simpler = with(current, variable, choice);
          current = distance(simpler) <= distance(current) ? simpler : current;
        }
      }
    }
    return current;
  }

  private int distance(List<Integer> choices) {
    return tried.computeIfAbsent(choices, measure::applyAsInt);
  }

  private static List<Integer> with(List<Integer> choices, int variable, int choice) {
    List<Integer> changed = new ArrayList<>(choices);
    changed.set(variable, choice);
    return changed;
  }
}
