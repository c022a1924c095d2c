package dev.lowergen.importer.cpp;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppParser.BinaryContext;
import dev.lowergen.grammar.CppParser.ChoiceContext;
import dev.lowergen.grammar.CppParser.ExpressionContext;
import dev.lowergen.grammar.CppParser.SizeofContext;
import dev.lowergen.grammar.CppParser.UnaryContext;
import dev.lowergen.importer.cpp.Sort.Int;
import dev.lowergen.importer.cpp.Sort.Plain;
import dev.lowergen.importer.cpp.Term.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Translates C++'s operators. */
record Operators(Site site) {
  private static final Set<String> COMPARISONS = Vocabulary.words("== != < <= > >=");

  Term unary(UnaryContext tree) {
    Span span = Trees.span(tree);
    String operator = tree.op.getText();
    Sort hint = operator.equals("!") ? Plain.BIT : Plain.AUTO;
    Term operand = builtIn(operator, site.expressions().term(tree.expression(), hint), span);
    if (operator.equals("!")) {
      return not(site.conversions().to(Plain.BIT, operand, Trees.span(tree.expression())));
    }
    if (operator.equals("&") || operator.equals("*")) {
      if (operand.sort() instanceof Sort.Query) {
        return operand;
      } else if (operator.equals("&")) {
        new Assignments(site).mayChange(tree.expression());
      }
      return Term.problem(span, "cannot translate a pointer", List.of(operand));
    }
    Term number = site.conversions().number(operand, span);
    if (!(number.sort() instanceof Int) || operator.length() > 1) {
      return Term.failure(span, "cannot translate this operator", number);
    }
    return operator.equals("+")
        ? number.as(Integers.promoted(number))
        : Integers.negate(operator, number, span);
  }

  /** The operand, unless it is of an enumeration for which the C++ gives the operator a meaning. */
  Term builtIn(String operator, Term operand, Span span) {
    String type = operand.sort() instanceof Int number ? number.name().replaceAll(".*:", "") : "";
    boolean isOverloaded =
        !type.isEmpty()
            && !isSize(operand)
            && site.pass.program.named("operator", Entity.Operator.class).stream()
                .anyMatch(
                    each -> each.symbol().equals(operator) && each.parameterWords().contains(type));
    return isOverloaded
        ? Term.problem(
            span, "cannot translate the operator" + operator + " of " + type, List.of(operand))
        : operand;
  }

  static Term not(Term test) {
    return Term.of("!" + test.at(Level.UNARY), Level.UNARY, Plain.BIT, List.of(test));
  }

  Term binary(BinaryContext tree) {
    Span span = Trees.span(tree);
    String operator = Trees.operator(tree);
    Expressions expressions = site.expressions();
    if (operator.equals("&&") || operator.equals("||")) {
      Term left = expressions.as(Plain.BIT, tree.expression(0));
      Term right = expressions.as(Plain.BIT, tree.expression(1));
      return Term.infix(
          left, operator, right, operator.equals("&&") ? Level.AND : Level.OR, Plain.BIT);
    }
    Optional<Term> length = operator.equals("/") ? arrayLength(tree) : Optional.empty();
    if (length.isPresent()) {
      return length.get();
    }
    Term left = builtIn(operator, expressions.term(tree.expression(0)), span);
    if (operator.equals(">>") && left.sort() == Plain.OPAQUE) {
      // It may be a stream.
      new Assignments(site).mayChange(tree.expression(1));
    }
    Term right = builtIn(operator, expressions.term(tree.expression(1)), span);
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
  private static Term byName(Term side, ExpressionContext tree, Term other) {
    boolean isOption =
        other.sort() instanceof Sort.Query query && query.path().get(0).equals(Queries.MACHINE);
    return Trees.name(tree)
        .filter(name -> isOption && side.sort() instanceof Int && !Trees.qualifiers(name).isEmpty())
        .map(name -> side.as(new Sort.Constant(List.of(Trees.word(name)))))
        .orElse(side);
  }

  /** {@code sizeof(a) / sizeof(a[0])}, or the same with {@code *a} or the items' type. */
  private Optional<Term> arrayLength(BinaryContext tree) {
    if (!(tree.expression(0) instanceof SizeofContext whole
            && tree.expression(1) instanceof SizeofContext item)
        || whole.expression() == null) {
      return Optional.empty();
    }
    String array = whole.expression().getText();
    Term list = site.expressions().term(whole.expression());
    boolean isItem =
        List.of("sizeof(" + array + "[0])", "sizeof(*" + array + ")").contains(item.getText());
    return isItem && list.sort() instanceof Sort.ListOf
        ? Optional.of(Lists.size(list))
        : Optional.empty();
  }

  Term arithmetic(Term left, String operator, Term right, Span span) {
    if (operator.equals("+") && left.sort() == Plain.STRING && right.sort() == Plain.STRING) {
      return Term.infix(left, "#", right, Level.JOIN, Plain.STRING);
    }
    Term a = site.conversions().number(left, span);
    Term b = site.conversions().number(right, span);
    if (!(a.sort() instanceof Int && b.sort() instanceof Int)) {
      return Term.failure(span, "cannot translate this operator", a, b);
    }
    Term result = Integers.binary(operator, a, b, span);
    boolean givesSize =
        operator.equals("*")
            ? isSize(a) || isSize(b)
            : List.of("+", "-").contains(operator) && isSize(a) && isSize(b);
    return givesSize && result.sort() instanceof Int ? result.as(Int.TYPE_SIZE) : result;
  }

  private static boolean isSize(Term term) {
    return term.sort() instanceof Sort.SizeOf || term.sort().equals(Int.TYPE_SIZE);
  }

  Term compare(Term left, String operator, Term right, Span span) {
    boolean isEquality = operator.equals("==") || operator.equals("!=");
    Level level = isEquality ? Level.EQUALITY : Level.ORDER;
    if (left.sort() == Plain.OPAQUE || right.sort() == Plain.OPAQUE) {
      return Term.failure(span, "cannot compare these", left, right);
    }
    Optional<Term> equal =
        isEquality
            ? equality(left, right, span).or(() -> equality(right, left, span))
            : Optional.empty();
    if (equal.isPresent()) {
      return operator.equals("==") ? equal.get() : not(equal.get());
    } else if (left.sort() == Plain.CHARACTER && right.sort() == Plain.CHARACTER && isEquality) {
      return Term.infix(left, operator, right, level, Plain.BIT);
    }
    Conversions conversions = site.conversions();
    List<Term> both = List.of(left, right);
    boolean areNumbers =
        both.stream().noneMatch(side -> side.sort() instanceof Plain && side.sort() != Plain.BIT)
            || both.stream()
                .anyMatch(
                    side ->
                        side.sort() instanceof Sort.End end
                            && (!isEquality || end.of() == Plain.OPCODE));
    if (areNumbers) {
      both = both.stream().map(side -> conversions.number(side, span)).toList();
      if (both.get(0).sort() instanceof Int && both.get(1).sort() instanceof Int) {
        Int type = Integers.common(both.get(0), both.get(1));
        if (Integers.isInDoubt(type, both.get(0), both.get(1))) {
          return Integers.doubt(span, left, right);
        }
      }
    }
    both = conversions.unify(both, span);
    return Term.infix(both.get(0), operator, both.get(1), level, Plain.BIT);
  }

  /** The equalities that are not those of two values of one sort. */
  private Optional<Term> equality(Term one, Term other, Span span) {
    if (one.sort() instanceof Sort.Query query && other.sort() instanceof Sort.Constant constant) {
      return Optional.of(new Queries(site.pass).equality(query, constant));
    } else if (one.sort() instanceof Sort.Query && other.sort() == Plain.NULL) {
      return Optional.of(not(site.conversions().to(Plain.BIT, one, span)));
    } else if (one.sort() instanceof Sort.SizeOf a && other.sort() instanceof Sort.SizeOf b) {
      Term sizes = Term.infix(one, "==", other, Level.EQUALITY, Plain.BIT);
      Term scalings =
          Term.infix(isScalable(a.type()), "==", isScalable(b.type()), Level.EQUALITY, Plain.BIT);
      return Optional.of(Term.infix(sizes, "&&", scalings, Level.AND, Plain.BIT));
    } else if (isSize(one) && isSize(other)) {
      String message =
          "cannot tell whether these sizes are scalable; compare their getFixedValue()";
      return Optional.of(Term.problem(span, message, List.of(one, other)));
    }
    return Optional.empty();
  }

  private static Term isScalable(Term type) {
    return type.ask("isScalableVT", Plain.BIT, List.of());
  }

  Term choice(ChoiceContext tree, Sort hint) {
    Span span = Trees.span(tree);
    Term test = site.expressions().as(Plain.BIT, tree.expression(0));
    List<Term> arms = new ArrayList<>();
    for (ExpressionContext arm : tree.expression().subList(1, 3)) {
      Term term = site.expressions().term(arm, hint);
      boolean takesHint = term.sort() instanceof Sort.Query && hint.spelling().isPresent();
      arms.add(takesHint ? site.conversions().to(hint, term, span) : term);
    }
    boolean mayBeNull = arms.stream().anyMatch(arm -> arm.sort() == Plain.NULL);
    arms = site.conversions().unify(arms, span);
    Term a = arms.get(0);
    Term b = arms.get(1);
    if (!a.sort().isValue() || !b.sort().isValue()) {
      Term failure = Term.failure(span, "cannot translate this choice", a, b, test);
      return mayBeNull ? failure.as(Plain.NULL) : failure;
    }
    String text = test.at(Level.OR) + " ? " + a.at(Level.OR) + " : " + b.text();
    return Term.of(text, Level.CHOICE, a.sort(), List.of(test, a, b))
        .between(Math.min(a.least(), b.least()), Math.max(a.most(), b.most()));
  }
}
