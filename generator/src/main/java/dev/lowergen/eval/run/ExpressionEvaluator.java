package dev.lowergen.eval.run;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.eval.arguments.CallArguments;
import dev.lowergen.eval.arguments.KindConverter;
import dev.lowergen.eval.arguments.ValueSource;
import dev.lowergen.eval.builtins.BuiltinFunctions;
import dev.lowergen.eval.builtins.BuiltinOperators;
import dev.lowergen.eval.builtins.TypeQueries;
import dev.lowergen.eval.names.Binding;
import dev.lowergen.eval.names.LlvmNames;
import dev.lowergen.eval.names.NameErrors;
import dev.lowergen.eval.names.Scope;
import dev.lowergen.eval.state.Abandoned;
import dev.lowergen.eval.state.Evaluation;
import dev.lowergen.model.FieldType;
import dev.lowergen.model.Kind;
import dev.lowergen.model.Value;
import dev.lowergen.syntax.Expr;
import dev.lowergen.syntax.Identifier;
import dev.lowergen.syntax.Statement;
import java.util.List;
import java.util.Optional;

/** Evaluates expressions. */
public record ExpressionEvaluator(Evaluation evaluation) implements ValueSource {

  public KindConverter converter() {
    return new KindConverter(evaluation);
  }

  @Override
  public Value evaluate(Expr expr, Scope scope) {
    Value value = evaluation.nested(expr.span(), () -> compute(expr, scope));
    evaluation.require(Limit.LENGTH, value.size() - 1, expr.span());
    if (value instanceof Value.Items list) {
      evaluation.require(Limit.NESTING, list.depth(), expr.span());
    }
    return value;
  }

  boolean test(Expr condition, Scope scope) {
    return converter().toTruth(evaluate(condition, scope), condition.span());
  }

  public Value evaluateAs(Statement.TypeSyntax type, Expr expr, Scope scope) {
    FieldType resolved = converter().resolve(type);
    return converter().to(resolved, evaluate(expr, scope), expr.span());
  }

  CallArguments arguments(Span call, List<Expr> exprs, Scope scope) {
    return new CallArguments(evaluation, this, scope, call, exprs);
  }

  private Value compute(Expr expr, Scope scope) {
    if (expr instanceof Expr.Name name) {
      return lookUp(name, scope);
    } else if (expr instanceof Expr.Int number) {
      return Value.of(number.value());
    } else if (expr instanceof Expr.Text text) {
      return Value.of(text.value());
    } else if (expr instanceof Expr.Variable) {
      throw evaluation.mistake(
          Code.MISPLACED, expr.span(), "a name with a dollar stands only in a rewrite rule");
    }
    evaluation.spend(expr.children().size() / 16, expr.span());
    CallArguments arguments = arguments(expr.span(), expr.children(), scope);
    if (expr instanceof Expr.Operation operation) {
      return BuiltinOperators.ALL.call(operation.operator(), expr.span(), arguments);
    } else if (expr instanceof Expr.Call call) {
      Optional<Scope.Callable> own = scope.findFunction(call.function().toString());
      if (own.isPresent()) {
        return evaluation.scoped(() -> own.get().body().apply(call, scope));
      }
      return BuiltinFunctions.ALL.call(
          BuiltinFunctions.key(call.function()), call.function().span(), arguments);
    } else if (expr instanceof Expr.Query query) {
      return TypeQueries.ALL.call(query.method().text(), query.method().span(), arguments);
    }
    arguments.keepItems(arguments.count());
    return new Value.Items(Abandoned.mapAll(arguments.indices(), arguments::value));
  }

  /** Changes a variable. */
  void assign(Statement.Assign assignment, Scope scope) {
    Identifier name = assignment.variable();
    scope
        .find(name.text())
        .orElseThrow(
            () -> evaluation.mistake(NameErrors.unknown("variable", name, scope.valueNames())))
        .assign(name.span(), () -> evaluate(assignment.value(), scope), evaluation);
  }

  private Value lookUp(Expr.Name name, Scope scope) {
    Optional<Binding> binding = scope.find(name.word());
    if (binding.isPresent() && name.qualifier().isEmpty()) {
      return binding.get().use(name.span(), evaluation);
    }
    return LlvmNames.find(name, evaluation.release())
        .or(() -> binding.flatMap(found -> asOwnOpcode(name, found)))
        .orElseThrow(
            () ->
                evaluation.mistake(
                    LlvmNames.unknown(name, evaluation.release(), scope.valueNames())));
  }

  private Optional<Value> asOwnOpcode(Expr.Name name, Binding binding) {
    if (!LlvmNames.mayBeDeclaredOpcode(name)) {
      return Optional.empty();
    }
    Value value = binding.use(name.span(), evaluation);
    return Kind.OPCODE.from(value).filter(op -> op.name().equals(name.word())).map(Value::of);
  }
}
