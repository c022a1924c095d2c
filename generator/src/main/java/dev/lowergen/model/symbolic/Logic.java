package dev.lowergen.model.symbolic;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.lowergen.model.rewrite.Formula;
import dev.lowergen.model.rewrite.Operator;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/**
 * Builds conditions, and tells whether they can hold. The unknowns are the matched constants, the
 * facts about values and the answers of predicates.
 *
 * <p>It halves the unknowns' ranges until {@link Range} can tell, and gives up after a fixed number
 * of steps. So a condition may be neither {@link #isPossible} nor {@link #isImpossible}.
 */
public final class Logic {

  private static final int MOST_STEPS = 400;

  /** Each step computes the whole condition, so a large one gets fewer. */
  private static final int MOST_PARTS_COMPUTED = 20_000;

  private enum Answer {
    YES,
    NO,
    UNKNOWN
  }

  private final Map<Formula, Range> ranges = new LinkedHashMap<>();

  /** The numbers at which some test is likely to change its answer. */
  private final TreeSet<Long> borders = new TreeSet<>(List.of(0L));

  private int stepsLeft;

  private Logic(Formula condition) {
    List<Formula> parts = condition.parts().toList();
    parts.forEach(this::meet);
    stepsLeft = Math.min(MOST_STEPS, MOST_PARTS_COMPUTED / parts.size());
  }

  public static boolean isPossible(Formula condition) {
    return new Logic(condition).search(condition) == Answer.YES;
  }

  public static boolean isImpossible(Formula condition) {
    return new Logic(condition).byCases(condition) == Answer.NO;
  }

  public static boolean implies(Formula known, Formula wanted) {
    return wanted.isAlways()
        || (!wanted.isNever() && isImpossible(Formula.both(known, not(wanted))));
  }

  public static Formula not(Formula condition) {
    return apply(Operator.NOT, condition);
  }

  public static Formula all(List<Formula> conditions) {
    return join(Operator.BOTH, Formula.always(), conditions);
  }

  public static Formula any(List<Formula> conditions) {
    return join(Operator.EITHER, Formula.never(), conditions);
  }

  /** The tree is balanced, so that thousands of conditions do not exhaust the stack. */
  private static Formula join(Operator operator, Formula ofNone, List<Formula> conditions) {
    int half = conditions.size() / 2;
    return half == 0
        ? conditions.stream().findFirst().orElse(ofNone)
        : apply(
            operator,
            join(operator, ofNone, conditions.subList(0, half)),
            join(operator, ofNone, conditions.subList(half, conditions.size())));
  }

  /** The predicates that it asks. */
  public static Set<Formula> calls(Formula condition) {
    return condition.parts().filter(Formula.Call.class::isInstance).collect(toSet());
  }

  static Formula apply(Operator operator, Formula... operands) {
    return Formula.apply(operator, List.of(operands));
  }

  /** Puts another formula in the place of each part for which there is one. */
  public static Formula replace(Formula formula, Function<Formula, Optional<Formula>> other) {
    return other
        .apply(formula)
        .orElseGet(
            () ->
                formula instanceof Formula.Apply apply
                    ? Formula.apply(
                        apply.operator(),
                        apply.operands().stream().map(one -> replace(one, other)).toList())
                    : formula);
  }

  private void meet(Formula part) {
    if (part instanceof Formula.Literal literal) {
      borders.add(literal.value());
      borders.add(literal.value() + 1);
    } else if (part instanceof Formula.Matched) {
      ranges.put(part, Range.ANY);
    } else if (!(part instanceof Formula.Apply)) {
      ranges.put(part, part.isTruth() ? Range.TRUTH : new Range(0, Integer.MAX_VALUE));
    }
  }

  /**
   * Tries both answers of a test that occurs twice, such as {@code isPowerOf2($c)}, of which ranges
   * say little.
   */
  private Answer byCases(Formula condition) {
    Set<Formula> seen = new HashSet<>();
    Optional<Formula> repeated =
        condition.parts().filter(part -> isTest(part) && !seen.add(part)).findFirst();
    if (repeated.isEmpty() || stepsLeft <= 0) {
      return search(condition);
    }
    stepsLeft--;
    Formula test = repeated.get();
    for (Formula answer : List.of(Formula.always(), Formula.never())) {
      Formula rest = replace(condition, part -> Optional.of(answer).filter(a -> part.equals(test)));
      if (byCases(Formula.both(answer.isNever() ? not(test) : test, rest)) != Answer.NO) {
        return Answer.UNKNOWN;
      }
    }
    return Answer.NO;
  }

  /** A plain constant against a literal is left to the ranges. */
  private static boolean isTest(Formula part) {
    return part instanceof Formula.Apply apply
        && apply.isTruth()
        && apply.operands().stream().noneMatch(Formula::isTruth)
        && !(apply.operands().get(0) instanceof Formula.Matched
            && apply.operands().get(apply.operands().size() - 1) instanceof Formula.Literal);
  }

  private Answer search(Formula condition) {
    Range value = Range.of(condition, unknown -> requireNonNull(ranges.get(unknown)));
    if (value.isTrue() || value.isFalse()) {
      return value.isTrue() ? Answer.YES : Answer.NO;
    } else if (--stepsLeft < 0) {
      return Answer.UNKNOWN;
    }
    Formula unknown =
        ranges.keySet().stream()
            .filter(one -> !requireNonNull(ranges.get(one)).isExact())
            .max(Comparator.comparing(one -> hasBorder(requireNonNull(ranges.get(one)))))
            .orElseThrow();
    Range whole = requireNonNull(ranges.get(unknown));
    Answer answer = Answer.NO;
    for (Range half : halves(whole)) {
      ranges.put(unknown, half);
      answer = answer == Answer.NO ? search(condition) : answer;
    }
    ranges.put(unknown, whole);
    return answer;
  }

  private boolean hasBorder(Range range) {
    return !bordersIn(range).isEmpty();
  }

  private Set<Long> bordersIn(Range range) {
    return borders.subSet(range.least(), false, range.most(), true);
  }

  /** The half that is nearer to zero comes first. */
  private List<Range> halves(Range whole) {
    List<Long> inside = List.copyOf(bordersIn(whole));
    long border =
        inside.contains(0L)
            ? 0
            : inside.isEmpty()
                ? whole.least() + ((whole.most() - whole.least()) >>> 1) + 1
                : inside.get(inside.size() / 2);
    Range below = new Range(whole.least(), border - 1);
    Range above = new Range(border, whole.most());
    return border > 0 ? List.of(below, above) : List.of(above, below);
  }
}
