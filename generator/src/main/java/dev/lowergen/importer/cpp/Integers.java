package dev.lowergen.importer.cpp;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.importer.cpp.Sort.Int;
import dev.lowergen.importer.cpp.Term.Level;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * C++'s integer arithmetic in a spec's 64 signed bits. Each term has bounds, and a value is cut to
 * its C++ width only where they show that it might not fit.
 */
final class Integers {
  private Integers() {}

  static Optional<Term> literal(String spelling) {
    String text = spelling.replace("'", "").toLowerCase(Locale.ROOT);
    int end = text.length();
    while (end > 0 && "ul".indexOf(text.charAt(end - 1)) >= 0) {
      end--;
    }
    String suffix = text.substring(end);
    int radix =
        text.startsWith("0x") ? 16 : text.startsWith("0b") ? 2 : text.startsWith("0") ? 8 : 10;
    try {
      long value = Long.parseLong(text.substring(radix == 16 || radix == 2 ? 2 : 0, end), radix);
      boolean unsigned =
          suffix.contains("u") || (radix != 10 && value >> 31 == 1 && !suffix.contains("l"));
      boolean wide = suffix.contains("l") || value > (unsigned ? Int.UNSIGNED : Int.INT).most();
      return Optional.of(Term.number(value, new Int(wide ? 64 : 32, !unsigned, true)));
    } catch (NumberFormatException notAnInteger) {
      return Optional.empty();
    }
  }

  /** An operator's result on two constants, unless it has none in 64 bits. */
  static Optional<Long> compute(String operator, long a, long b) {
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

  static boolean fits(Term number, Int type) {
    return number.least() >= type.least() && number.most() <= type.most();
  }

  static Term convert(Term number, Int type) {
    if (fits(number, type)) {
      return number.as(type);
    }
    int unused = Long.SIZE - type.bits();
    if (number.isConstant() && unused > 0) {
      long high = number.least() << unused;
      return Term.number(type.signed() ? high >> unused : high >>> unused, type)
          .needing(number.needs());
    }
    Term bits = Term.number(type.bits(), Int.INT);
    return Term.call(type.signed() ? "!sext" : "!zext", type, List.of(number, bits));
  }

  /** The type that C++ brings two operands to. */
  static Int common(Term left, Term right) {
    Int a = promoted(left);
    Int b = promoted(right);
    boolean signed =
        a.bits() == b.bits() ? a.signed() && b.signed() : (a.bits() > b.bits() ? a : b).signed();
    // Beside an unsigned operand that is as wide, the other's signedness makes no difference.
    return new Int(Math.max(a.bits(), b.bits()), signed, !signed || (a.known() && b.known()));
  }

  static Int promoted(Term number) {
    Int type = (Int) number.sort();
    return type.bits() < Int.INT.bits() ? Int.INT : type.named("");
  }

  /** Whether the result would depend on a signedness that is not known. */
  static boolean isInDoubt(Int type, Term... numbers) {
    return !type.known() && Stream.of(numbers).anyMatch(number -> number.least() < 0);
  }

  static Term doubt(Span span, Term... parts) {
    return Term.problem(
        span,
        "this may be negative, and whether an operand is unsigned is not known",
        List.of(parts));
  }

  /** Both operands are integers. */
  static Term binary(String operator, Term first, Term second, Span span) {
    boolean isShift = operator.equals("<<") || operator.equals(">>");
    Int type = isShift ? promoted(first) : common(first, second);
    Term left = convert(first, type);
    // C++ leaves a longer shift undefined.
    Term right =
        isShift
            ? second.between(Math.max(0, second.least()), Math.min(type.bits() - 1, second.most()))
            : convert(second, type);
    Term result =
        switch (operator) {
          case "+", "-" -> Term.infix(left, operator, right, Level.SUM, type);
          case "*", "/", "%" -> Term.infix(left, operator, right, Level.PRODUCT, type);
          case "<<" -> Term.call("!shl", type, List.of(left, right));
          case ">>" -> Term.call("!sra", type, List.of(left, right));
          case "&" -> Term.call("!and", type, List.of(left, right));
          case "|" -> Term.call("!or", type, List.of(left, right));
          default -> Term.call("!xor", type, List.of(left, right));
        };
    List<Optional<Long>> extremes = extremes(operator, left, right, type);
    if (operator.equals("<<") && extremes.contains(Optional.<Long>empty())) {
      return Term.problem(span, "this shift may not fit in 63 bits", List.of(result));
    }
    // A sum or product past 64 bits is an error in the spec, and so needs no care here.
    long least =
        extremes.stream()
            .mapToLong(
                e ->
                    e.orElse(
                        Math.min(0, Math.min(left.least(), right.least())) < 0
                            ? Long.MIN_VALUE
                            : 0))
            .min()
            .orElseThrow();
    long most = extremes.stream().mapToLong(e -> e.orElse(Long.MAX_VALUE)).max().orElseThrow();
    Term bounded = result.between(least, most);
    if (isInDoubt(type, left, right, bounded)) {
      return doubt(span, result);
    }
    // Signed overflow is undefined, but a shift into the sign bit is not.
    return type.signed() && !isShift
        ? result.between(Math.max(least, type.least()), Math.min(most, type.most()))
        : convert(bounded, type);
  }

  /** Values among which are the least and the most that an operation can give. */
  private static List<Optional<Long>> extremes(String operator, Term a, Term b, Int type) {
    boolean exact = a.least() == a.most() && b.least() == b.most();
    if (exact
        || List.of("+", "-", "*", "<<", ">>").contains(operator)
        || (operator.equals("/") && b.least() > 0)) {
      return List.of(
          compute(operator, a.least(), b.least()),
          compute(operator, a.least(), b.most()),
          compute(operator, a.most(), b.least()),
          compute(operator, a.most(), b.most()));
    }
    boolean natural = a.least() >= 0 && b.least() >= 0;
    boolean shrinks = natural && List.of("/", "%", "&").contains(operator);
    return List.of(
        Optional.of(natural ? 0 : type.least()), Optional.of(shrinks ? a.most() : type.most()));
  }

  /** {@code -} or {@code ~} of an integer. */
  static Term negate(String operator, Term number, Span span) {
    Int type = promoted(number);
    long offset = operator.equals("~") ? -1 : 0;
    Term result =
        (offset == 0
                ? Term.of("-" + number.at(Level.PRIMARY), Level.UNARY, type, List.of(number))
                : Term.call("!xor", type, List.of(number, Term.number(-1, Int.INT))))
            .between(offset - number.most(), offset - Math.max(number.least(), -type.most()));
    return isInDoubt(type, result) ? doubt(span, number) : convert(result, type);
  }
}
