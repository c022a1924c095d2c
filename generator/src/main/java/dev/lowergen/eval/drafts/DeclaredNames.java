package dev.lowergen.eval.drafts;

import dev.lowergen.eval.state.Branching;
import dev.lowergen.model.feature.Cases;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** What some names stand for, where that may depend on features. */
final class DeclaredNames<V> {
  private final Branching branching;
  private final Map<String, Cases<V>> all = new LinkedHashMap<>();

  DeclaredNames(Branching branching) {
    this.branching = branching;
  }

  /** Declares a name for the current combinations. */
  void put(String name, V value) {
    branching
        .forks()
        .once(
            () ->
                all.put(name, all.getOrDefault(name, Cases.none()).with(branching.guard(), value)));
  }

  Optional<V> get(String name) {
    return branching.forks().pick(all.getOrDefault(name, Cases.none()));
  }

  /** What any combination has, in order. */
  Map<String, Cases<V>> all() {
    return Collections.unmodifiableMap(all);
  }
}
