package dev.lowergen.eval.run;

import static java.util.stream.Collectors.joining;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.eval.arguments.Builtins;
import dev.lowergen.eval.names.Binding;
import dev.lowergen.eval.names.NameErrors;
import dev.lowergen.eval.names.Scope;
import dev.lowergen.eval.state.Abandoned;
import dev.lowergen.eval.state.Evaluation;
import dev.lowergen.model.Frame;
import dev.lowergen.model.Value;
import dev.lowergen.model.feature.Cases;
import dev.lowergen.syntax.Expr;
import dev.lowergen.syntax.Identifier;
import dev.lowergen.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Runs a spec's own multiclasses and functions, and gives parameters their values. */
public final class CallRunner {
  private final BodyRunner statements;
  private final ExpressionEvaluator expressions;
  private final Evaluation evaluation;
  private final Jumps jumps;

  /** How many calls of functions are under way. */
  private int functions;

  CallRunner(BodyRunner statements, ExpressionEvaluator expressions, Jumps jumps) {
    this.jumps = jumps;
    this.statements = statements;
    this.expressions = expressions;
    this.evaluation = expressions.evaluation();
  }

  boolean isInFunction() {
    return functions > 0;
  }

  void instantiate(Statement.Instance instance, Scope scope) {
    Identifier name = instance.name();
    Scope.Closure closure =
        scope
            .findMulticlass(name.text())
            .orElseThrow(
                () ->
                    evaluation.mistake(
                        NameErrors.unknown("multiclass", name, scope.multiclassNames())));
    Statement.Multiclass multiclass = closure.multiclass();
    Scope inner = new Scope(closure.scope());
    List<Binding> parameters =
        bind(multiclass.name(), multiclass.parameters(), instance, scope, inner);
    evaluation.within(
        Frame.Kind.DEFM,
        instance.span(),
        name.text(),
        settle(parameters, instance.span()),
        () -> statements.runToEnd(multiclass.body(), inner));
  }

  void declare(Statement.Function function, Scope scope) {
    scope.declare(
        new Scope.Callable(function.name(), (call, caller) -> call(function, scope, call, caller)),
        evaluation);
  }

  private Value call(Statement.Function function, Scope home, Expr.Call call, Scope caller) {
    return evaluation
        .branching()
        .forks()
        .pickOnce(() -> run(function, home, call, caller))
        .flatMap(value -> value)
        .orElseThrow(
            () ->
                evaluation.mistake(
                    Code.BAD_VALUE,
                    call.span(),
                    function.name() + " ended without returning a value"));
  }

  private Cases<Optional<Value>> run(
      Statement.Function function, Scope home, Expr.Call call, Scope caller) {
    Identifier name = function.name();
    Scope inner = new Scope(home);
    Statement.Instance instance = new Statement.Instance(call.span(), name, call.children());
    Value arguments =
        settle(bind(name, function.parameters(), instance, caller, inner), call.span());
    Runnable body = () -> statements.run(function.body(), inner);
    functions++;
    try {
      return jumps.toEnd(
          () -> evaluation.within(Frame.Kind.DEFM, call.span(), name.text(), arguments, body));
    } finally {
      functions--;
    }
  }

  /** Computes the arguments, and lists them for messages. Of several values, the list has one. */
  private Value settle(List<Binding> parameters, Span call) {
    return new Value.Items(
        Abandoned.mapAll(
            parameters,
            each ->
                each.settle(call, evaluation).values().stream().findAny().orElse(Value.none())));
  }

  /** Declares the parameters of a class or multiclass, with the values that an instance gives. */
  public List<Binding> bind(
      Identifier callee,
      List<Statement.Parameter> parameters,
      Statement.Instance instance,
      Scope caller,
      Scope inner) {
    List<Expr> arguments = instance.arguments();
    requireCount(callee, parameters, instance);
    List<Binding> bindings = new ArrayList<>();
    for (Statement.Parameter parameter : parameters) {
      boolean given = bindings.size() < arguments.size();
      Expr value = given ? arguments.get(bindings.size()) : parameter.defaultValue().orElseThrow();
      Binding binding =
          new Binding(
              parameter.name(),
              () -> expressions.evaluateAs(parameter.type(), value, given ? caller : inner));
      inner.declare(binding.asVariable(), evaluation);
      bindings.add(binding);
    }
    return bindings;
  }

  private void requireCount(
      Identifier callee, List<Statement.Parameter> parameters, Statement.Instance instance) {
    int given = instance.arguments().size();
    if (given > parameters.size()
        || parameters.stream().skip(given).anyMatch(p -> p.defaultValue().isEmpty())) {
      String usage =
          parameters.stream()
              .map(p -> p.name() + (p.defaultValue().isPresent() ? "?" : ""))
              .collect(joining(", ", callee + "<", ">"));
      throw evaluation.mistake(
          Builtins.miscount(usage, given, instance.span())
              .withNote(callee.span(), "declared here"));
    }
  }
}
