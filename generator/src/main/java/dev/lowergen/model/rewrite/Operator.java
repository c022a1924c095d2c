package dev.lowergen.model.rewrite;

import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.rewrite.Numbers;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/** The operators of a {@link Formula}. They wrap around, and none fails, whatever was matched. */
public enum Operator {
  ADD(2, "+", "!add"),
  SUBTRACT(2, "-", "!sub"),
  NEGATE(1, "-"),
  MULTIPLY(2, "*", "!mul"),
  DIVIDE(2, "/", "!div"),
  REMAINDER(2, "%"),
  SHIFT_LEFT(2, "!shl"),
  SHIFT_RIGHT(2, "!sra"),
  AND(2, "!and"),
  OR(2, "!or"),
  XOR(2, "!xor"),
  SIGN_EXTEND(2, "!sext"),
  ZERO_EXTEND(2, "!zext"),
  LOG_TWO(1, "!logtwo"),
  TRAILING_ZEROS(1, "trailingZeros"),
  IF(3, "!if"),
  IS_POWER_OF_2(1, "isPowerOf2"),
  NOT(1, "!", "!not"),
  BOTH(2, "&&"),
  EITHER(2, "||"),
  EQUAL(2, "==", "!eq"),
  NOT_EQUAL(2, "!=", "!ne"),
  LESS(2, "<", "!lt"),
  LESS_OR_EQUAL(2, "<=", "!le"),
  GREATER(2, ">", "!gt"),
  GREATER_OR_EQUAL(2, ">=", "!ge");

  private final int arity;
  private final String spelling;
  private final String otherSpelling;

  Operator(int arity, String spelling) {
    this(arity, spelling, spelling);
  }

  Operator(int arity, String spelling, String otherSpelling) {
    this.arity = arity;
    this.spelling = spelling;
    this.otherSpelling = otherSpelling;
  }

  /** The operator that a spec spells so, and that takes so many operands. */
  public static Optional<Operator> find(String word, int arity) {
    return Stream.of(values())
        .filter(
            one ->
                one.arity == arity && (one.spelling.equals(word) || one.otherSpelling.equals(word)))
        .findFirst();
  }

  public int arity() {
    return arity;
  }

  public boolean givesTruth() {
    return switch (this) {
      case IS_POWER_OF_2,
          NOT,
          BOTH,
          EITHER,
          EQUAL,
          NOT_EQUAL,
          LESS,
          LESS_OR_EQUAL,
          GREATER,
          GREATER_OR_EQUAL ->
          true;
      case ADD,
          SUBTRACT,
          NEGATE,
          MULTIPLY,
          DIVIDE,
          REMAINDER,
          SHIFT_LEFT,
          SHIFT_RIGHT,
          AND,
          OR,
          XOR,
          SIGN_EXTEND,
          ZERO_EXTEND,
          LOG_TWO,
          TRAILING_ZEROS,
          IF ->
          false;
    };
  }

  /** Computes it from its operands by position, and asks only for those that it needs. */
  public long apply(IntToLongFunction operands) {
    long a = operands.applyAsLong(0);
    LongSupplier b = () -> operands.applyAsLong(1);
    return switch (this) {
      case ADD -> a + b.getAsLong();
      case SUBTRACT -> a - b.getAsLong();
      case NEGATE -> -a;
      case MULTIPLY -> a * b.getAsLong();
      case DIVIDE -> Numbers.divide(a, b.getAsLong());
      case REMAINDER -> Numbers.remainder(a, b.getAsLong());
      case SHIFT_LEFT -> a << b.getAsLong();
      case SHIFT_RIGHT -> a >> b.getAsLong();
      case AND -> a & b.getAsLong();
      case OR -> a | b.getAsLong();
      case XOR -> a ^ b.getAsLong();
      case SIGN_EXTEND -> Numbers.signExtend(a, b.getAsLong());
      case ZERO_EXTEND -> Numbers.zeroExtend(a, b.getAsLong());
      case LOG_TWO -> Numbers.logTwo(a);
      case TRAILING_ZEROS -> Long.numberOfTrailingZeros(a);
      case IF -> operands.applyAsLong(a != 0 ? 1 : 2);
      case IS_POWER_OF_2 -> bit(Numbers.isPowerOf2(a));
      case NOT -> bit(a == 0);
      case BOTH -> bit(a != 0 && b.getAsLong() != 0);
      case EITHER -> bit(a != 0 || b.getAsLong() != 0);
      case EQUAL -> bit(a == b.getAsLong());
      case NOT_EQUAL -> bit(a != b.getAsLong());
      case LESS -> bit(a < b.getAsLong());
      case LESS_OR_EQUAL -> bit(a <= b.getAsLong());
      case GREATER -> bit(a > b.getAsLong());
      case GREATER_OR_EQUAL -> bit(a >= b.getAsLong());
    };
  }

  private static long bit(boolean holds) {
    return holds ? 1 : 0;
  }

  /** As a spec would write it. */
  String spell(List<Formula> operands) {
    if (!isSymbol()) {
      return operands.stream().map(Formula::toString).collect(joining(", ", spelling + "(", ")"));
    }
    return operands.stream()
        .map(operand -> needsParentheses(operand) ? "(" + operand + ")" : operand.toString())
        .collect(joining(" " + spelling + " ", arity == 1 ? spelling : "", ""));
  }

  private boolean needsParentheses(Formula operand) {
    return operand instanceof Formula.Apply inner
        && inner.operator().isSymbol()
        && inner.operator().arity > 1
        && (this != BOTH || inner.operator() == EITHER);
  }

  private boolean isSymbol() {
    return spelling.length() <= 2;
  }
}
