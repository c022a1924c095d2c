package dev.lowergen.eval.run;

import dev.lowergen.eval.arguments.CallArguments;
import dev.lowergen.eval.builtins.BuiltinOperators;
import dev.lowergen.eval.names.Binding;
import dev.lowergen.eval.names.Scope;
import dev.lowergen.eval.state.Evaluation;
import dev.lowergen.model.Frame;
import dev.lowergen.model.Value;
import dev.lowergen.syntax.Expr;
import dev.lowergen.syntax.Identifier;
import dev.lowergen.syntax.Statement;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Runs choices, loops and the jumps out of them. */
final class ControlFlow {
  private final BodyRunner statements;
  private final ExpressionEvaluator expressions;
  private final Evaluation evaluation;

  ControlFlow(BodyRunner statements, ExpressionEvaluator expressions) {
    this.statements = statements;
    this.expressions = expressions;
    this.evaluation = expressions.evaluation();
  }

  /** Does nothing for a statement of another sort. */
  void execute(Statement statement, Scope scope) {
    if (statement instanceof Statement.If choice) {
      boolean holds = expressions.test(choice.condition(), scope);
      branch(
          choice.condition(), Value.of(holds), holds ? choice.then() : choice.otherwise(), scope);
    } else if (statement instanceof Statement.Foreach loop) {
      foreach(loop, scope);
    } else if (statement instanceof Statement.While loop) {
      while (expressions.test(loop.condition(), scope)
          && goesOnAfter(() -> branch(loop.condition(), Value.of(true), loop.turn(), scope))) {
        statements.run(loop.steps(), scope);
      }
    } else if (statement instanceof Statement.Switch choice) {
      choose(choice, scope);
    } else if (statement instanceof Statement.Return end) {
      throw new Jump(end, end.value().map(value -> expressions.evaluate(value, scope)));
    } else if (statement instanceof Statement.Break || statement instanceof Statement.Continue) {
      throw new Jump(statement, Optional.empty());
    }
  }

  private void branch(Expr test, Value outcome, List<Statement> body, Scope scope) {
    evaluation.within(
        Frame.Kind.IF, test.span(), "", outcome, () -> statements.run(body, new Scope(scope)));
  }

  private void foreach(Statement.Foreach loop, Scope scope) {
    Value items = expressions.evaluate(loop.items(), scope);
    Identifier variable = loop.variable();
    for (Value item : expressions.converter().toList(items, loop.items().span())) {

      Scope turn = new Scope(scope);
      turn.declare(Binding.of(variable, item).asVariable(), evaluation);
      Runnable body = () -> statements.run(loop.body(), turn);
      if (!goesOnAfter(
          () ->
              evaluation.within(
                  Frame.Kind.FOREACH, variable.span(), variable.text(), item, body))) {
        return;
      }
    }
  }

  private static boolean goesOnAfter(Runnable turn) {
    Optional<Jump> jump = Jump.caught(turn);
    if (jump.isPresent() && jump.get().isReturn()) {
      throw jump.get();
    }
    return jump.filter(Jump::isBreak).isEmpty();
  }

  private void choose(Statement.Switch choice, Scope scope) {
    Value subject = expressions.evaluate(choice.subject(), scope);
    List<Statement.Arm> arms = choice.arms();
    evaluation.spend(arms.size() / 4, choice.span());
    int first =
        IntStream.range(0, arms.size())
            .filter(i -> arms.get(i).labels().stream().anyMatch(l -> matches(subject, l, scope)))
            .findFirst()
            .orElseGet(() -> (int) arms.stream().takeWhile(a -> !a.labels().isEmpty()).count());
    List<Statement> rest = arms.stream().skip(first).flatMap(arm -> arm.body().stream()).toList();
    Optional<Jump> jump = Jump.caught(() -> branch(choice.subject(), subject, rest, scope));
    if (jump.isPresent() && !jump.get().isBreak()) {
      throw jump.get();
    }
  }

  /** As with {@code ==}, a label of another kind is a mistake. */
  private boolean matches(Value subject, Expr label, Scope scope) {
    CallArguments operands = expressions.arguments(label.span(), List.of(label, label), scope);
    return BuiltinOperators.equal(operands.knowing(0, subject));
  }
}
