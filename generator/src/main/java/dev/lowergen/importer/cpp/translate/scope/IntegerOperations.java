package dev.lowergen.importer.cpp.translate.scope;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.importer.cpp.draft.ExprKind.CppInt;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.draft.SpecExpr.Precedence;
import dev.lowergen.importer.cpp.parse.ConstantOperators;
import dev.lowergen.importer.cpp.parse.IntegerLiteral;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * C++'s integer arithmetic in a spec's 64 signed bits. Each expression has bounds, and a value is
 * cut to its C++ width only where they show that it might not fit.
 */
public final class IntegerOperations {
  private IntegerOperations() {}

  public static Optional<SpecExpr> literal(String spelling) {
    return IntegerLiteral.parse(spelling)
        .map(
            literal ->
                SpecExpr.number(
                    literal.value(),
                    new CppInt(literal.isWide() ? 64 : 32, !literal.isUnsigned(), true)));
  }

  public static boolean fits(SpecExpr number, CppInt type) {
    return number.least() >= type.least() && number.most() <= type.most();
  }

  static SpecExpr convert(SpecExpr number, CppInt type) {
    if (fits(number, type)) {
      return number.as(type);
    }
    int unused = Long.SIZE - type.bits();
    if (number.isConstant() && unused > 0) {
      long high = number.least() << unused;
      return SpecExpr.number(type.signed() ? high >> unused : high >>> unused, type)
          .dependingOn(number.dependencies());
    }
    SpecExpr bits = SpecExpr.number(type.bits(), CppInt.INT);
    return SpecExpr.call(type.signed() ? "!sext" : "!zext", type, List.of(number, bits));
  }

  /** The type that C++ brings two operands to. */
  public static CppInt common(SpecExpr left, SpecExpr right) {
    CppInt a = promoted(left);
    CppInt b = promoted(right);
    boolean signed =
        a.bits() == b.bits() ? a.signed() && b.signed() : (a.bits() > b.bits() ? a : b).signed();
    // Beside an unsigned operand that is as wide, the other's signedness makes no difference.
    return new CppInt(Math.max(a.bits(), b.bits()), signed, !signed || (a.known() && b.known()));
  }

  public static CppInt promoted(SpecExpr number) {
    CppInt type = (CppInt) number.kind();
    return type.bits() < CppInt.INT.bits() ? CppInt.INT : type.named("");
  }

  /** Whether the result would depend on a signedness that is not known. */
  public static boolean isInDoubt(CppInt type, SpecExpr... numbers) {
    return !type.known() && Stream.of(numbers).anyMatch(number -> number.least() < 0);
  }

  public static SpecExpr doubt(Span span, SpecExpr... parts) {
    return SpecExpr.problem(
        span,
        "this may be negative, and whether an operand is unsigned is not known",
        List.of(parts));
  }

  /** Both operands are integers. */
  public static SpecExpr binary(String operator, SpecExpr first, SpecExpr second, Span span) {
    boolean isShift = operator.equals("<<") || operator.equals(">>");
    CppInt type = isShift ? promoted(first) : common(first, second);
    SpecExpr left = convert(first, type);
    // C++ leaves a longer shift undefined.
    SpecExpr right =
        isShift
            ? second.withBounds(
                Math.max(0, second.least()), Math.min(type.bits() - 1, second.most()))
            : convert(second, type);
    SpecExpr result =
        switch (operator) {
          case "+", "-" -> SpecExpr.infix(left, operator, right, Precedence.SUM, type);
          case "*", "/", "%" -> SpecExpr.infix(left, operator, right, Precedence.PRODUCT, type);
          case "<<" -> SpecExpr.call("!shl", type, List.of(left, right));
          case ">>" -> SpecExpr.call("!sra", type, List.of(left, right));
          case "&" -> SpecExpr.call("!and", type, List.of(left, right));
          case "|" -> SpecExpr.call("!or", type, List.of(left, right));
          default -> SpecExpr.call("!xor", type, List.of(left, right));
        };
    List<Optional<Long>> extremes = extremes(operator, left, right, type);
    if (operator.equals("<<") && extremes.contains(Optional.<Long>empty())) {
      return SpecExpr.problem(span, "this shift may not fit in 63 bits", List.of(result));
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
    SpecExpr bounded = result.withBounds(least, most);
    if (isInDoubt(type, left, right, bounded)) {
      return doubt(span, result);
    }
    // Signed overflow is undefined, but a shift into the sign bit is not.
    return type.signed() && !isShift
        ? result.withBounds(Math.max(least, type.least()), Math.min(most, type.most()))
        : convert(bounded, type);
  }

  /** Values among which are the least and the most that an operation can give. */
  private static List<Optional<Long>> extremes(
      String operator, SpecExpr a, SpecExpr b, CppInt type) {
    boolean exact = a.least() == a.most() && b.least() == b.most();
    if (exact
        || List.of("+", "-", "*", "<<", ">>").contains(operator)
        || (operator.equals("/") && b.least() > 0)) {
      return List.of(
          ConstantOperators.compute(operator, a.least(), b.least()),
          ConstantOperators.compute(operator, a.least(), b.most()),
          ConstantOperators.compute(operator, a.most(), b.least()),
          ConstantOperators.compute(operator, a.most(), b.most()));
    }
    boolean natural = a.least() >= 0 && b.least() >= 0;
    boolean shrinks = natural && List.of("/", "%", "&").contains(operator);
    return List.of(
        Optional.of(natural ? 0 : type.least()), Optional.of(shrinks ? a.most() : type.most()));
  }

  /** {@code -} or {@code ~} of an integer. */
  public static SpecExpr negate(String operator, SpecExpr number, Span span) {
    CppInt type = promoted(number);
    long offset = operator.equals("~") ? -1 : 0;
    SpecExpr result =
        (offset == 0
                ? SpecExpr.of(
                    "-" + number.textAt(Precedence.PRIMARY),
                    Precedence.UNARY,
                    type,
                    List.of(number))
                : SpecExpr.call("!xor", type, List.of(number, SpecExpr.number(-1, CppInt.INT))))
            .withBounds(offset - number.most(), offset - Math.max(number.least(), -type.most()));
    return isInDoubt(type, result) ? doubt(span, number) : convert(result, type);
  }
}
