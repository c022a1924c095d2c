package dev.lowergen.eval.builtins;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.eval.arguments.Builtins;
import dev.lowergen.eval.arguments.CallArguments;
import dev.lowergen.eval.state.Abandoned;
import dev.lowergen.model.Kind;
import dev.lowergen.model.Value;
import java.util.List;
import java.util.Optional;
import java.util.function.LongBinaryOperator;
import java.util.function.LongSupplier;
import java.util.function.Predicate;

/** TableGen's bang operators, and C++'s spellings of them. */
public final class BuiltinOperators {
  public static final Builtins<Value> ALL = new Builtins<>("operator", 0);

  static {
    arithmetic();
    logic();
    ListOperators.defineIn(ALL);
    Casts.defineIn(ALL);
  }

  private BuiltinOperators() {}

  private static void arithmetic() {
    fold("!add(a, b, ...)", Math::addExact);
    fold("+(a, b)", Math::addExact);
    fold("!sub(a, b)", Math::subtractExact);
    fold("!mul(a, b, ...)", Math::multiplyExact);
    fold("*(a, b)", Math::multiplyExact);
    fold("!div(a, b)", BuiltinOperators::divideExact);
    fold("/(a, b)", BuiltinOperators::divideExact);
    fold("%(a, b)", (a, b) -> a % b);
    ALL.define(
        "-(a, b?)",
        a ->
            a.count() == 2
                ? fold(a, Math::subtractExact)
                : exact(a, () -> Math.negateExact(a.number(0))));
    ALL.define("!shl(a, count)", a -> Value.of(a.number(0) << a.number(1, 0, 63)));
    ALL.define("!sra(a, count)", a -> Value.of(a.number(0) >> a.number(1, 0, 63)));
    ALL.define(
        "!logtwo(a)",
        a -> Value.of(31 - Integer.numberOfLeadingZeros(a.number(0, 1, Integer.MAX_VALUE))));
    bitwise("!and(a, b, ...)", (a, b) -> a & b);
    bitwise("!or(a, b, ...)", (a, b) -> a | b);
    bitwise("!xor(a, b, ...)", (a, b) -> a ^ b);
    // A pasted line takes the address of its register class.
    ALL.define("&(a)", a -> a.value(0));
  }

  private static void logic() {
    ALL.define("!not(a)", a -> Value.of(!a.truth(0)));
    ALL.define("!(a)", a -> Value.of(!a.truth(0)));
    ALL.define("&&(a, b)", a -> Value.of(a.truth(0) && a.truth(1)));
    ALL.define("||(a, b)", a -> Value.of(a.truth(0) || a.truth(1)));
    ALL.define("!if(test, then, else)", a -> a.value(a.truth(0) ? 1 : 2));
    ALL.define("!cond(test, value, ...)", BuiltinOperators::firstThatHolds);
    comparison("!eq", "==", BuiltinOperators::equal);
    comparison("!ne", "!=", a -> !equal(a));
    comparison("!lt", "<", a -> order(a) < 0);
    comparison("!le", "<=", a -> order(a) <= 0);
    comparison("!gt", ">", a -> order(a) > 0);
    comparison("!ge", ">=", a -> order(a) >= 0);
  }

  private static void fold(String usage, LongBinaryOperator operator) {
    ALL.define(usage, a -> fold(a, operator));
  }

  private static Value fold(CallArguments arguments, LongBinaryOperator operator) {
    List<Long> numbers = Abandoned.mapAll(arguments.indices(), arguments::number);
    return exact(arguments, () -> numbers.stream().reduce(operator::applyAsLong).orElseThrow());
  }

  private static Value exact(CallArguments arguments, LongSupplier result) {
    try {
      return Value.of(result.getAsLong());
    } catch (ArithmeticException e) {
      boolean byZero = arguments.count() == 2 && arguments.number(1) == 0;
      String message = byZero ? "division by zero" : "the result does not fit in 64 bits";
      throw arguments.evaluation().mistake(Code.BAD_VALUE, arguments.span(), message);
    }
  }

  private static long divideExact(long a, long b) {
    return b == -1 ? Math.negateExact(a) : a / b;
  }

  /** Bits give a bit, and numbers a number. */
  private static void bitwise(String usage, LongBinaryOperator operator) {
    ALL.define(
        usage,
        a -> {
          Value result = fold(a, operator);
          boolean bits =
              a.indices().stream().allMatch(i -> kindOf(a.value(i)).equals(Optional.of(Kind.BIT)));
          return bits ? Value.of(a.truth(result, 0)) : result;
        });
  }

  private static void comparison(String bang, String infix, Predicate<CallArguments> test) {
    for (String name : List.of(bang, infix)) {
      ALL.define(
          name + "(a, b)",
          a -> {
            a.evaluateFirst(2);
            return Value.of(test.test(a));
          });
    }
  }

  /** Values of different kinds could never be equal, so comparing them is a mistake. */
  public static boolean equal(CallArguments a) {
    Optional<Kind<?>> kind = kindOf(a.value(0));
    if (kind.isEmpty() || a.isNone(1)) {
      a.evaluation().spend(a.value(0).size(), a.span());
      return a.value(0).equals(a.value(1));
    }
    Kind<?> common = kind.get().equals(Kind.BIT) ? Kind.INT : kind.get();
    return a.one(0, common).equals(a.one(1, common));
  }

  /** Numbers by size; types, opcodes and the like by LLVM's order, as in C++. */
  private static int order(CallArguments a) {
    List<?> order = a.evaluation().vocabulary().orderAround(a.value(0));
    if (!order.isEmpty()) {
      return Integer.compare(a.placeIn(order, 0), a.placeIn(order, 1));
    }
    return Long.compare(a.number(0), a.number(1));
  }

  private static Value firstThatHolds(CallArguments a) {
    for (int i = 0; i < a.count(); i += 2) {
      if (a.truth(i)) {
        return a.value(i + 1);
      }
    }
    throw a.evaluation().mistake(Code.BAD_VALUE, a.span(), "no test of this !cond is true");
  }

  private static Optional<Kind<?>> kindOf(Value value) {
    return value instanceof Value.Atom atom ? Optional.of(Kind.of(atom)) : Optional.empty();
  }
}
