package dev.lowergen.eval.arguments;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.eval.names.NameErrors;
import dev.lowergen.eval.names.TypeNames;
import dev.lowergen.eval.state.Abandoned;
import dev.lowergen.eval.state.Evaluation;
import dev.lowergen.model.FieldType;
import dev.lowergen.model.Kind;
import dev.lowergen.model.Value;
import dev.lowergen.runtime.EVT;
import dev.lowergen.syntax.Expr;
import dev.lowergen.syntax.Statement;
import java.util.ArrayList;
import java.util.List;

/** Unwraps a value as the kind that is expected of it, or reports that it is of another kind. */
public record KindConverter(Evaluation evaluation) {

  public <T> T to(Kind<T> kind, Value value, Span span) {
    return kind.from(value)
        .filter(found -> !kind.needsCells() || evaluation.release().hasCells((EVT) found))
        .orElseThrow(() -> wrong(kind.noun(), value, span));
  }

  /** Flattens lists. Where the list is written out, a wrong item is blamed and not the list. */
  public <T> List<T> toAll(Kind<T> kind, Value value, Expr syntax) {
    evaluation.spend(value.size() / 4, syntax.span());
    List<T> all = new ArrayList<>();
    collect(kind, value, syntax, all);
    return List.copyOf(all);
  }

  private <T> void collect(Kind<T> kind, Value value, Expr syntax, List<T> into) {
    if (!(value instanceof Value.Items list)) {
      into.add(to(kind, value, syntax.span()));
      return;
    }
    for (int i = 0; i < list.items().size(); i++) {
      Expr item = syntax instanceof Expr.ListOf ? syntax.children().get(i) : syntax;
      collect(kind, list.items().get(i), item, into);
    }
  }

  public List<Value> toList(Value value, Span span) {
    if (value instanceof Value.Items list) {
      return list.items();
    }
    throw wrong("a list", value, span);
  }

  /** As in C++ and TableGen, any number but 0 is true. */
  public boolean toTruth(Value value, Span span) {
    return Kind.INT.from(value).orElseThrow(() -> wrong("a condition", value, span)) != 0;
  }

  public Value to(FieldType type, Value value, Span span) {
    if (type instanceof FieldType.ListOf list) {
      evaluation.spend(value.size(), span);
      List<Value> items = toList(value, span);
      List<Value> converted = items.stream().map(item -> to(list.element(), item, span)).toList();
      if (converted.equals(items)) {
        return value;
      }
      evaluation.keep(items.size(), span);
      return new Value.Items(converted);
    }
    return Value.of(to((Kind<?>) type, value, span));
  }

  public FieldType resolve(Statement.TypeSyntax syntax) {
    return TypeNames.resolve(syntax, evaluation::report).orElseThrow(Abandoned::new);
  }

  private Abandoned wrong(String expected, Value found, Span span) {
    String message = "expected " + expected + ", found " + describe(found);
    if (expected.equals(Kind.TYPE.noun()) && Kind.ANY_TYPE.from(found).isPresent()) {
      message = NameErrors.noCells(found);
    }
    return evaluation.mistake(Code.WRONG_KIND, span, message);
  }

  private static String describe(Value value) {
    if (value instanceof Value.Atom atom) {
      return Kind.of(atom).noun() + " (" + atom + ")";
    }
    return value instanceof Value.Items ? "a list" : "none";
  }
}
