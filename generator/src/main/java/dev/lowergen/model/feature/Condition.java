package dev.lowergen.model.feature;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A test of features, in the form in which people and compilers read it. */
public sealed interface Condition {
  /** That a feature is on, or that it is off. */
  record Is(String feature, boolean isOn) implements Condition {
    @Override
    public String toString() {
      return spell(name -> name);
    }
  }

  /** That all of some parts hold, or that any does. With no parts it is true, or false. */
  record Joined(boolean needsAll, List<Condition> parts) implements Condition {
    @Override
    public String toString() {
      return spell(name -> name);
    }
  }

  static Condition of(boolean constant) {
    return new Joined(constant, List.of());
  }

  default boolean isAlways() {
    return equals(of(true));
  }

  default Condition not() {
    if (this instanceof Joined joined) {
      return new Joined(!joined.needsAll, joined.parts.stream().map(Condition::not).toList());
    }
    Is test = (Is) this;
    return new Is(test.feature, !test.isOn);
  }

  /** Joins some conditions, with no needless nesting. */
  static Condition join(boolean needsAll, List<Condition> conditions) {
    if (conditions.contains(of(!needsAll))) {
      return of(!needsAll);
    }
    List<Condition> parts =
        conditions.stream()
            .flatMap(
                part ->
                    part instanceof Joined inner && inner.needsAll == needsAll
                        ? inner.parts.stream()
                        : Stream.of(part))
            .toList();
    return parts.size() == 1 ? parts.get(0) : new Joined(needsAll, parts);
  }

  /** Its tests of single features, in order. */
  default Stream<Is> tests() {
    return this instanceof Joined joined
        ? joined.parts.stream().flatMap(Condition::tests)
        : Stream.of((Is) this);
  }

  /** As an expression of Java, C++ or a spec, given one for each feature. */
  default String spell(UnaryOperator<String> feature) {
    if (this instanceof Is test) {
      return (test.isOn ? "" : "!") + feature.apply(test.feature);
    }
    Joined joined = (Joined) this;
    return joined.parts.isEmpty()
        ? Boolean.toString(joined.needsAll)
        : joined.parts.stream()
            .map(part -> part instanceof Is ? part.spell(feature) : "(" + part.spell(feature) + ")")
            .collect(joining(joined.needsAll ? " && " : " || "));
  }
}
