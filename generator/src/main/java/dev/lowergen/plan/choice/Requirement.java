package dev.lowergen.plan.choice;

import dev.lowergen.model.feature.Cases;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * What a tree must do for one value of a parameter. Several trees may: a cell that is Expand by
 * default is served by inheriting, and by an answer of Expand that was meant for its neighbours.
 *
 * @param own the tree that the value gets if it needs a label
 * @param isMetByAnswer whether one answer serves as well
 */
public record Requirement<V>(Choice<V> own, Predicate<V> isMetByAnswer) {
  /** Must give this answer. */
  public static <V> Requirement<V> answer(V wanted) {
    return new Requirement<>(new Choice.Answer<>(wanted), wanted::equals);
  }

  /** Must give an answer, which may be the inherited one. */
  public static <V> Requirement<V> answer(V wanted, V inherited) {
    return wanted.equals(inherited)
        ? new Requirement<>(new Choice.Inherited<>(), wanted::equals)
        : answer(wanted);
  }

  /** Must inherit. */
  public static <V> Requirement<V> inherit() {
    return new Requirement<>(new Choice.Inherited<>(), answer -> false);
  }

  /** May give any answer, as nothing reads it. */
  public static <V> Requirement<V> anything() {
    return new Requirement<>(new Choice.Inherited<>(), answer -> true);
  }

  /** Must be just this tree. */
  public static <V> Requirement<V> exactly(Choice<V> tree) {
    return new Requirement<>(tree, answer -> tree.equals(new Choice.Answer<>(answer)));
  }

  /** Must meet, for each combination of features, the requirement that it has. */
  public static <V> Requirement<V> inEach(Cases<Requirement<V>> cases) {
    Predicate<V> meetsAll =
        answer -> cases.values().stream().allMatch(each -> each.isMetByAnswer.test(answer));
    Cases<Choice<V>> trees = cases.map(Requirement::own);
    Optional<Choice<V>> forAll =
        trees.values().stream().filter(tree -> tree.answers().anyMatch(meetsAll)).findFirst();
    return new Requirement<>(forAll.orElseGet(() -> Choice.When.of(trees)), meetsAll);
  }

  boolean isMetBy(Choice<V> tree) {
    if (tree instanceof Choice.Answer<V> answer) {
      return isMetByAnswer.test(answer.value());
    }
    return tree.isInherited() ? own.isInherited() : tree.equals(own);
  }
}
