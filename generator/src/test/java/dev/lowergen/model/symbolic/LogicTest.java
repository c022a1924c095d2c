package dev.lowergen.model.symbolic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.model.rewrite.Formula;
import dev.lowergen.model.rewrite.Operator;
import dev.lowergen.model.rewrite.Restriction;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Trying every value judges what {@link Logic} says of random conditions. */
class LogicTest {
  private static final List<Formula> UNKNOWNS =
      List.of(new Formula.Matched("a", false), new Formula.Matched("b", false));
  private static final List<Long> NUMBERS =
      List.of(0L, 1L, 2L, 3L, 4L, 7L, 12L, -1L, -5L, 63L, 64L, Long.MAX_VALUE, Long.MIN_VALUE);
  private static final int BOUND = 9;

  private static Formula random(Random random, int depth) {
    if (depth == 0 || random.nextInt(5) == 0) {
      return random.nextBoolean()
          ? UNKNOWNS.get(random.nextInt(UNKNOWNS.size()))
          : new Formula.Literal(NUMBERS.get(random.nextInt(NUMBERS.size())));
    }
    Operator operator = Operator.values()[random.nextInt(Operator.values().length)];
    List<Formula> operands = new ArrayList<>();
    while (operands.size() < operator.arity()) {
      boolean repeats = !operands.isEmpty() && random.nextInt(6) == 0;
      operands.add(repeats ? Logic.not(operands.get(0)) : random(random, depth - 1));
    }
    return Formula.apply(operator, operands);
  }

  private static long compute(Formula formula, long a, long b) {
    if (formula instanceof Formula.Apply apply) {
      return apply.operator().apply(i -> compute(apply.operands().get(i), a, b));
    }
    return formula instanceof Formula.Literal literal
        ? literal.value()
        : formula.equals(UNKNOWNS.get(0)) ? a : b;
  }

  @Test
  void isNeverWrongAndSeldomUnsure() {
    Random random = new Random(15);
    int unsure = 0;
    for (int i = 0; i < 4000; i++) {
      Formula tested = random(random, 4);
      Formula condition =
          Logic.all(
              List.of(
                  Restriction.range(-BOUND, BOUND)
                      .asCondition(UNKNOWNS.get(0), Restriction.CONSTANT),
                  Restriction.range(-BOUND, BOUND)
                      .asCondition(UNKNOWNS.get(1), Restriction.CONSTANT),
                  tested));
      boolean canHold =
          LongStream.rangeClosed(-BOUND, BOUND)
              .anyMatch(
                  a ->
                      LongStream.rangeClosed(-BOUND, BOUND)
                          .anyMatch(b -> compute(tested, a, b) != 0));
      assertThat(canHold ? Logic.isImpossible(condition) : Logic.isPossible(condition))
          .as("%s", tested)
          .isFalse();
      unsure += Logic.isPossible(condition) || Logic.isImpossible(condition) ? 0 : 1;
    }
    assertThat(unsure).isLessThan(80);
  }
}
