package dev.lowergen.importer.cpp.parse;

import java.util.Optional;

/** C++'s binary operators on constants, by their spellings. */
public final class ConstantOperators {
  private ConstantOperators() {}

  /** An operator's result on two constants, unless it has none in 64 bits. */
  public static Optional<Long> compute(String operator, long a, long b) {
    try {
      return Optional.ofNullable(
          switch (operator) {
            case "+" -> Math.addExact(a, b);
            case "-" -> Math.subtractExact(a, b);
            case "*" -> Math.multiplyExact(a, b);
            case "/" -> a / b;
            case "%" -> a % b;
            case "<<" -> b < 0 || b > 62 ? null : Long.valueOf(Math.multiplyExact(a, 1L << b));
            case ">>" -> b < 0 || b > 63 ? null : Long.valueOf(a >> b);
            case "&" -> a & b;
            case "|" -> a | b;
            case "^" -> a ^ b;
            default -> holds(operator, a, b) ? 1L : 0L;
          });
    } catch (ArithmeticException none) {
      return Optional.empty();
    }
  }

  private static boolean holds(String operator, long a, long b) {
    return switch (operator) {
      case "==" -> a == b;
      case "!=" -> a != b;
      case "<" -> a < b;
      case "<=" -> a <= b;
      case ">" -> a > b;
      case ">=" -> a >= b;
      case "&&" -> a != 0 && b != 0;
      default -> a != 0 || b != 0;
    };
  }
}
