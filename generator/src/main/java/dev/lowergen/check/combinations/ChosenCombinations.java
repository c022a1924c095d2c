package dev.lowergen.check.combinations;

import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.feature.Feature;
import dev.lowergen.model.feature.Features;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.model.feature.Guarded;
import dev.lowergen.model.feature.PartialCombination;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The combinations to try for one class or def.
 *
 * @param combinations those with the fewest features first
 */
public record ChosenCombinations(List<Set<String>> combinations, Extent extent) {
  /** How much the combinations cover. */
  public enum Extent {
    /** Every allowed combination runs the same rules as one of them. */
    ALL,
    /** Each pair of features, the features of each condition, and each way that rules meet. */
    PAIRS_AND_RULES,
    /** Some of that, as there is no room for more. */
    SOME
  }

  /** Up to so many different tables are all tried, however large they are. */
  private static final int FEW = 64;

  /** More are, up to so many rules in them all. */
  private static final int RULES_TO_TRY_ALL = 100_000;

  private static final int MOST = 1_024;

  /** The checks keep the history of every combination, so this bounds their memory. */
  private static final int MOST_RULES = 1_500_000;

  /** A condition on more features than these is not tried with all their values. */
  private static final int MOST_FEATURES_READ = 5;

  /**
   * Chooses, for a class or def that allows some combination. Unless it can try all, it asks for
   * more goals.
   *
   * @param foreseen mistakes whose smallest combination is to be tried
   * @param needed guards of which any combination will do
   */
  public static ChosenCombinations of(
      OpenTarget open,
      Supplier<Stream<Guarded<CombinationSearch.Mistake>>> foreseen,
      Supplier<Stream<Guard>> needed) {
    // A rewrite rule takes far longer to check than a write.
    int rules = open.writes().size() + 20 * open.rewrites().rules().size() + 1;
    int room = Math.min(MOST, Math.max(2, MOST_RULES / rules));
    return everyTable(open, Math.min(room, Math.max(FEW, RULES_TO_TRY_ALL / rules)))
        .map(all -> sorted(all, Extent.ALL))
        .orElseGet(() -> sample(open, foreseen, needed, room));
  }

  private static ChosenCombinations sorted(List<Set<String>> combinations, Extent extent) {
    return new ChosenCombinations(
        combinations.stream().distinct().sorted(Comparator.comparingInt(Set::size)).toList(),
        extent);
  }

  /** The smallest combination for each set of rules that can run, unless there are too many. */
  private static Optional<List<Set<String>>> everyTable(OpenTarget open, int most) {
    return open.allowed()
        .splitBy(
            Stream.of(
                    open.writes(),
                    open.reads(),
                    open.rewrites().rules(),
                    open.rewrites().instructions())
                .flatMap(parts -> parts.stream().map(Guarded::guard)),
            most)
        .map(groups -> groups.stream().map(group -> group.smallest().orElseThrow()).toList());
  }

  private static ChosenCombinations sample(
      OpenTarget open,
      Supplier<Stream<Guarded<CombinationSearch.Mistake>>> foreseen,
      Supplier<Stream<Guard>> needed,
      int room) {
    Features features = open.combinations().features();
    Supplier<PartialCombination> fresh = () -> new PartialCombination(features, open.allowed());
    RuleGoals rules = new RuleGoals(open);
    Set<Guard> goals = new LinkedHashSet<>(rules.goals());
    needed.get().forEach(guard -> goals.add(guard.simplifiedGiven(open.allowed())));
    Set<String> read = new LinkedHashSet<>();
    for (Guard condition : rules.conditions()) {
      read.addAll(condition.features());
      if (condition.features().size() <= MOST_FEATURES_READ) {
        goals.addAll(allValues(features, condition.features()));
      }
    }
    List<String> names = features.all().stream().map(Feature::name).filter(read::contains).toList();
    for (int second = 0; second < names.size(); second++) {
      for (int first = 0; first < second; first++) {
        goals.addAll(allValues(features, List.of(names.get(first), names.get(second))));
      }
    }

    List<Set<String>> chosen =
        new ArrayList<>(
            Stream.concat(
                    Stream.of(open.allowed()),
                    foreseen.get().flatMap(each -> rules.byBlame(each).stream()))
                .flatMap(guard -> guard.smallest().stream())
                .distinct()
                .limit(room / 2)
                .toList());
    List<Guard> unmet = new ArrayList<>(goals);
    unmet.removeIf(goal -> chosen.stream().anyMatch(goal::holdsFor) || !fresh.get().require(goal));
    while (!unmet.isEmpty() && chosen.size() < room) {
      PartialCombination next = fresh.get();
      unmet.forEach(next::require);
      Set<String> combination = next.smallest();
      unmet.removeIf(goal -> goal.holdsFor(combination));
      chosen.add(combination);
    }
    return sorted(chosen, unmet.isEmpty() ? Extent.PAIRS_AND_RULES : Extent.SOME);
  }

  private static List<Guard> allValues(Features features, Collection<String> names) {
    return Guard.ALWAYS.splitBy(names.stream().map(features::isOn), MOST).orElseThrow();
  }
}
