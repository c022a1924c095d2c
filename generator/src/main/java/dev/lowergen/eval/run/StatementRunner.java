package dev.lowergen.eval.run;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.eval.arguments.CallArguments;
import dev.lowergen.eval.drafts.RuleStatements;
import dev.lowergen.eval.names.Binding;
import dev.lowergen.eval.names.LlvmNames;
import dev.lowergen.eval.names.Scope;
import dev.lowergen.eval.rules.Rules;
import dev.lowergen.eval.state.Abandoned;
import dev.lowergen.eval.state.Evaluation;
import dev.lowergen.model.Kind;
import dev.lowergen.model.Target;
import dev.lowergen.model.Value;
import dev.lowergen.syntax.Expr;
import dev.lowergen.syntax.Identifier;
import dev.lowergen.syntax.Statement;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs statements, in order. It skips fields and opcodes, which are declared before any rule runs.
 */
public final class StatementRunner implements BodyRunner {
  private final Evaluation evaluation;
  private final ExpressionEvaluator expressions;
  private final List<Target.Handler> handlers = new ArrayList<>();

  private final Jumps jumps;
  private final ControlFlow control;

  private final CallRunner calls;
  private final RuleStatements drafts;

  public StatementRunner(Evaluation evaluation) {
    this.evaluation = evaluation;
    this.expressions = new ExpressionEvaluator(evaluation);
    this.jumps = new Jumps(evaluation.branching());
    this.control = new ControlFlow(this, expressions, jumps);
    this.calls = new CallRunner(this, expressions, jumps);
    this.drafts = new RuleStatements(evaluation, expressions);
  }

  public RuleStatements drafts() {
    return drafts;
  }

  public CallRunner calls() {
    return calls;
  }

  public List<Target.Handler> handlers() {
    return List.copyOf(handlers);
  }

  /** Declares the defvars of a file, class or def ahead of their turn, so fields can use them. */
  public void hoist(List<Statement> body, Scope scope) {
    for (Statement statement : body) {
      if (statement instanceof Statement.Defvar defvar) {
        scope.declare(
            new Binding(defvar.name(), () -> expressions.evaluate(defvar.value(), scope)),
            evaluation);
      } else if (statement instanceof Statement.Function function) {
        calls.declare(function, scope);
      }
    }
  }

  /**
   * Runs ahead of their turn the asserts of a class or def that rule out combinations of features,
   * so that the rules before them find no mistake in those.
   */
  public void excludeAhead(List<Statement> body, Scope scope) {
    runToEnd(
        body.stream()
            .takeWhile(statement -> !mayReturn(statement))
            .filter(Statement.Assert.class::isInstance)
            .filter(
                claim ->
                    claim.expressions().stream().allMatch(part -> namesOnlyFields(part, scope)))
            .toList(),
        scope);
  }

  private static boolean mayReturn(Statement statement) {
    return statement instanceof Statement.Return
        || (!(statement instanceof Statement.Function || statement instanceof Statement.Multiclass)
            && statement.body().stream().anyMatch(StatementRunner::mayReturn));
  }

  @Override
  public void runToEnd(List<Statement> body, Scope scope) {
    jumps.toEnd(() -> run(body, scope));
  }

  @Override
  public void run(List<Statement> body, Scope scope) {
    evaluation.scoped(() -> runInOrder(body, scope));
  }

  private Scope runInOrder(List<Statement> body, Scope scope) {
    if (!body.isEmpty()) {
      // The search for declarations takes time even if a jump ends the body early.
      evaluation.spend(body.size() / 16, body.get(0).span());
    }
    for (Statement statement : body) {
      if (statement instanceof Statement.Multiclass multiclass) {
        scope.declare(multiclass, evaluation);
      } else if (statement instanceof Statement.Function function) {
        calls.declare(function, scope);
      }
    }
    for (Statement statement : body) {
      Runnable step =
          () ->
              evaluation
                  .branching()
                  .fork(() -> evaluation.nested(statement.span(), () -> execute(statement, scope)));
      if (evaluation.branching().hasEnded()) {
        break;
      } else if (calls.isInFunction()) {
        // A function that went on after a mistake would give a wrong value.
        step.run();
      } else {
        Abandoned.survive(step);
      }
    }
    return scope;
  }

  private Statement execute(Statement statement, Scope scope) {
    if (statement instanceof Statement.Rule rule) {
      rule(rule, scope);
    } else if (statement instanceof Statement.Rewrite rewrite) {
      drafts.run(rewrite, scope);
    } else if (statement instanceof Statement.Var variable) {
      variable(variable, scope);
    } else if (statement instanceof Statement.Assign assignment) {
      expressions.assign(assignment, scope);
    } else if (statement instanceof Statement.Defvar defvar) {
      defvar(defvar, scope);
    } else if (statement instanceof Statement.Defm defm) {
      defm.instances()
          .forEach(instance -> Abandoned.survive(() -> calls.instantiate(instance, scope)));
    } else if (statement instanceof Statement.Block block) {
      run(block.body(), new Scope(scope));
    } else if (statement instanceof Statement.Assert claim) {
      require(claim, scope);
    } else if (statement instanceof Statement.Handler handler) {
      Value opcodes = expressions.evaluate(handler.opcodes(), scope);
      Target.Named name = new Target.Named(handler.name().text(), handler.name().span());
      evaluation.keep(1 + opcodes.size(), handler.span());
      handlers.add(
          new Target.Handler(
              name, expressions.converter().toAll(Kind.OPCODE, opcodes, handler.opcodes())));

    } else {
      control.execute(statement, scope);
    }
    return statement;
  }

  private void require(Statement.Assert claim, Scope scope) {
    if (evaluation.branching().decide(() -> expressions.test(claim.condition(), scope))) {
      return;
    }
    Value message = expressions.evaluate(claim.message(), scope);
    evaluation.spend(message.size(), claim.message().span());
    String text = Kind.STRING.from(message).orElseGet(message::toString);
    if (evaluation.branching().isOpen() && namesOnlyFields(claim.condition(), scope)) {
      evaluation.branching().exclude(text);
    } else {
      throw evaluation.mistake(
          Code.ASSERTION, claim.condition().span(), "assertion failed: " + text);
    }
  }

  /** Such an assert says which combinations of features exist. Any other is a claim about them. */
  private static boolean namesOnlyFields(Expr expr, Scope scope) {
    if (expr instanceof Expr.Name name) {
      return scope
          .find(name.word())
          .map(Binding::isField)
          .orElseGet(() -> LlvmNames.find(name).isPresent());
    }
    return !(expr instanceof Expr.Call)
        && expr.children().stream().allMatch(child -> namesOnlyFields(child, scope));
  }

  private void rule(Statement.Rule rule, Scope scope) {
    if (Rules.isWithoutEffect(rule.name().text())) {
      return;
    }
    CallArguments arguments = expressions.arguments(rule.span(), rule.expressions(), scope);
    if (Rules.names().contains(rule.name().text())) {
      arguments.evaluateFirst(Rules.evaluatedArguments(rule).size());
    }
    Rules.ALL.call(rule.name().text(), rule.name().span(), arguments).forEach(arguments::write);
  }

  private void variable(Statement.Var variable, Scope scope) {
    Binding binding = Binding.unassigned(variable.name());
    try {
      variable
          .value()
          .ifPresent(
              value ->
                  binding.assign(
                      value.span(), () -> expressions.evaluate(value, scope), evaluation));
    } finally {
      scope.declare(binding, evaluation);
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
}
