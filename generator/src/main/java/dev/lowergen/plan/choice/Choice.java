package dev.lowergen.plan.choice;

import dev.lowergen.model.feature.Cases;
import dev.lowergen.model.feature.Condition;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.model.feature.Guarded;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A decision tree: how a function gets from its parameters to an answer. Equal trees are equal
 * objects, which is how keys come to share a case.
 *
 * @param <V> the answers
 */
public sealed interface Choice<V> {
  /** One answer, whatever the parameters. */
  record Answer<V>(V value) implements Choice<V> {}

  /** The answer that there would be if the spec said nothing. */
  record Inherited<V>() implements Choice<V> {}

  /** A test of a parameter: it is a bit itself, or a type that is in a group. */
  record If<V>(String parameter, Optional<TypeTest> test, Choice<V> yes, Choice<V> no)
      implements Choice<V> {}

  /** A test of the features that were left open. */
  record When<V>(Condition condition, Choice<V> yes, Choice<V> no) implements Choice<V> {
    /**
     * Tests for each case in turn. The latest comes first, since it has overwritten the others and
     * so has the shortest test; and what inherits comes last.
     */
    public static <V> Choice<V> of(Cases<Choice<V>> cases) {
      List<Guarded<Choice<V>>> order = new ArrayList<>(cases.all());
      Collections.reverse(order);
      order.sort(Comparator.comparing(each -> each.value().isInherited()));
      return chain(order, cases.where(any -> true));
    }

    private static <V> Choice<V> chain(List<Guarded<Choice<V>>> cases, Guard left) {
      if (cases.size() < 2) {
        return cases.isEmpty() ? new Inherited<>() : cases.get(0).value();
      }
      Guarded<Choice<V>> first = cases.get(0);
      return new When<>(
          first.guard().conditionGiven(left),
          first.value(),
          chain(cases.subList(1, cases.size()), left.without(first.guard())));
    }
  }

  /** A switch on a parameter, with at least one case. */
  record Switch<V>(String parameter, List<Case<V>> cases, Choice<V> otherwise)
      implements Choice<V> {
    /** A case with more labels than this would hide the short ones after it. */
    private static final int LONG_CASE = 48;

    /** Gives each of some labels its choice. Those with equal ones share a case. */
    public static <V> Choice<V> of(
        String parameter, Map<?, Choice<V>> labelled, Choice<V> otherwise) {
      Map<Choice<V>, List<Object>> labels = new LinkedHashMap<>();
      labelled.forEach(
          (label, then) -> labels.computeIfAbsent(then, t -> new ArrayList<>()).add(label));
      List<Case<V>> cases = new ArrayList<>();
      labels.forEach((then, sharing) -> cases.add(new Case<>(sharing, then)));
      cases.sort(Comparator.comparing(each -> each.labels().size() > LONG_CASE));
      return cases.isEmpty() ? otherwise : new Switch<>(parameter, cases, otherwise);
    }

    /** One label, which tells what kind of thing they all are. */
    public Object firstLabel() {
      return cases.get(0).labels().get(0);
    }
  }

  /** Some values of a switch's parameter, and what follows for them. */
  record Case<V>(List<?> labels, Choice<V> then) {}

  /** Whether the tree changes nothing. */
  default boolean isInherited() {
    return this instanceof Inherited;
  }

  default boolean testsFeatures() {
    return this instanceof When || branches().stream().anyMatch(Choice::testsFeatures);
  }

  /** The trees directly below this one. */
  default List<Choice<V>> branches() {
    if (this instanceof If<V> test) {
      return List.of(test.yes(), test.no());
    } else if (this instanceof When<V> test) {
      return List.of(test.yes(), test.no());
    } else if (this instanceof Switch<V> choice) {
      return Stream.concat(choice.cases().stream().map(Case::then), Stream.of(choice.otherwise()))
          .toList();
    }
    return List.of();
  }

  /** The answers, in the order in which they are read. */
  default Stream<V> answers() {
    return this instanceof Answer<V> answer
        ? Stream.of(answer.value())
        : branches().stream().flatMap(Choice::answers);
  }

  /** The same tree, with something else in place of each answer and of what is inherited. */
  default <W> Choice<W> replace(Function<? super V, Choice<W>> answer, Choice<W> inherited) {
    if (this instanceof If<V> test) {
      return new If<>(
          test.parameter(),
          test.test(),
          test.yes().replace(answer, inherited),
          test.no().replace(answer, inherited));
    } else if (this instanceof When<V> test) {
      return new When<>(
          test.condition(),
          test.yes().replace(answer, inherited),
          test.no().replace(answer, inherited));
    } else if (this instanceof Switch<V> choice) {
      List<Case<W>> cases = new ArrayList<>();
      for (Case<V> each : choice.cases()) {
        cases.add(new Case<>(each.labels(), each.then().replace(answer, inherited)));
      }
      return new Switch<>(choice.parameter(), cases, choice.otherwise().replace(answer, inherited));
    }
    return this instanceof Answer<V> leaf ? answer.apply(leaf.value()) : inherited;
  }
}
