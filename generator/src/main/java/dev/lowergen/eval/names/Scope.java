package dev.lowergen.eval.names;

import dev.lowergen.diagnostic.Spelling;
import dev.lowergen.eval.state.Evaluation;
import dev.lowergen.model.Value;
import dev.lowergen.syntax.Expr;
import dev.lowergen.syntax.Identifier;
import dev.lowergen.syntax.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The names that one body declares, inside those of the bodies around it. */
public final class Scope {
  /** A multiclass, with the names that were visible where it was declared. */
  public record Closure(Statement.Multiclass multiclass, Scope scope) {}

  /** A function that the spec declares. Its body takes a call and the scope of the caller. */
  public record Callable(Identifier name, BiFunction<Expr.Call, Scope, Value> body) {}

  private final @Nullable Scope outer;
  private final Map<String, Callable> functions = new HashMap<>();
  private final Map<String, Binding> values = new LinkedHashMap<>();
  private final Map<String, Closure> multiclasses = new LinkedHashMap<>();

  public Scope(@Nullable Scope outer) {
    this.outer = outer;
  }

  public void declare(Binding binding, Evaluation evaluation) {
    evaluation.countName(binding.name().span());
    binding.declareFor(evaluation.branching().guard());
    Binding first = values.putIfAbsent(binding.name().text(), binding);
    if (first != null) {
      evaluation.report(NameErrors.duplicate(binding.name(), first.name()));
    }
  }

  public void declare(Statement.Multiclass multiclass, Evaluation evaluation) {
    evaluation.countName(multiclass.name().span());
    Closure first =
        multiclasses.putIfAbsent(multiclass.name().text(), new Closure(multiclass, this));
    if (first != null) {
      evaluation.report(NameErrors.duplicate(multiclass.name(), first.multiclass().name()));
    }
  }

  /** Declaring one function again, as its turn comes after it was hoisted, changes nothing. */
  public void declare(Callable function, Evaluation evaluation) {
    evaluation.countName(function.name().span());
    Callable first = functions.putIfAbsent(function.name().text(), function);
    if (first != null && !first.name().equals(function.name())) {
      evaluation.report(NameErrors.duplicate(function.name(), first.name()));
    }
  }

  public Optional<Callable> findFunction(String name) {
    return lookUp(scope -> scope.functions.get(name));
  }

  /** Whether this scope itself has that declaration already, as it has after hoisting. */
  public boolean holds(Identifier name) {
    Binding binding = values.get(name.text());
    return binding != null && binding.name().equals(name);
  }

  public Optional<Binding> find(String name) {
    return lookUp(scope -> scope.values.get(name));
  }

  public Optional<Closure> findMulticlass(String name) {
    return lookUp(scope -> scope.multiclasses.get(name));
  }

  /** The names to suggest for a misspelled one. Of very many, only the innermost. */
  public List<String> valueNames() {
    return names(scope -> scope.values);
  }

  public List<String> multiclassNames() {
    return names(scope -> scope.multiclasses);
  }

  private <T> Optional<T> lookUp(Function<Scope, @Nullable T> own) {
    for (Scope scope = this; scope != null; scope = scope.outer) {
      T found = own.apply(scope);
      if (found != null) {
        return Optional.of(found);
      }
    }
    return Optional.empty();
  }

  private List<String> names(Function<Scope, Map<String, ?>> own) {
    List<String> names = new ArrayList<>();
    for (Scope scope = this; scope != null; scope = scope.outer) {
      own.apply(scope).keySet().stream()
          .limit(Spelling.MOST_CANDIDATES - names.size())
          .forEach(names::add);
    }
    return names;
  }
}
