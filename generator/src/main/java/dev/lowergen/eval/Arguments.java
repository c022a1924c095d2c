package dev.lowergen.eval;

import static java.util.Objects.requireNonNull;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.Effect;
import dev.lowergen.model.Kind;
import dev.lowergen.model.Tables;
import dev.lowergen.model.Value;
import dev.lowergen.syntax.Expr;
import dev.lowergen.syntax.Identifier;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The arguments of a rule, function or operator. Each is evaluated when asked for, and once. */
final class Arguments {
  private final Expressions expressions;
  private final Scope scope;
  private final Span call;
  private final List<Expr> exprs;
  private final @Nullable Value[] values;

  Arguments(Expressions expressions, Scope scope, Span call, List<Expr> exprs) {
    this.expressions = expressions;
    this.scope = scope;
    this.call = call;
    this.exprs = exprs;
    this.values = new Value[exprs.size()];
  }

  int count() {
    return exprs.size();
  }

  List<Integer> indices() {
    return IntStream.range(0, count()).boxed().toList();
  }

  Expr syntax(int index) {
    return exprs.get(index);
  }

  Evaluation evaluation() {
    return expressions.evaluation();
  }

  Tables tables() {
    return evaluation().tables(call);
  }

  Span span() {
    return call;
  }

  /** Evaluates the first so many now, so that one's mistake does not hide another's. */
  void evaluateFirst(int count) {
    Abandoned.mapAll(indices().subList(0, count), this::value);
  }

  Value value(int index) {
    Value value = values[index];
    if (value == null) {
      value = expressions.evaluate(syntax(index), scope);
      values[index] = value;
    }
    return value;
  }

  /** Gives an argument a value that has been computed already. */
  Arguments knowing(int index, Value value) {
    values[index] = value;
    return this;
  }

  /** Evaluates an argument afresh, with variables that other arguments name. */
  Value valueWith(int index, Map<Integer, Value> variables) {
    return evaluation().scoped(() -> expressions.evaluate(syntax(index), scopeWith(variables)));
  }

  private Scope scopeWith(Map<Integer, Value> variables) {
    Scope inner = new Scope(scope);
    for (int i : new TreeSet<>(variables.keySet())) {
      if (!(syntax(i) instanceof Expr.Name name) || !name.qualifier().isEmpty()) {
        throw evaluation()
            .mistake(Code.WRONG_KIND, syntax(i).span(), "expected a name for a variable");
      }
      inner.declare(
          Binding.of(new Identifier(name.span(), name.word()), requireNonNull(variables.get(i))),
          evaluation());
    }
    return inner;
  }

  boolean isNone(int index) {
    return value(index) instanceof Value.None;
  }

  <T> T one(int index, Kind<T> kind) {
    return expressions.conversions().to(kind, value(index), syntax(index).span());
  }

  /** Nothing for {@code none}. */
  <T> Optional<T> optional(int index, Kind<T> kind) {
    return isNone(index) ? Optional.empty() : Optional.of(one(index, kind));
  }

  /** One value or a list, however nested, without repeats. */
  <T> List<T> many(int index, Kind<T> kind) {
    List<T> all = expressions.conversions().toAll(kind, value(index), syntax(index));
    return all.size() < 2 ? all : List.copyOf(new LinkedHashSet<>(all));
  }

  boolean truth(int index) {
    return truth(value(index), index);
  }

  boolean truth(Value value, int blamed) {
    return expressions.conversions().toTruth(value, syntax(blamed).span());
  }

  long number(int index) {
    return one(index, Kind.INT);
  }

  /** A number within bounds. */
  int number(int index, int least, int most) {
    long number = number(index);
    if (number < least || number > most) {
      throw bad(index, "expected a number from " + least + " to " + most + ", found " + number);
    }
    return (int) number;
  }

  /** A list that the caller goes through and may copy, at a step for each item. */
  List<Value> list(int index) {
    List<Value> items = indexable(index);
    evaluation().spend(items.size(), call);
    evaluation().keep(4L * items.size(), call);
    return items;
  }

  List<Value> indexable(int index) {
    return expressions.conversions().toList(value(index), syntax(index).span());
  }

  /** Counts the items of a list that the caller is about to make. */
  void keepItems(long count) {
    evaluation().require(Limit.LENGTH, count, call);
    evaluation().keep(count * Budget.ITEM, call);
  }

  /** Gives a string that the caller has made, and counts it. */
  Value keepText(CharSequence text) {
    evaluation().keep(2L * text.length(), call);
    return Value.of(text.toString());
  }

  Abandoned bad(int index, String message) {
    return evaluation().mistake(Code.BAD_VALUE, syntax(index).span(), message);
  }

  void write(Effect effect) {
    evaluation().write(effect, call, exprs);
  }
}
