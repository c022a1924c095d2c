package dev.lowergen.eval.classes;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.eval.names.Binding;
import dev.lowergen.eval.state.Abandoned;
import dev.lowergen.eval.state.Evaluation;
import dev.lowergen.model.Value;
import dev.lowergen.model.feature.Feature;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Works out a def's features from their {@code let}s. As in LLVM's feature strings, turning one on
 * turns on all that it implies, turning one off turns off all that imply it, and the later wins.
 *
 * <p>In {@code let hasD = hasF}, where hasD implies hasF, each of the two depends on the other.
 * Such a {@code let} sees hasF as the other lines leave it, and it is an error if it then changes
 * hasF.
 */
final class FeatureSettings {
  /**
   * The last value that a feature was given.
   *
   * @param rank higher for a later class, and highest for {@code -D}
   */
  record Assignment(Binding value, Span span, int rank) {}

  /** The value that a feature has without one assignment, which was still being computed. */
  private record Assumption(String feature, Value value, Assignment ignored) {}

  private final List<Feature> features;
  private final Evaluation evaluation;
  private final Map<String, Assignment> assignments = new HashMap<>();
  private final List<Assumption> assumptions = new ArrayList<>();

  FeatureSettings(List<Feature> features, Evaluation evaluation) {
    this.features = features;
    this.evaluation = evaluation;
  }

  void set(String feature, Assignment assignment) {
    assignments.put(feature, assignment);
  }

  Value valueOf(String name) {
    Feature feature = features.stream().filter(f -> f.name().equals(name)).findAny().orElseThrow();
    List<Assignment> ignored = new ArrayList<>();
    Optional<Assignment> on =
        latest(true, feature, other -> other.implies().contains(name), ignored);
    Optional<Assignment> off =
        latest(false, feature, other -> feature.implies().contains(other.name()), ignored);
    if (on.isPresent() && off.isPresent() && on.get().rank() == off.get().rank()) {
      throw evaluation.mistake(
          new Diagnostic(
                  Code.BAD_VALUE,
                  off.get().span(),
                  "%s cannot be off, as %s implies it"
                      .formatted(off.get().value().name(), on.get().value().name()))
              .withNote(on.get().span(), "turned on here"));
    }
    Value value = Value.of(on.isPresent() && (off.isEmpty() || off.get().rank() < on.get().rank()));
    ignored.forEach(assignment -> assumptions.add(new Assumption(name, value, assignment)));
    return value;
  }

  /** The latest assignment of a value to a feature, or to another that bears on it. */
  private Optional<Assignment> latest(
      boolean value, Feature feature, Predicate<Feature> bearsOnIt, List<Assignment> ignored) {
    List<Assignment> giving = new ArrayList<>();
    for (Feature other : features) {
      Assignment assignment = assignments.get(other.name());
      boolean isOwn = other.equals(feature);
      if (assignment == null || !(isOwn || bearsOnIt.test(other))) {
        continue;
      }
      if (!isOwn && assignment.value().isBeingComputed()) {
        ignored.add(assignment);
      } else if (assignment.value().use(assignment.span(), evaluation).equals(Value.of(value))) {
        giving.add(assignment);
      }
    }
    return giving.stream().max(Comparator.comparingInt(Assignment::rank));
  }

  /** Reports each {@code let} that changes a feature which it has read. All have been computed. */
  void checkAssumptions() {
    for (Assumption assumed : List.copyOf(assumptions)) {
      Abandoned.survive(() -> check(assumed));
    }
  }

  private void check(Assumption assumed) {
    if (!valueOf(assumed.feature()).equals(assumed.value())) {
      throw evaluation.mistake(
          Code.CYCLE,
          assumed.ignored().span(),
          "this value of %s depends on %s, and changes it by implication"
              .formatted(assumed.ignored().value().name(), assumed.feature()));
    }
  }
}
