package dev.lowergen.model.feature;

import java.util.List;
import java.util.Map;
import java.util.Set;

/** Something that holds for some combinations of features. */
public record Guarded<T>(Guard guard, T value) {
  /** The keys of a map with their guards, in its order. */
  public static <T> List<Guarded<T>> of(Map<T, Guard> guards) {
    return guards.entrySet().stream()
        .map(entry -> new Guarded<>(entry.getValue(), entry.getKey()))
        .toList();
  }

  /** Of some guarded things, those that a combination has, in order. */
  public static <T> List<T> holdingFor(Set<String> combination, List<Guarded<T>> all) {
    return all.stream()
        .filter(each -> each.guard.holdsFor(combination))
        .map(Guarded::value)
        .toList();
  }

  /** All of some guarded things, whatever their guards. */
  public static <T> List<T> values(List<Guarded<T>> all) {
    return all.stream().map(Guarded::value).toList();
  }
}
