package dev.lowergen.eval;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.model.FieldType;
import dev.lowergen.model.Kind;
import dev.lowergen.model.Value;
import dev.lowergen.syntax.Expr;
import dev.lowergen.syntax.Identifier;
import dev.lowergen.syntax.Statement;
import java.util.Optional;

/** Evaluates expressions. */
record Expressions(Evaluation evaluation) {

  Conversions conversions() {
    return new Conversions(evaluation);
  }

  Value evaluate(Expr expr, Scope scope) {
    Value value = evaluation.nested(expr.span(), () -> compute(expr, scope));
    evaluation.require(Limit.LENGTH, value.size() - 1, expr.span());
    if (value instanceof Value.Items list) {
      evaluation.require(Limit.NESTING, list.depth(), expr.span());
    }
    return value;
  }

  boolean test(Expr condition, Scope scope) {
    return conversions().toTruth(evaluate(condition, scope), condition.span());
  }

  Value evaluateAs(Statement.TypeSyntax type, Expr expr, Scope scope) {
    FieldType resolved = conversions().resolve(type);
    return conversions().to(resolved, evaluate(expr, scope), expr.span());
  }

  private Value compute(Expr expr, Scope scope) {
    if (expr instanceof Expr.Name name) {
      return lookUp(name, scope);
    } else if (expr instanceof Expr.Int number) {
      return Value.of(number.value());
    } else if (expr instanceof Expr.Text text) {
      return Value.of(text.value());
    }
    evaluation.spend(expr.children().size() / 16, expr.span());
    Arguments arguments = new Arguments(this, scope, expr.span(), expr.children());
    if (expr instanceof Expr.Operation operation) {
      return Operators.ALL.call(operation.operator(), expr.span(), arguments);
    } else if (expr instanceof Expr.Call call) {
      Optional<Scope.Callable> own = scope.findFunction(call.function().toString());
      if (own.isPresent()) {
        return evaluation.scoped(() -> own.get().body().apply(call, scope));
      }
      return Functions.ALL.call(Functions.key(call.function()), call.function().span(), arguments);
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
            () -> evaluation.mistake(NameCheck.unknown("variable", name, scope.valueNames())))
        .assign(name.span(), () -> evaluate(assignment.value(), scope), evaluation);
  }

  private Value lookUp(Expr.Name name, Scope scope) {
    Optional<Binding> binding = scope.find(name.word());
    if (binding.isPresent() && name.qualifier().isEmpty()) {
      return binding.get().use(name.span(), evaluation);
    }
    return Symbols.find(name)
        .or(() -> binding.flatMap(found -> asOwnOpcode(name, found)))
        .orElseThrow(() -> evaluation.mistake(Symbols.unknown(name, scope.valueNames())));
  }

  private Optional<Value> asOwnOpcode(Expr.Name name, Binding binding) {
    if (!Symbols.mayBeDeclaredOpcode(name)) {
      return Optional.empty();
    }
    Value value = binding.use(name.span(), evaluation);
    return Kind.OPCODE.from(value).filter(op -> op.name().equals(name.word())).map(Value::of);
  }
}
