package dev.lowergen.plan.choice;

import dev.lowergen.runtime.EVT;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Chooses the tree that meets some requirements with few labels. It inherits wherever that is not
 * much longer, so that the labels are what a spec decided.
 */
public final class Chooser {
  /** A default that does not inherit, or that tests the type, must save this many labels. */
  private static final int WORTHWHILE = 8;

  /**
   * A parameter, and the values that it can have.
   *
   * @param isOpen whether the first value stands for all that are not listed
   */
  public record Parameter(String name, List<?> values, boolean isOpen) {
    public Parameter(String name, List<?> values) {
      this(name, values, false);
    }
  }

  /** A default case, and the number of labels that it leaves. */
  private record Default<V>(Choice<V> tree, int labels) {}

  private Chooser() {}

  /**
   * A tree that tests the parameters in order. It must do what is required of each list of values.
   */
  public static <V> Choice<V> over(
      List<Parameter> parameters, Function<List<Object>, Requirement<V>> required) {
    return below(List.of(), parameters, required).own();
  }

  /** Likewise, for one parameter. */
  public static <K, V> Choice<V> over(
      String name, List<K> values, Function<K, Requirement<V>> required) {
    return over(new Parameter(name, values), values.stream().map(required).toList());
  }

  /** Likewise, given what each of the parameter's values requires. */
  public static <V> Choice<V> over(Parameter parameter, List<Requirement<V>> required) {
    List<?> values = parameter.values();
    if (values.isEmpty()) {
      return new Choice.Inherited<>();
    } else if (values.equals(List.of(false, true))) {
      return onBit(parameter.name(), required.get(1), required.get(0));
    }
    Choice<V> otherwise =
        parameter.isOpen() ? required.get(0).own() : defaultOf(parameter, required);
    Map<Object, Choice<V>> labelled = new LinkedHashMap<>();
    for (int i = 0; i < values.size(); i++) {
      if (!required.get(i).isMetBy(branchFor(values.get(i), parameter, otherwise))) {
        labelled.put(values.get(i), required.get(i).own());
      }
    }
    return Choice.Switch.of(parameter.name(), labelled, otherwise);
  }

  private static <V> Requirement<V> below(
      List<Object> given, List<Parameter> parameters, Function<List<Object>, Requirement<V>> leaf) {
    if (given.size() == parameters.size()) {
      return leaf.apply(given);
    }
    Parameter next = parameters.get(given.size());
    List<Requirement<V>> required = new ArrayList<>();
    for (Object value : next.values()) {
      List<Object> more = new ArrayList<>(given);
      more.add(value);
      required.add(below(more, parameters, leaf));
    }
    return new Requirement<>(
        over(next, required),
        answer -> required.stream().allMatch(each -> each.isMetByAnswer().test(answer)));
  }

  private static <V> Choice<V> onBit(String name, Requirement<V> yes, Requirement<V> no) {
    if (no.isMetBy(yes.own())) {
      return yes.own();
    }
    return yes.isMetBy(no.own())
        ? no.own()
        : new Choice.If<>(name, Optional.empty(), yes.own(), no.own());
  }

  /** Where a default case leads for one value, if it tests the value's own parameter again. */
  private static <V> Choice<V> branchFor(Object value, Parameter parameter, Choice<V> otherwise) {
    if (otherwise instanceof Choice.If<V> split && split.parameter().equals(parameter.name())) {
      return split.test().orElseThrow().holdsFor((EVT) value) ? split.yes() : split.no();
    }
    return otherwise;
  }

  private static <V> Choice<V> defaultOf(Parameter parameter, List<Requirement<V>> required) {
    Default<V> best = singleDefault(required);
    int toBeat = best.labels() - WORTHWHILE;
    if (toBeat <= 0 || !(parameter.values().get(0) instanceof EVT)) {
      return best.tree();
    }
    Choice<V> tree = best.tree();
    for (TypeTest test : TypeTest.values()) {
      List<Requirement<V>> inside = new ArrayList<>();
      List<Requirement<V>> outside = new ArrayList<>();
      for (int i = 0; i < required.size(); i++) {
        (test.holdsFor((EVT) parameter.values().get(i)) ? inside : outside).add(required.get(i));
      }
      Default<V> yes = singleDefault(inside);
      Default<V> no = singleDefault(outside);
      if (yes.labels() + no.labels() < toBeat) {
        toBeat = yes.labels() + no.labels();
        tree = new Choice.If<>(parameter.name(), Optional.of(test), yes.tree(), no.tree());
      }
    }
    return tree;
  }

  /** Inherits, or else gives the commonest of the other trees. */
  private static <V> Default<V> singleDefault(List<Requirement<V>> required) {
    Map<Choice<V>, Integer> counts = new LinkedHashMap<>();
    int changed = 0;
    for (Requirement<V> each : required) {
      if (!each.own().isInherited()) {
        counts.merge(each.own(), 1, Integer::sum);
        changed++;
      }
    }
    Default<V> inheriting = new Default<>(new Choice.Inherited<>(), changed);
    if (changed == 0) {
      return inheriting;
    }
    Choice<V> commonest =
        Collections.max(counts.entrySet(), Comparator.comparing(Map.Entry::getValue)).getKey();
    int labels = 0;
    for (Requirement<V> each : required) {
      labels += each.isMetBy(commonest) ? 0 : 1;
    }
    // Where no value inherits, there may be nothing to inherit from.
    return changed == required.size() || labels + WORTHWHILE <= changed
        ? new Default<>(commonest, labels)
        : inheriting;
  }
}
