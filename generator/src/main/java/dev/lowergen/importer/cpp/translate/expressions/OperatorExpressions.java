package dev.lowergen.importer.cpp.translate.expressions;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.BinaryContext;
import dev.lowergen.grammar.CppParser.ChoiceContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.SizeofContext;
import dev.lowergen.grammar.CppParser.UnaryContext;
import dev.lowergen.importer.cpp.draft.ExprKind;
import dev.lowergen.importer.cpp.draft.ExprKind.CppInt;
import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.draft.SpecExpr.Precedence;
import dev.lowergen.importer.cpp.outline.Entity;
import dev.lowergen.importer.cpp.parse.ParseTrees;
import dev.lowergen.importer.cpp.translate.scope.CppScope;
import dev.lowergen.importer.cpp.translate.scope.ImplicitConversions;
import dev.lowergen.importer.cpp.translate.scope.IntegerOperations;
import dev.lowergen.importer.cpp.translate.scope.QueryFields;
import dev.lowergen.importer.cpp.translate.values.Aggregates;
import dev.lowergen.importer.cpp.translate.values.VariableChanges;
import dev.lowergen.importer.spec.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Translates C++'s operators. */
public record OperatorExpressions(CppScope scope) {
  private static final Set<String> COMPARISONS = Words.set("== != < <= > >=");

  SpecExpr unary(UnaryContext tree) {
    Span span = ParseTrees.span(tree);
    String operator = tree.op.getText();
    ExprKind hint = operator.equals("!") ? Plain.BIT : Plain.AUTO;
    SpecExpr operand = builtIn(operator, scope.translate(tree.expression(), hint), span);
    if (operator.equals("!")) {
      return scope
          .conversions()
          .to(Plain.BIT, operand, ParseTrees.span(tree.expression()))
          .negated();
    }
    if (operator.equals("&") || operator.equals("*")) {
      if (operand.kind() instanceof ExprKind.MachineQuery) {
        return operand;
      } else if (operator.equals("&")) {
        new VariableChanges(scope).mayChange(tree.expression());
      }
      return SpecExpr.problem(span, "cannot translate a pointer", List.of(operand));
    }
    SpecExpr number = scope.conversions().number(operand, span);
    if (!(number.kind() instanceof CppInt) || operator.length() > 1) {
      return SpecExpr.firstProblem(span, "cannot translate this operator", number);
    }
    return operator.equals("+")
        ? number.as(IntegerOperations.promoted(number))
        : IntegerOperations.negate(operator, number, span);
  }

  /** The operand, unless it is of an enumeration for which the C++ gives the operator a meaning. */
  public SpecExpr builtIn(String operator, SpecExpr operand, Span span) {
    String type =
        operand.kind() instanceof CppInt number ? number.name().replaceAll(".*:", "") : "";
    boolean isOverloaded =
        !type.isEmpty()
            && !isSize(operand)
            && scope.pass.program.named("operator", Entity.Operator.class).stream()
                .anyMatch(
                    each -> each.symbol().equals(operator) && each.parameterWords().contains(type));
    return isOverloaded
        ? SpecExpr.problem(
            span, "cannot translate the operator" + operator + " of " + type, List.of(operand))
        : operand;
  }

  SpecExpr binary(BinaryContext tree) {
    Span span = ParseTrees.span(tree);
    String operator = ParseTrees.operator(tree);

    if (operator.equals("&&") || operator.equals("||")) {
      SpecExpr left = scope.translateAs(Plain.BIT, tree.expression(0));
      SpecExpr right = scope.translateAs(Plain.BIT, tree.expression(1));
      return SpecExpr.infix(
          left, operator, right, operator.equals("&&") ? Precedence.AND : Precedence.OR, Plain.BIT);
    }
    Optional<SpecExpr> length = operator.equals("/") ? arrayLength(tree) : Optional.empty();
    if (length.isPresent()) {
      return length.get();
    }
    SpecExpr left = builtIn(operator, scope.translate(tree.expression(0)), span);
    if (operator.equals(">>") && left.kind() == Plain.OPAQUE) {
      // It may be a stream.
      new VariableChanges(scope).mayChange(tree.expression(1));
    }
    SpecExpr right = builtIn(operator, scope.translate(tree.expression(1)), span);
    if (operator.equals("==") || operator.equals("!=")) {
      return compare(
          byName(left, tree.expression(0), right),
          operator,
          byName(right, tree.expression(1), left),
          span);
    }
    return COMPARISONS.contains(operator)
        ? compare(left, operator, right, span)
        : arithmetic(left, operator, right, span);
  }

  /**
   * A target machine's option is compared with an enumerator by name, so that its field is the same
   * whether or not LLVM's headers are in sight.
   */
  private static SpecExpr byName(SpecExpr side, ExpressionContext tree, SpecExpr other) {
    boolean isOption =
        other.kind() instanceof ExprKind.MachineQuery query
            && query.path().get(0).equals(QueryFields.MACHINE);
    return ParseTrees.name(tree)
        .filter(
            name ->
                isOption && side.kind() instanceof CppInt && !ParseTrees.qualifiers(name).isEmpty())
        .map(name -> side.as(new ExprKind.UnseenConstant(List.of(ParseTrees.word(name)))))
        .orElse(side);
  }

  /** {@code sizeof(a) / sizeof(a[0])}, or the same with {@code *a} or the items' type. */
  private Optional<SpecExpr> arrayLength(BinaryContext tree) {
    if (!(tree.expression(0) instanceof SizeofContext whole
            && tree.expression(1) instanceof SizeofContext item)
        || whole.expression() == null) {
      return Optional.empty();
    }
    String array = whole.expression().getText();
    SpecExpr list = scope.translate(whole.expression());
    boolean isItem =
        List.of("sizeof(" + array + "[0])", "sizeof(*" + array + ")").contains(item.getText());
    return isItem && list.kind() instanceof ExprKind.Sequence
        ? Optional.of(Aggregates.size(list))
        : Optional.empty();
  }

  public SpecExpr arithmetic(SpecExpr left, String operator, SpecExpr right, Span span) {
    if (operator.equals("+") && left.kind() == Plain.STRING && right.kind() == Plain.STRING) {
      return SpecExpr.infix(left, "#", right, Precedence.JOIN, Plain.STRING);
    }
    SpecExpr a = scope.conversions().number(left, span);
    SpecExpr b = scope.conversions().number(right, span);
    if (!(a.kind() instanceof CppInt && b.kind() instanceof CppInt)) {
      return SpecExpr.firstProblem(span, "cannot translate this operator", a, b);
    }
    SpecExpr result = IntegerOperations.binary(operator, a, b, span);
    boolean givesSize =
        operator.equals("*")
            ? isSize(a) || isSize(b)
            : List.of("+", "-").contains(operator) && isSize(a) && isSize(b);
    return givesSize && result.kind() instanceof CppInt ? result.as(CppInt.TYPE_SIZE) : result;
  }

  private static boolean isSize(SpecExpr expr) {
    return expr.kind() instanceof ExprKind.TypeSize || expr.kind().equals(CppInt.TYPE_SIZE);
  }

  public SpecExpr compare(SpecExpr left, String operator, SpecExpr right, Span span) {
    boolean isEquality = operator.equals("==") || operator.equals("!=");
    Precedence precedence = isEquality ? Precedence.EQUALITY : Precedence.ORDER;
    if (left.kind() == Plain.OPAQUE || right.kind() == Plain.OPAQUE) {
      return SpecExpr.firstProblem(span, "cannot compare these", left, right);
    }
    Optional<SpecExpr> equal =
        isEquality
            ? equality(left, right, span).or(() -> equality(right, left, span))
            : Optional.empty();
    if (equal.isPresent()) {
      return operator.equals("==") ? equal.get() : equal.get().negated();
    } else if (left.kind() == Plain.CHARACTER && right.kind() == Plain.CHARACTER && isEquality) {
      return SpecExpr.infix(left, operator, right, precedence, Plain.BIT);
    }
    ImplicitConversions conversions = scope.conversions();
    List<SpecExpr> both = List.of(left, right);
    boolean areNumbers =
        both.stream().noneMatch(side -> side.kind() instanceof Plain && side.kind() != Plain.BIT)
            || both.stream()
                .anyMatch(
                    side ->
                        side.kind() instanceof ExprKind.EnumEnd end
                            && (!isEquality || end.of() == Plain.OPCODE));
    if (areNumbers) {
      both = both.stream().map(side -> conversions.number(side, span)).toList();
      if (both.get(0).kind() instanceof CppInt && both.get(1).kind() instanceof CppInt) {
        CppInt type = IntegerOperations.common(both.get(0), both.get(1));
        if (IntegerOperations.isInDoubt(type, both.get(0), both.get(1))) {
          return IntegerOperations.doubt(span, left, right);
        }
      }
    }
    both = conversions.unify(both, span);
    return SpecExpr.infix(both.get(0), operator, both.get(1), precedence, Plain.BIT);
  }

  /** The equalities that are not those of two values of one kind. */
  private Optional<SpecExpr> equality(SpecExpr one, SpecExpr other, Span span) {
    if (one.kind() instanceof ExprKind.MachineQuery query
        && other.kind() instanceof ExprKind.UnseenConstant constant) {
      return Optional.of(new QueryFields(scope.pass).equality(query, constant));
    } else if (one.kind() instanceof ExprKind.MachineQuery && other.kind() == Plain.NULL) {
      return Optional.of(scope.conversions().to(Plain.BIT, one, span).negated());
    } else if (one.kind() instanceof ExprKind.TypeSize a
        && other.kind() instanceof ExprKind.TypeSize b) {
      SpecExpr sizes = SpecExpr.infix(one, "==", other, Precedence.EQUALITY, Plain.BIT);
      SpecExpr scalings =
          SpecExpr.infix(
              isScalable(a.type()), "==", isScalable(b.type()), Precedence.EQUALITY, Plain.BIT);
      return Optional.of(SpecExpr.infix(sizes, "&&", scalings, Precedence.AND, Plain.BIT));
    } else if (isSize(one) && isSize(other)) {
      String message =
          "cannot tell whether these sizes are scalable; compare their getFixedValue()";
      return Optional.of(SpecExpr.problem(span, message, List.of(one, other)));
    }
    return Optional.empty();
  }

  private static SpecExpr isScalable(SpecExpr type) {
    return type.callMethod("isScalableVT", Plain.BIT, List.of());
  }

  SpecExpr choice(ChoiceContext tree, ExprKind hint) {
    Span span = ParseTrees.span(tree);
    SpecExpr test = scope.translateAs(Plain.BIT, tree.expression(0));
    List<SpecExpr> arms = new ArrayList<>();
    for (ExpressionContext arm : tree.expression().subList(1, 3)) {
      SpecExpr expr = scope.translate(arm, hint);
      boolean takesHint =
          expr.kind() instanceof ExprKind.MachineQuery && hint.spelling().isPresent();
      arms.add(takesHint ? scope.conversions().to(hint, expr, span) : expr);
    }
    boolean mayBeNull = arms.stream().anyMatch(arm -> arm.kind() == Plain.NULL);
    arms = scope.conversions().unify(arms, span);
    SpecExpr a = arms.get(0);
    SpecExpr b = arms.get(1);
    if (!a.kind().isValue() || !b.kind().isValue()) {
      SpecExpr firstProblem =
          SpecExpr.firstProblem(span, "cannot translate this choice", a, b, test);
      return mayBeNull ? firstProblem.as(Plain.NULL) : firstProblem;
    }
    return SpecExpr.choice(test, a, b);
  }
}
