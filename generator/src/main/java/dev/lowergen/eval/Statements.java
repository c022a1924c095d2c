package dev.lowergen.eval;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.model.Frame;
import dev.lowergen.model.Kind;
import dev.lowergen.model.Target;
import dev.lowergen.model.Value;
import dev.lowergen.syntax.Expr;
import dev.lowergen.syntax.Identifier;
import dev.lowergen.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Runs statements, in order. Declarations have been seen to before. */
final class Statements {
  private final Evaluation evaluation;
  private final Expressions expressions;
  private final List<Target.Handler> handlers = new ArrayList<>();

  Statements(Evaluation evaluation) {
    this.evaluation = evaluation;
    this.expressions = new Expressions(evaluation);
  }

  List<Target.Handler> handlers() {
    return List.copyOf(handlers);
  }

  /** Declares the defvars of a file, class or def ahead of their turn, so fields can use them. */
  void hoist(List<Statement> body, Scope scope) {
    for (Statement statement : body) {
      if (statement instanceof Statement.Defvar defvar) {
        scope.declare(
            new Binding(defvar.name(), () -> expressions.evaluate(defvar.value(), scope)),
            evaluation);
      }
    }
  }

  void run(List<Statement> body, Scope scope) {
    for (Statement statement : body) {
      if (statement instanceof Statement.Multiclass multiclass) {
        scope.declare(multiclass, evaluation);
      }
    }
    for (Statement statement : body) {
      Abandoned.survive(() -> evaluation.nested(statement.span(), () -> execute(statement, scope)));
    }
  }

  private Statement execute(Statement statement, Scope scope) {
    if (statement instanceof Statement.Rule rule) {
      rule(rule, scope);
    } else if (statement instanceof Statement.Foreach loop) {
      loop(loop, scope);
    } else if (statement instanceof Statement.If choice) {
      boolean holds = expressions.test(choice.condition(), scope);
      List<Statement> branch = holds ? choice.then() : choice.otherwise();
      evaluation.within(
          Frame.Kind.IF,
          choice.condition().span(),
          "",
          Value.of(holds),
          () -> run(branch, new Scope(scope)));
    } else if (statement instanceof Statement.Defvar defvar) {
      defvar(defvar, scope);
    } else if (statement instanceof Statement.Defm defm) {
      defm.instances().forEach(instance -> Abandoned.survive(() -> instantiate(instance, scope)));
    } else if (statement instanceof Statement.Block block) {
      run(block.body(), new Scope(scope));
    } else if (statement instanceof Statement.Assert claim
        && !expressions.test(claim.condition(), scope)) {
      Value message = expressions.evaluate(claim.message(), scope);
      String text = Kind.STRING.from(message).orElseGet(message::toString);
      throw evaluation.mistake(
          Code.ASSERTION, claim.condition().span(), "assertion failed: " + text);
    } else if (statement instanceof Statement.Handler handler) {
      Value opcodes = expressions.evaluate(handler.opcodes(), scope);
      Target.Named name = new Target.Named(handler.name().text(), handler.name().span());
      handlers.add(
          new Target.Handler(
              name, expressions.conversions().toAll(Kind.OPCODE, opcodes, handler.opcodes())));
    }
    return statement;
  }

  private void rule(Statement.Rule rule, Scope scope) {
    if (Rules.isWithoutEffect(rule.name().text())) {
      return;
    }
    Arguments arguments = new Arguments(expressions, scope, rule.span(), rule.expressions());
    if (Rules.names().contains(rule.name().text())) {
      arguments.evaluateFirst(Rules.evaluatedArguments(rule).size());
    }
    Rules.ALL.call(rule.name().text(), rule.name().span(), arguments).forEach(arguments::write);
  }

  private void loop(Statement.Foreach loop, Scope scope) {
    Value items = expressions.evaluate(loop.items(), scope);
    Identifier variable = loop.variable();
    for (Value item : expressions.conversions().toList(items, loop.items().span())) {
      evaluation.spend(1, variable.span());
      Scope turn = new Scope(scope);
      turn.declare(Binding.of(variable, item), evaluation);
      evaluation.within(
          Frame.Kind.FOREACH, variable.span(), variable.text(), item, () -> run(loop.body(), turn));
    }
  }

  /** A defvar with a mistake is declared all the same, so that its uses add no messages. */
  private void defvar(Statement.Defvar defvar, Scope scope) {
    Identifier name = defvar.name();
    if (scope.holds(name)) {
      scope.find(name.text()).orElseThrow().settle(name.span(), evaluation);
      return;
    }
    Binding binding = new Binding(name, () -> expressions.evaluate(defvar.value(), scope));
    Abandoned.survive(() -> binding.settle(name.span(), evaluation));
    scope.declare(binding, evaluation);
  }

  private void instantiate(Statement.Instance instance, Scope scope) {
    Identifier name = instance.name();
    Scope.Closure closure =
        scope
            .findMulticlass(name.text())
            .orElseThrow(
                () ->
                    evaluation.mistake(
                        NameCheck.unknown("multiclass", name, scope.multiclassNames())));
    Statement.Multiclass multiclass = closure.multiclass();
    Scope inner = new Scope(closure.scope());
    List<Binding> parameters =
        bind(multiclass.name(), multiclass.parameters(), instance, scope, inner);
    List<Value> values = Abandoned.mapAll(parameters, p -> p.settle(instance.span(), evaluation));
    evaluation.within(
        Frame.Kind.DEFM,
        instance.span(),
        name.text(),
        new Value.Items(values),
        () -> run(multiclass.body(), inner));
  }

  /** Declares the parameters of a class or multiclass, with the values that an instance gives. */
  List<Binding> bind(
      Identifier callee,
      List<Statement.Parameter> parameters,
      Statement.Instance instance,
      Scope caller,
      Scope inner) {
    List<Expr> arguments = instance.arguments();
    Optional<Diagnostic> miscount = NameCheck.checkCount(callee, parameters, instance);
    if (miscount.isPresent()) {
      throw evaluation.mistake(miscount.get());
    }
    List<Binding> bindings = new ArrayList<>();
    for (Statement.Parameter parameter : parameters) {
      boolean given = bindings.size() < arguments.size();
      Expr value = given ? arguments.get(bindings.size()) : parameter.defaultValue().orElseThrow();
      Binding binding =
          new Binding(
              parameter.name(),
              () -> expressions.evaluateAs(parameter.type(), value, given ? caller : inner));
      inner.declare(binding, evaluation);
      bindings.add(binding);
    }
    return bindings;
  }
}
