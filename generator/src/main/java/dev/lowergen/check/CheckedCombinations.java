package dev.lowergen.check;

import static java.util.stream.Collectors.joining;

import dev.lowergen.check.combinations.ChosenCombinations;
import dev.lowergen.diagnostic.Prose;
import dev.lowergen.model.feature.Guess;
import java.util.List;

/** Which combinations of features were checked for a class or a def. */
public record CheckedCombinations(
    String name, int features, List<Guess> guesses, int tried, ChosenCombinations.Extent extent) {
  @Override
  public String toString() {
    if (tried == 0) {
      return name + ": no combination of its features gives tables";
    }
    String all = Prose.count(features, "feature");
    String some = Prose.count(tried, "combination") + " of " + all;
    return name
        + ": checked "
        + switch (extent) {
          case ALL -> "all combinations of " + all + " (" + tried + " with different rules)";
          case PAIRS_AND_RULES -> some + ", covering every pair and each rule's conditions";
          case SOME -> some + ", too few to cover every pair and condition, or to find idle rules";
        }
        + guesses.stream()
            .map(
                guess -> "; guessed " + guess.field() + " = " + String.join(" or ", guess.values()))
            .collect(joining());
  }
}
