package dev.lowergen.eval.arguments;

import static java.util.Objects.requireNonNull;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.eval.names.Binding;
import dev.lowergen.eval.names.Scope;
import dev.lowergen.eval.state.Abandoned;
import dev.lowergen.eval.state.DefVocabulary;
import dev.lowergen.eval.state.Evaluation;
import dev.lowergen.model.Kind;
import dev.lowergen.model.Value;
import dev.lowergen.model.table.Effect;
import dev.lowergen.model.table.Tables;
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
public final class CallArguments {
  private static final int CHARACTERS_PER_ITEM = 16;

  private final Evaluation evaluation;
  private final ValueSource source;
  private final KindConverter converter;
  private final Scope scope;
  private final Span call;
  private final List<Expr> exprs;
  private final @Nullable Value[] values;

  public CallArguments(
      Evaluation evaluation, ValueSource source, Scope scope, Span call, List<Expr> exprs) {
    this.evaluation = evaluation;
    this.source = source;
    this.converter = new KindConverter(evaluation);
    this.scope = scope;
    this.call = call;
    this.exprs = exprs;
    this.values = new Value[exprs.size()];
  }

  public int count() {
    return exprs.size();
  }

  public List<Integer> indices() {
    return IntStream.range(0, count()).boxed().toList();
  }

  public Expr syntax(int index) {
    return exprs.get(index);
  }

  public Evaluation evaluation() {
    return evaluation;
  }

  public Tables tables() {
    return evaluation.tables(call);
  }

  public Span span() {
    return call;
  }

  /** Evaluates the first arguments now, so that a mistake in one does not hide one in the next. */
  public void evaluateFirst(int count) {
    Abandoned.mapAll(indices().subList(0, count), this::value);
  }

  public Value value(int index) {
    Value value = values[index];
    if (value == null) {
      value = source.evaluate(syntax(index), scope);
      values[index] = value;
    }
    return value;
  }

  /** Gives an argument a value that has been computed already. */
  public CallArguments knowing(int index, Value value) {
    values[index] = value;
    return this;
  }

  /**
   * Evaluates an argument again, as {@code !foreach(x, list, x + 1)} does for each item. Each key
   * is the index of an argument that names a variable.
   */
  public Value valueWith(int index, Map<Integer, Value> variables) {
    return evaluation.scoped(() -> source.evaluate(syntax(index), scopeWith(variables)));
  }

  private Scope scopeWith(Map<Integer, Value> variables) {
    Scope inner = new Scope(scope);
    for (int i : new TreeSet<>(variables.keySet())) {
      if (!(syntax(i) instanceof Expr.Name name) || !name.qualifier().isEmpty()) {
        throw evaluation.mistake(
            Code.WRONG_KIND, syntax(i).span(), "expected a name for a variable");
      }
      inner.declare(
          Binding.of(new Identifier(name.span(), name.word()), requireNonNull(variables.get(i))),
          evaluation());
    }
    return inner;
  }

  public boolean isNone(int index) {
    return value(index) instanceof Value.None;
  }

  public <T> T one(int index, Kind<T> kind) {
    return converter.to(kind, value(index), syntax(index).span());
  }

  /** Empty if the argument is {@code none}. */
  public <T> Optional<T> optional(int index, Kind<T> kind) {
    return isNone(index) ? Optional.empty() : Optional.of(one(index, kind));
  }

  /** One value or a list, however nested, without repeats. */
  public <T> List<T> many(int index, Kind<T> kind) {
    List<T> all = converter.toAll(kind, value(index), syntax(index));
    return all.size() < 2 ? all : List.copyOf(new LinkedHashSet<>(all));
  }

  /**
   * The place of an argument among all values of a kind, as {@link DefVocabulary#orderAround}
   * gives.
   */
  public int placeIn(List<?> order, int index) {
    Kind<?> kind = Kind.of(new Value.Atom(order.get(0)));
    Kind<?> listed = kind.equals(Kind.ANY_TYPE) ? Kind.TYPE : kind;
    int place = order.indexOf(one(index, listed));
    if (place < 0) {
      throw bad(index, value(index) + " has no place in LLVM's order");
    }
    return place;
  }

  public boolean truth(int index) {
    return truth(value(index), index);
  }

  public boolean truth(Value value, int blamed) {
    return converter.toTruth(value, syntax(blamed).span());
  }

  public long number(int index) {
    return one(index, Kind.INT);
  }

  /** A number within bounds. */
  public int number(int index, int least, int most) {
    long number = number(index);
    if (number < least || number > most) {
      throw bad(index, "expected a number from " + least + " to " + most + ", found " + number);
    }
    return (int) number;
  }

  /** A list that the caller goes through and may copy, at a step for each item. */
  public List<Value> list(int index) {
    List<Value> items = indexable(index);
    evaluation.spend(items.size(), call);

    return items;
  }

  /** A list of which the caller takes only an item or the size, so its length costs no steps. */
  public List<Value> indexable(int index) {
    return converter.toList(value(index), syntax(index).span());
  }

  /** Counts the items of a list that the caller is about to make. */
  public void keepItems(long count) {
    evaluation.require(Limit.LENGTH, count, call);
    evaluation.keep(count, call);
  }

  /** Gives a string that the caller has made, and counts it. */
  public Value keepText(CharSequence text) {
    evaluation.keep(text.length() / CHARACTERS_PER_ITEM, call);
    return Value.of(text.toString());
  }

  public Abandoned bad(int index, String message) {
    return evaluation.mistake(Code.BAD_VALUE, syntax(index).span(), message);
  }

  public void write(Effect effect) {
    evaluation.write(effect, call, exprs);
  }
}
