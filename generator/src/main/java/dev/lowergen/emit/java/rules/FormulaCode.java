package dev.lowergen.emit.java.rules;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.CodeBlock;
import dev.lowergen.emit.family.JavaNames;
import dev.lowergen.emit.java.code.ClassNames;
import dev.lowergen.emit.java.code.Literals;
import dev.lowergen.model.rewrite.Formula;
import dev.lowergen.model.rewrite.Operator;
import dev.lowergen.model.rewrite.ValueFact;
import dev.lowergen.runtime.rewrite.Numbers;
import dev.lowergen.runtime.rewrite.Rewriting;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Writes a rule's conditions and computed constants as Java on {@code long}s.
 *
 * @param local gives the name of the local that holds a variable's value
 */
record FormulaCode(UnaryOperator<String> local, ClassNames classes) {
  /** Smaller numbers read better in decimal. */
  private static final long LEAST_IN_HEX = 0xffff;

  private static final Map<Operator, String> INFIX =
      Map.ofEntries(
          Map.entry(Operator.ADD, "+"),
          Map.entry(Operator.SUBTRACT, "-"),
          Map.entry(Operator.MULTIPLY, "*"),
          Map.entry(Operator.SHIFT_LEFT, "<<"),
          Map.entry(Operator.SHIFT_RIGHT, ">>"),
          Map.entry(Operator.AND, "&"),
          Map.entry(Operator.OR, "|"),
          Map.entry(Operator.XOR, "^"),
          Map.entry(Operator.BOTH, "&&"),
          Map.entry(Operator.EITHER, "||"),
          Map.entry(Operator.EQUAL, "=="),
          Map.entry(Operator.NOT_EQUAL, "!="),
          Map.entry(Operator.LESS, "<"),
          Map.entry(Operator.LESS_OR_EQUAL, "<="),
          Map.entry(Operator.GREATER, ">"),
          Map.entry(Operator.GREATER_OR_EQUAL, ">="));

  /** An {@code int} where one holds it. */
  static CodeBlock literal(long number) {
    String digits =
        number >= LEAST_IN_HEX ? "0x" + Long.toHexString(number) : Long.toString(number);
    return CodeBlock.of("$L$L", digits, number == (int) number ? "" : "L");
  }

  /** The booleans that must all hold, to be joined by {@code &&} and maybe to others. */
  List<CodeBlock> conjuncts(Formula formula, boolean hasNeighbours) {
    List<Formula> all =
        chain(formula, Operator.BOTH).filter(part -> !part.isAlways()).distinct().toList();
    return all.stream()
        .map(part -> hasNeighbours || all.size() > 1 ? inLogic(part) : truth(part))
        .toList();
  }

  /** An {@code int} or a {@code long}. */
  CodeBlock number(Formula formula) {
    return formula.isTruth() ? CodeBlock.of("$L ? 1L : 0L", test(formula)) : own(formula);
  }

  private CodeBlock truth(Formula formula) {
    if (formula instanceof Formula.Literal literal) {
      return Literals.of(literal.value() != 0);
    }
    return formula.isTruth() ? own(formula) : CodeBlock.of("$L != 0", operand(formula));
  }

  /** A boolean that can follow {@code !}. */
  private CodeBlock test(Formula formula) {
    boolean isPlain =
        formula instanceof Formula.Literal || (formula.isTruth() && !isCompound(formula));
    return isPlain ? truth(formula) : grouped(truth(formula));
  }

  /** A boolean that can stand beside {@code &&} or {@code ||}. */
  private CodeBlock inLogic(Formula formula) {
    return isApplied(formula, Operator.BOTH) || isApplied(formula, Operator.EITHER)
        ? grouped(truth(formula))
        : truth(formula);
  }

  /** Linters object to an {@code int} that is compared with a number out of its range. */
  private CodeBlock compared(Formula formula, Formula other) {
    return other instanceof Formula.Literal literal && literal.value() != (int) literal.value()
        ? wide(formula)
        : operand(formula);
  }

  /** A number that can stand beside any operator. */
  private CodeBlock operand(Formula formula) {
    return formula.isTruth() || isCompound(formula) ? grouped(number(formula)) : number(formula);
  }

  /** Likewise, and sure to be a {@code long}. */
  private CodeBlock wide(Formula formula) {
    if (formula instanceof Formula.Literal literal && literal.value() == (int) literal.value()) {
      return CodeBlock.of("$LL", literal(literal.value()));
    }
    boolean isInt =
        (formula instanceof Formula.Ask && !formula.isTruth())
            || isApplied(formula, Operator.TRAILING_ZEROS);
    return isInt ? CodeBlock.of("(long) $L", own(formula)) : operand(formula);
  }

  /** In the type that comes naturally. */
  private CodeBlock own(Formula formula) {
    if (formula instanceof Formula.Literal literal) {
      return literal(literal.value());
    } else if (formula instanceof Formula.Matched constant) {
      return TestCode.matching(
          constant.isUnsigned() ? "unsigned" : "signed", local.apply(constant.variable()));
    } else if (formula instanceof Formula.Ask ask) {
      return fact(ask.fact(), local.apply(ask.variable()));
    } else if (formula instanceof Formula.HasFeature feature) {
      return CodeBlock.of("r.has($L)", classes.feature(feature.name()));
    } else if (formula instanceof Formula.Call call) {
      return CodeBlock.of(
          "lowering.$L($Lr.dag())",
          JavaNames.constant(call.predicate().name()),
          call.arguments().stream().map(name -> local.apply(name) + ", ").collect(joining()));
    }
    return apply((Formula.Apply) formula);
  }

  private static CodeBlock fact(ValueFact fact, String value) {
    return switch (fact) {
      case HAS_ONE_USE -> CodeBlock.of("$L.hasOneUse()", value);
      case SIGN_BITS, LEADING_ZEROS -> CodeBlock.of("r.$L($L)", fact, value);
      case ALIGNMENT, ADDRESS_SPACE ->
          CodeBlock.of("$T.placeOf($L).$L()", Rewriting.class, value, fact);
      case IS_VOLATILE, IS_RELAXED -> TestCode.matching(fact.toString(), value);
    };
  }

  private CodeBlock apply(Formula.Apply formula) {
    List<Formula> operands = formula.operands();
    Formula first = operands.get(0);
    Formula last = operands.get(operands.size() - 1);
    return switch (formula.operator()) {
      case ADD, SUBTRACT, MULTIPLY, AND, OR, XOR ->
          first instanceof Formula.Literal
              ? infix(operand(first), formula, wide(last))
              : infix(wide(first), formula, operand(last));
      case SHIFT_LEFT, SHIFT_RIGHT ->
          infix(
              wide(first),
              formula,
              last instanceof Formula.Literal count
                  ? literal(count.value() & (Long.SIZE - 1))
                  : operand(last));
      case EQUAL, NOT_EQUAL, LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL ->
          infix(compared(first, last), formula, compared(last, first));
      case BOTH, EITHER ->
          chain(formula, formula.operator())
              .map(this::inLogic)
              .collect(CodeBlock.joining("$W" + INFIX.get(formula.operator()) + " "));
      case NOT -> CodeBlock.of("!$L", test(first));
      case NEGATE ->
          CodeBlock.of(
              "-$L", isApplied(first, Operator.NEGATE) ? grouped(number(first)) : wide(first));
      case IF -> CodeBlock.of("$L ? $L : $L", test(first), wide(operands.get(1)), wide(last));
      case DIVIDE -> call(Numbers.class, "divide", operands);
      case REMAINDER -> call(Numbers.class, "remainder", operands);
      case SIGN_EXTEND -> call(Numbers.class, "signExtend", operands);
      case ZERO_EXTEND -> call(Numbers.class, "zeroExtend", operands);
      case LOG_TWO -> call(Numbers.class, "logTwo", operands);
      case IS_POWER_OF_2 -> call(Numbers.class, "isPowerOf2", operands);
      case TRAILING_ZEROS -> call(Long.class, "numberOfTrailingZeros", operands);
    };
  }

  private CodeBlock call(Class<?> owner, String method, List<Formula> operands) {
    return CodeBlock.of(
        "$T.$L($L)",
        owner,
        method,
        operands.stream().map(this::number).collect(CodeBlock.joining(", ")));
  }

  private static CodeBlock infix(CodeBlock left, Formula.Apply formula, CodeBlock right) {
    return CodeBlock.of("$L $L $L", left, INFIX.get(formula.operator()), right);
  }

  /** The operands of a run of one operator. */
  private static Stream<Formula> chain(Formula formula, Operator operator) {
    return isApplied(formula, operator)
        ? formula.operands().stream().flatMap(operand -> chain(operand, operator))
        : Stream.of(formula);
  }

  private static boolean isCompound(Formula formula) {
    return formula instanceof Formula.Apply apply
        && (INFIX.containsKey(apply.operator()) || apply.operator() == Operator.IF);
  }

  private static boolean isApplied(Formula formula, Operator operator) {
    return formula instanceof Formula.Apply apply && apply.operator() == operator;
  }

  private static CodeBlock grouped(CodeBlock code) {
    return CodeBlock.of("($L)", code);
  }
}
