package dev.lowergen.check.combinations;

import dev.lowergen.model.feature.Combinations;
import dev.lowergen.model.feature.PartialCombination;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Drops the features that a mistake does not need. Every combination that it tries is allowed. */
public final class Shrinker {
  private final Combinations combinations;
  private final Predicate<Set<String>> showsMistake;

  public Shrinker(Combinations combinations, Predicate<Set<String>> showsMistake) {
    this.combinations = combinations;
    this.showsMistake = showsMistake;
  }

  /** A part of a combination that shows the mistake too. */
  public Set<String> shrink(Set<String> start) {
    Set<String> current = start;
    // A feature may be needed only to undo another, so the search goes on until nothing is gained.
    for (Set<String> next = pass(current); next.size() < current.size(); next = pass(current)) {
      current = next;
    }
    return current;
  }

  /** Finds the features that are needed, last first, each by a binary search. */
  private Set<String> pass(Set<String> start) {
    List<String> needed = new ArrayList<>();
    List<String> candidates = List.copyOf(start);
    while (!candidates.isEmpty() && !showsMistake.test(smallestWith(needed, start))) {
      int tooFew = 0;
      int enough = candidates.size();
      while (enough - tooFew > 1) {
        int middle = (tooFew + enough) / 2;
        List<String> some = new ArrayList<>(needed);
        some.addAll(candidates.subList(0, middle));
        if (showsMistake.test(smallestWith(some, start))) {
          enough = middle;
        } else {
          tooFew = middle;
        }
      }
      needed.add(candidates.get(tooFew));
      candidates = candidates.subList(0, tooFew);
    }
    return smallestWith(needed, start);
  }

  private Set<String> smallestWith(List<String> features, Set<String> within) {
    PartialCombination part =
        new PartialCombination(combinations.features(), combinations.allowed());
    part.keepWithin(within);
    features.forEach(feature -> part.require(combinations.features().isOn(feature)));
    return part.smallest();
  }
}
