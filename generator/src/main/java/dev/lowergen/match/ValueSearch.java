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
 * Finds a choice for each of some variables that makes a distance least, by changing one at a time.
 * A change that makes no difference is kept half the time. That is how the search gets into {@code
 * if (a && b)}, where neither helps alone. The same problem always gets the same answer.
 */
final class ValueSearch {
  /**
   * One variable, of whose choices the earlier are preferred.
   *
   * @param likely how many choices are tried in every sweep; the others are in every second one
   * @param rising the choices that are numbers, from the least to the greatest
   */
  record Variable(int likely, int choices, List<Integer> rising) {
    /** The numbers that are next to a choice. */
    List<Integer> around(int choice) {
      int at = rising.indexOf(choice);
      return at < 0
          ? List.of()
          : rising.subList(Math.max(0, at - REACH), Math.min(rising.size(), at + REACH + 1));
    }
  }

  /** The distance of choices that cannot be judged. */
  static final int INVALID = Integer.MAX_VALUE;

  /** How many sweeps in a row may bring no gain. */
  private static final int PATIENCE = 4;

  private static final int REACH = 2;
  private static final int STARTS = 3;

  /** A problem that has taken this many trials is too large to start afresh. */
  private static final int TRIALS_FOR_STARTS = 600;

  private static final int MOST_TRIALS = 5_000;

  private final List<Variable> variables;
  private final ToIntFunction<List<Integer>> measure;
  private final Map<List<Integer>, Integer> known = new HashMap<>();
  private final Random random = new Random(0);

  ValueSearch(List<Variable> variables, ToIntFunction<List<Integer>> measure) {
    this.variables = variables;
    this.measure = measure;
  }

  List<Integer> best() {
    List<Integer> best = descend(Collections.nCopies(variables.size(), 0));
    for (int start = 1;
        start < STARTS && known.size() < TRIALS_FOR_STARTS && distance(best) > 0;
        start++) {
      List<Integer> found = descend(randomStart());
      best = distance(found) < distance(best) ? found : best;
    }
    return simplest(best);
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
    boolean isWide = false;
    for (int idle = 0; idle < PATIENCE && distance(current) > 0 && known.size() < MOST_TRIALS; ) {
      int before = distance(current);
      for (int variable = 0; variable < variables.size() && distance(current) > 0; variable++) {
        Variable counts = variables.get(variable);
        current = bestFor(current, variable, isWide ? counts.choices : counts.likely);
      }
      current = isWide ? bestForPairs(current) : current;
      isWide = !isWide;
      idle = distance(current) < before ? 0 : idle + 1;
    }
    return current;
  }

  /** Where the product of two numbers counts, one has to rise as the other falls. */
  private List<Integer> bestForPairs(List<Integer> start) {
    List<Integer> best = start;
    for (int first = 0; first < variables.size() && known.size() < MOST_TRIALS; first++) {
      for (int second = 0; second < first && distance(best) > 0; second++) {
        best = bestForPair(best, first, second);
      }
    }
    return best;
  }

  private List<Integer> bestForPair(List<Integer> start, int first, int second) {
    List<Integer> best = start;
    for (int one : variables.get(first).around(start.get(first))) {
      for (int other : variables.get(second).around(start.get(second))) {
        List<Integer> moved = with(with(start, first, one), second, other);
        best = distance(moved) < distance(best) ? moved : best;
      }
    }
    return best;
  }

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

  /** Goes back to the earliest choices that are as good. One may free another, so it repeats. */
  private List<Integer> simplest(List<Integer> found) {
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
    return known.computeIfAbsent(choices, measure::applyAsInt);
  }

  private static List<Integer> with(List<Integer> choices, int variable, int choice) {
    List<Integer> changed = new ArrayList<>(choices);
    changed.set(variable, choice);
    return changed;
  }
}
