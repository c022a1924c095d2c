package dev.lowergen.runtime.cells;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.cells.Comparison.Operands;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Finds a {@link Comparison} by searching truth tables, so no identity between condition codes has
 * to be written down.
 *
 * <p>Two values are in one of a few relations, such as "equal" or "the first is a NaN". An {@code
 * Answer} has a bit for each relation in which a comparison is surely true, and one for each in
 * which it is surely false. A code that ignores NaNs has neither bit for those.
 */
final class ComparisonSearch {
  private static final int MOST_TESTS = 4;
  private static final CondCode[] CODES = CondCode.values();

  private static final int EQUAL = 0;
  private static final int GREATER = 1;
  private static final int LESS = -1;
  private static final int UNORDERED = 2;

  /**
   * For integers, {@code order} is the signed order and {@code second} the unsigned one. For
   * floats, {@code second} has a bit for each operand that is a NaN.
   */
  private record Relation(int order, int second) {}

  private static final List<Relation> INTEGERS =
      List.of(
          new Relation(EQUAL, EQUAL),
          new Relation(LESS, LESS),
          new Relation(LESS, GREATER),
          new Relation(GREATER, LESS),
          new Relation(GREATER, GREATER));
  private static final List<Relation> FLOATS =
      List.of(
          new Relation(EQUAL, 0),
          new Relation(LESS, 0),
          new Relation(GREATER, 0),
          new Relation(UNORDERED, 1),
          new Relation(UNORDERED, 2),
          new Relation(UNORDERED, 3));

  private record Answer(int whenTrue, int whenFalse) {
    @SuppressWarnings("ArgumentSelectionDefectChecker") // The swap is the point.
    Answer opposite() {
      return new Answer(whenFalse, whenTrue);
    }

    boolean settles(Answer wanted) {
      return (wanted.whenTrue & ~whenTrue) == 0 && (wanted.whenFalse & ~whenFalse) == 0;
    }
  }

  private record Found(Answer answer, Comparison way) {}

  private final boolean isFloat;
  private final Set<Answer> seen = new HashSet<>();

  ComparisonSearch(boolean isFloat) {
    this.isFloat = isFloat;
  }

  Optional<Comparison> find(CondCode code, Predicate<CondCode> available) {
    Answer wanted = answer(code, Operands.A_B);
    // At index n, the answers that take n + 1 tests and no fewer.
    List<List<Found>> levels = new ArrayList<>();
    while (levels.size() < MOST_TESTS) {
      List<Found> level = levels.isEmpty() ? tests(available) : joins(levels);
      for (int i = 0, plain = level.size(); i < level.size(); i++) {
        Found found = level.get(i);
        if (found.answer.settles(wanted)) {
          return Optional.of(found.way);
        } else if (i < plain) {
          add(level, found.answer.opposite(), new Comparison.Not(found.way));
        }
      }
      levels.add(level);
    }
    return Optional.empty();
  }

  private List<Found> tests(Predicate<CondCode> available) {
    List<Found> level = new ArrayList<>();
    for (Operands operands :
        isFloat ? List.of(Operands.values()) : List.of(Operands.A_B, Operands.B_A)) {
      for (CondCode code : CODES) {
        if (code.constantAnswer().isEmpty()
            && (isFloat || code.appliesToIntegers())
            && available.test(code)) {
          add(level, answer(code, operands), new Comparison.Test(code, operands));
        }
      }
    }
    return level;
  }

  private List<Found> joins(List<List<Found>> levels) {
    List<Found> level = new ArrayList<>();
    for (int i = 0; i <= (levels.size() - 1) / 2; i++) {
      for (Found left : levels.get(i)) {
        for (Found right : levels.get(levels.size() - 1 - i)) {
          Answer a = left.answer;
          Answer b = right.answer;
          add(
              level,
              new Answer(a.whenTrue | b.whenTrue, a.whenFalse & b.whenFalse),
              new Comparison.Both(ISD.OR, left.way, right.way));
          add(
              level,
              new Answer(a.whenTrue & b.whenTrue, a.whenFalse | b.whenFalse),
              new Comparison.Both(ISD.AND, left.way, right.way));
        }
      }
    }
    return level;
  }

  private void add(List<Found> level, Answer answer, Comparison way) {
    if (seen.add(answer)) {
      level.add(new Found(answer, way));
    }
  }

  private Answer answer(CondCode code, Operands operands) {
    List<Relation> relations = isFloat ? FLOATS : INTEGERS;
    int whenTrue = 0;
    int whenFalse = 0;
    for (int i = 0; i < relations.size(); i++) {
      int order = orderSeen(relations.get(i), code, operands);
      if (order != UNORDERED || code.answerForNaN().isPresent()) {
        boolean holds = order == UNORDERED ? code.answerForNaN().get() : code.holdsFor(order);
        whenTrue |= holds ? 1 << i : 0;
        whenFalse |= holds ? 0 : 1 << i;
      }
    }
    return new Answer(whenTrue, whenFalse);
  }

  private int orderSeen(Relation relation, CondCode code, Operands operands) {
    int order = !isFloat && code.isUnsigned() ? relation.second : relation.order;
    return switch (operands) {
      case A_B -> order;
      case B_A -> order == UNORDERED ? order : -order;
      case A_A -> (relation.second & 1) != 0 ? UNORDERED : EQUAL;
      case B_B -> (relation.second & 2) != 0 ? UNORDERED : EQUAL;
    };
  }
}
