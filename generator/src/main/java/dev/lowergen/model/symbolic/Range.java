package dev.lowergen.model.symbolic;

import dev.lowergen.model.rewrite.Formula;
import dev.lowergen.model.rewrite.Operator;
import dev.lowergen.runtime.rewrite.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongBinaryOperator;

/** Bounds on a signed number of 64 bits. */
record Range(long least, long most) {
  static final Range ANY = new Range(Long.MIN_VALUE, Long.MAX_VALUE);
  static final Range TRUTH = new Range(0, 1);

  static Range of(long number) {
    return new Range(number, number);
  }

  /** Those of an integer with so many bits. */
  static Range signed(long bits) {
    return bits >= Long.SIZE ? ANY : new Range(-1L << (bits - 1), ~(-1L << (bits - 1)));
  }

  /** Bounds on a formula, from those on its unknowns. They are exact if these are. */
  static Range of(Formula formula, Function<Formula, Range> unknowns) {
    if (formula instanceof Formula.Literal literal) {
      return of(literal.value());
    }
    if (!(formula instanceof Formula.Apply apply)) {
      return unknowns.apply(formula);
    }
    List<Range> operands = new ArrayList<>(3);
    boolean areExact = true;
    for (Formula operand : apply.operands()) {
      Range range = of(operand, unknowns);
      operands.add(range);
      areExact &= range.isExact();
    }
    if (areExact) {
      return of(apply.operator().apply(i -> operands.get(i).least));
    }
    try {
      return of(apply.operator(), operands);
    } catch (ArithmeticException wrapsAround) {
      return ANY;
    }
  }

  private static Range of(Operator operator, List<Range> operands) {
    Range a = operands.get(0);
    Range b = operands.get(Math.min(1, operands.size() - 1));
    return switch (operator) {
      case ADD -> a.atCorners(b, Math::addExact);
      case SUBTRACT -> a.atCorners(b, Math::subtractExact);
      case NEGATE -> of(0).atCorners(a, Math::subtractExact);
      case MULTIPLY -> a.atCorners(b, Math::multiplyExact);
      case DIVIDE -> b.least > 0 ? a.atCorners(b, Numbers::divide) : ANY;
      case REMAINDER -> b.least > 0 ? new Range(a.least < 0 ? 1 - b.most : 0, b.most - 1) : ANY;
      case SHIFT_LEFT ->
          b.least >= 0 && b.most < Long.SIZE - 1
              ? a.atCorners(b, (x, places) -> Math.multiplyExact(x, 1L << places))
              : ANY;
      case SHIFT_RIGHT -> b.isExact() ? a.atCorners(b, (x, places) -> x >> places) : ANY;
      case AND -> b.least >= 0 ? new Range(0, b.most) : a.least >= 0 ? new Range(0, a.most) : ANY;
      case OR, XOR ->
          a.least >= 0 && b.least >= 0
              ? new Range(0, (Long.highestOneBit(a.most | b.most) << 1) - 1)
              : ANY;
      case SIGN_EXTEND -> a.extended(b, true);
      case ZERO_EXTEND -> a.extended(b, false);
      case LOG_TWO -> a.least > 0 ? a.atCorners(a, (x, same) -> Numbers.logTwo(x)) : ANY;
      case TRAILING_ZEROS -> new Range(0, Long.SIZE);
      case IF -> a.isTrue() ? b : a.isFalse() ? operands.get(2) : b.with(operands.get(2));
      case IS_POWER_OF_2 -> TRUTH;
      case NOT -> truth(a.isFalse(), a.isTrue());
      case BOTH -> truth(a.isTrue() && b.isTrue(), a.isFalse() || b.isFalse());
      case EITHER -> truth(a.isTrue() || b.isTrue(), a.isFalse() && b.isFalse());
      case EQUAL -> truth(false, a.most < b.least || b.most < a.least);
      case NOT_EQUAL -> truth(a.most < b.least || b.most < a.least, false);
      case LESS -> truth(a.most < b.least, a.least >= b.most);
      case LESS_OR_EQUAL -> truth(a.most <= b.least, a.least > b.most);
      case GREATER -> truth(a.least > b.most, a.most <= b.least);
      case GREATER_OR_EQUAL -> truth(a.least >= b.most, a.most < b.least);
    };
  }

  boolean isExact() {
    return least == most;
  }

  boolean isTrue() {
    return least > 0 || most < 0;
  }

  boolean isFalse() {
    return least == 0 && most == 0;
  }

  private static Range truth(boolean isTrue, boolean isFalse) {
    return isTrue ? of(1) : isFalse ? of(0) : TRUTH;
  }

  private Range with(Range other) {
    return new Range(Math.min(least, other.least), Math.max(most, other.most));
  }

  /** For a function that only rises or only falls with each operand. */
  private Range atCorners(Range other, LongBinaryOperator function) {
    return of(function.applyAsLong(least, other.least))
        .with(of(function.applyAsLong(least, other.most)))
        .with(of(function.applyAsLong(most, other.least)))
        .with(of(function.applyAsLong(most, other.most)));
  }

  private Range extended(Range width, boolean isSigned) {
    long bits = width.least;
    if (!width.isExact() || bits < 1) {
      return ANY;
    } else if (bits >= Long.SIZE) {
      return this;
    }
    LongBinaryOperator extend = isSigned ? Numbers::signExtend : Numbers::zeroExtend;
    Range ends = new Range(extend.applyAsLong(least, bits), extend.applyAsLong(most, bits));
    boolean wraps = ends.least > ends.most || ends.most - ends.least != most - least;
    return !wraps ? ends : isSigned ? signed(bits) : new Range(0, ~(-1L << bits));
  }
}
