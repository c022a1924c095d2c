package dev.lowergen.eval.run;

import dev.lowergen.eval.arguments.CallArguments;
import dev.lowergen.eval.builtins.BuiltinOperators;
import dev.lowergen.eval.names.Binding;
import dev.lowergen.eval.names.Scope;
import dev.lowergen.eval.state.Branching;
import dev.lowergen.eval.state.Evaluation;
import dev.lowergen.model.Frame;
import dev.lowergen.model.Value;
import dev.lowergen.syntax.Expr;
import dev.lowergen.syntax.Identifier;
import dev.lowergen.syntax.Statement;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Runs choices, loops and the jumps out of them. Each decides what depends on features before it
 * runs its body, so that no fork runs a body again for the same combinations.
 */
final class ControlFlow {
  private final BodyRunner statements;
  private final ExpressionEvaluator expressions;
  private final Evaluation evaluation;
  private final Branching branching;
  private final Jumps jumps;

  ControlFlow(BodyRunner statements, ExpressionEvaluator expressions, Jumps jumps) {
    this.statements = statements;
    this.expressions = expressions;
    this.evaluation = expressions.evaluation();
    this.branching = evaluation.branching();
    this.jumps = jumps;
  }

  /** Does nothing for a statement of another sort. */
  void execute(Statement statement, Scope scope) {
    if (statement instanceof Statement.If choice) {
      boolean holds = test(choice.condition(), scope);
      branch(
          choice.condition(), Value.of(holds), holds ? choice.then() : choice.otherwise(), scope);
    } else if (statement instanceof Statement.Foreach loop) {
      foreach(loop, scope);
    } else if (statement instanceof Statement.While loop) {
      jumps.endedBy(Jumps.Kind.BREAK, () -> repeat(loop, scope));
    } else if (statement instanceof Statement.Switch choice) {
      choose(choice, scope);
    } else if (statement instanceof Statement.Return end) {
      jumps.jump(Jumps.Kind.RETURN, end.value().map(value -> expressions.evaluate(value, scope)));
    } else if (statement instanceof Statement.Break) {
      jumps.jump(Jumps.Kind.BREAK, Optional.empty());
    } else if (statement instanceof Statement.Continue) {
      jumps.jump(Jumps.Kind.CONTINUE, Optional.empty());
    }
  }

  private boolean test(Expr condition, Scope scope) {
    return branching.decide(() -> expressions.test(condition, scope));
  }

  private void branch(Expr test, Value outcome, List<Statement> body, Scope scope) {
    evaluation.within(
        Frame.Kind.IF, test.span(), "", outcome, () -> statements.run(body, new Scope(scope)));
  }

  private void foreach(Statement.Foreach loop, Scope scope) {
    Value list = branching.decide(() -> expressions.evaluate(loop.items(), scope));
    List<Value> items = expressions.converter().toList(list, loop.items().span());
    jumps.endedBy(
        Jumps.Kind.BREAK,
        () -> {
          for (int i = 0; i < items.size() && !branching.hasEnded(); i++) {
            turn(loop, items.get(i), new Scope(scope));
          }
        });
  }

  private void turn(Statement.Foreach loop, Value item, Scope scope) {
    Identifier variable = loop.variable();
    scope.declare(Binding.of(variable, item).asVariable(), evaluation);
    Runnable body =
        () -> jumps.endedBy(Jumps.Kind.CONTINUE, () -> statements.run(loop.body(), scope));
    evaluation.within(Frame.Kind.FOREACH, variable.span(), variable.text(), item, body);
  }

  private void repeat(Statement.While loop, Scope scope) {
    while (!branching.hasEnded()) {
      branching.fork(
          () -> {
            if (test(loop.condition(), scope)) {
              jumps.endedBy(
                  Jumps.Kind.CONTINUE,
                  () -> branch(loop.condition(), Value.of(true), loop.turn(), scope));
            } else {
              jumps.jump(Jumps.Kind.BREAK, Optional.empty());
            }
          });
      statements.run(loop.steps(), scope);
    }
  }

  private void choose(Statement.Switch choice, Scope scope) {
    Value subject = branching.decide(() -> expressions.evaluate(choice.subject(), scope));
    List<Statement.Arm> arms = choice.arms();
    evaluation.spend(arms.size() / 4, choice.span());
    int first =
        IntStream.range(0, arms.size())
            .filter(i -> arms.get(i).labels().stream().anyMatch(l -> matches(subject, l, scope)))
            .findFirst()
            .orElseGet(() -> (int) arms.stream().takeWhile(a -> !a.labels().isEmpty()).count());
    List<Statement> rest = arms.stream().skip(first).flatMap(arm -> arm.body().stream()).toList();
    jumps.endedBy(Jumps.Kind.BREAK, () -> branch(choice.subject(), subject, rest, scope));
  }

  /** As with {@code ==}, a label of another kind is a mistake. */
  private boolean matches(Value subject, Expr label, Scope scope) {
    CallArguments operands = expressions.arguments(label.span(), List.of(label, label), scope);
    return BuiltinOperators.equal(operands.knowing(0, subject));
  }
}
