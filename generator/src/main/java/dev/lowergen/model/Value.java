package dev.lowergen.model;

import java.util.Collection;
import java.util.List;

/** What an expression gives. {@code toString} spells it as a spec would. */
public sealed interface Value {
  /** No type or no name, spelled {@code none}. */
  static Value none() {
    return new None();
  }

  /** Wraps one thing of some {@link Kind}. */
  static Value of(Object content) {
    return new Atom(content instanceof Integer small ? Long.valueOf(small) : content);
  }

  static Value listOf(Collection<?> contents) {
    return new Items(contents.stream().map(Value::of).toList());
  }

  /** How many values and characters this holds, at all depths. */
  default long size() {
    return 1;
  }

  /** One thing of some {@link Kind}. */
  record Atom(Object content) implements Value {
    @Override
    public long size() {
      return content instanceof String text ? 1 + text.length() : 1;
    }

    @Override
    public String toString() {
      return content instanceof String text ? '"' + text + '"' : content.toString();
    }
  }

  /** A list. It carries its measures, so that limits on them cost nothing to check. */
  record Items(List<Value> items, long size, int depth) implements Value {
    public Items(List<Value> items) {
      this(
          List.copyOf(items),
          1 + items.stream().mapToLong(Value::size).sum(),
          1
              + items.stream()
                  .mapToInt(v -> v instanceof Items list ? list.depth : 0)
                  .max()
                  .orElse(0));
    }

    @Override
    public String toString() {
      return items.toString();
    }
  }

  /** See {@link #none}. */
  record None() implements Value {
    @Override
    public String toString() {
      return "none";
    }
  }
}
