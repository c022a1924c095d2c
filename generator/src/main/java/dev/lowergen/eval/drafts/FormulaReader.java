package dev.lowergen.eval.drafts;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Prose;
import dev.lowergen.diagnostic.Spelling;
import dev.lowergen.eval.arguments.KindConverter;
import dev.lowergen.eval.arguments.ValueSource;
import dev.lowergen.eval.names.Scope;
import dev.lowergen.eval.state.Abandoned;
import dev.lowergen.eval.state.Evaluation;
import dev.lowergen.model.Kind;
import dev.lowergen.model.rewrite.Formula;
import dev.lowergen.model.rewrite.JavaMethod;
import dev.lowergen.model.rewrite.Operator;
import dev.lowergen.model.rewrite.Restriction;
import dev.lowergen.model.rewrite.ValueFact;
import dev.lowergen.syntax.Expr;
import java.util.List;
import java.util.stream.Stream;

/** Reads conditions and computed constants. What needs no variable is evaluated now. */
record FormulaReader(
    Evaluation evaluation,
    ValueSource values,
    Scope scope,
    RuleNames names,
    RuleVariables variables) {
  Formula read(Expr expr) {
    if (!hasVariable(expr) && !(expr instanceof Expr.Call call && isOwn(call))) {
      return new Formula.Literal(
          new KindConverter(evaluation).to(Kind.INT, values.evaluate(expr, scope), expr.span()));
    } else if (expr instanceof Expr.Variable variable) {
      Restriction restriction = variables.use(variable);
      if (!restriction.isConstant()) {
        throw mistake(
            expr, "$%s need not be a constant; match it as imm:$%<s".formatted(variable.name()));
      }
      return new Formula.Matched(variable.name(), restriction.isUnsigned());
    } else if (expr instanceof Expr.Call call) {
      return call(call);
    } else if (expr instanceof Expr.Operation operation) {
      return apply(operation.operator(), operation);
    }
    throw mistake(expr, "a rule's variables can stand only in arithmetic and logic");
  }

  static boolean hasVariable(Expr expr) {
    return expr instanceof Expr.Variable
        || expr.children().stream().anyMatch(FormulaReader::hasVariable);
  }

  private boolean isOwn(Expr.Call call) {
    return names.methods.containsKey(call.function().word());
  }

  private Formula call(Expr.Call call) {
    String word = call.function().word();
    JavaMethod method = names.methods.get(word);
    if (method != null && method.isPredicate()) {
      return new Formula.Call(
          method,
          arguments(call, method.parameters().size()).stream().map(Expr.Variable::name).toList());
    }
    for (ValueFact fact : ValueFact.values()) {
      if (fact.toString().equals(word)) {
        Expr.Variable variable = arguments(call, 1).get(0);
        if (fact.isAboutAccess() && !variables.isAccess(variable)) {
          throw mistake(variable, word + " takes the name of an access, as in (load $p):$access");
        }
        return new Formula.Ask(fact, variable.name());
      }
    }
    if (Operator.find(word, 1).isEmpty()) {
      List<String> known =
          Stream.of(
                  Stream.of(ValueFact.values()).map(ValueFact::toString),
                  Stream.of("isPowerOf2", "trailingZeros"),
                  names.methods.values().stream()
                      .filter(JavaMethod::isPredicate)
                      .map(JavaMethod::name))
              .flatMap(some -> some)
              .toList();
      throw evaluation.mistake(
          Code.UNKNOWN_NAME, call.function().span(), Spelling.unknown("predicate", word, known));
    }
    return apply(word, call);
  }

  private List<Expr.Variable> arguments(Expr.Call call, int count) {
    if (call.children().size() != count) {
      throw evaluation.mistake(
          Code.ARGUMENT_COUNT,
          call.span(),
          call.function() + " takes " + Prose.count(count, "variable"));
    }
    return Abandoned.mapAll(
        call.children(),
        argument -> {
          if (!(argument instanceof Expr.Variable variable)) {
            throw mistake(argument, "expected a variable, such as $x");
          }
          variables.use(variable);
          return variable;
        });
  }

  /** Operators such as {@code !add} take any number of operands. */
  private Formula apply(String word, Expr expr) {
    List<Formula> operands = Abandoned.mapAll(expr.children(), this::read);
    boolean folds =
        operands.size() > 2 && List.of("!add", "!mul", "!and", "!or", "!xor").contains(word);
    Operator operator =
        Operator.find(word, folds ? 2 : operands.size())
            .orElseThrow(
                () ->
                    mistake(
                        expr,
                        "'%s' with %s cannot take a rule's variables"
                            .formatted(word, Prose.count(operands.size(), "operand"))));
    if (folds) {
      evaluation.require(Limit.NESTING, operands.size(), expr.span());
      // Each operand adds a level, so lists within lists could otherwise overflow the stack.
      evaluation.require(
          Limit.RULE_TERMS,
          operands.stream().mapToLong(operand -> operand.parts().count() + 1).sum() - 1,
          expr.span());
      return operands.stream()
          .reduce((a, b) -> Formula.apply(operator, List.of(a, b)))
          .orElseThrow();
    }
    return Formula.apply(operator, operands);
  }

  private Abandoned mistake(Expr expr, String message) {
    return evaluation.mistake(Code.BAD_PATTERN, expr.span(), message);
  }
}
