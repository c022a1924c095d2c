package dev.lowergen.model.feature;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** The features of one def, as the variables of its {@link Guard}s. */
public final class Features {
  public static final Features NONE = new Features(List.of(), List.of(), List.of());

  private final List<Feature> all;
  private final List<Guess> guesses;
  private final GuardTable table;
  private final Guard consistent;

  /**
   * Declared features, and further ones that choose among the values of some fields.
   *
   * @param related each set has features that one condition ties together
   */
  public Features(List<Feature> declared, List<Set<String>> related, List<Guess> guesses) {
    Stream<Feature> alternatives =
        guesses.stream()
            .flatMap(
                guess ->
                    guess.alternatives().stream()
                        .map(name -> new Feature(name, guess.span(), List.of(), Set.of())));
    this.guesses = List.copyOf(guesses);
    this.all = Stream.concat(alternatives, declared.stream()).toList();
    this.table = new GuardTable(order(all, related));
    Guard obeyed = Guard.ALWAYS;
    for (Feature feature : all) {
      for (String implied : feature.implies()) {
        obeyed = obeyed.without(isOn(feature.name()).without(isOn(implied)));
      }
    }
    for (Guess guess : guesses) {
      Guard earlier = Guard.NEVER;
      for (String name : guess.alternatives()) {
        obeyed = obeyed.without(earlier.and(isOn(name)));
        earlier = earlier.or(isOn(name));
      }
    }
    this.consistent = obeyed;
  }

  /**
   * A diagram doubles with each tie that spans a place in the order, so tied features go together.
   */
  private static List<String> order(List<Feature> all, List<Set<String>> related) {
    Map<String, Set<String>> tied = new LinkedHashMap<>();
    all.forEach(feature -> tied.put(feature.name(), new LinkedHashSet<>()));
    BiConsumer<String, String> tie =
        (a, b) -> {
          requireNonNull(tied.get(a)).add(b);
          requireNonNull(tied.get(b)).add(a);
        };
    all.forEach(feature -> feature.direct().forEach(other -> tie.accept(feature.name(), other)));
    related.forEach(set -> set.forEach(a -> set.forEach(b -> tie.accept(a, b))));
    Set<String> order = new LinkedHashSet<>();
    tied.keySet().forEach(name -> visit(name, tied, order));
    return List.copyOf(order);
  }

  private static void visit(String name, Map<String, Set<String>> tied, Set<String> order) {
    if (order.add(name)) {
      requireNonNull(tied.get(name)).forEach(other -> visit(other, tied, order));
    }
  }

  /** In the order of their declarations. */
  public List<Feature> all() {
    return all;
  }

  /** The names in the order in which guards test them. */
  List<String> variables() {
    return table.names();
  }

  public List<Guess> guesses() {
    return guesses;
  }

  /** Whether a feature stands for a value of a field. */
  public boolean isGuessed(String feature) {
    return guesses.stream().anyMatch(guess -> guess.alternatives().contains(feature));
  }

  public Guard isOn(String feature) {
    return table.isOn(feature);
  }

  /** The combinations in which every implication holds. */
  public Guard consistent() {
    return consistent;
  }

  /** The one combination that has just these features. */
  public Guard exactly(Set<String> on) {
    Guard guard = Guard.ALWAYS;
    for (int i = all.size() - 1; i >= 0; i--) {
      String name = all.get(i).name();
      guard = on.contains(name) ? guard.and(isOn(name)) : guard.without(isOn(name));
    }
    return guard;
  }
}
