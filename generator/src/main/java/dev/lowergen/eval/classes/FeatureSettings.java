package dev.lowergen.eval.classes;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.eval.names.Binding;
import dev.lowergen.eval.state.Evaluation;
import dev.lowergen.model.Value;
import dev.lowergen.model.feature.Feature;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Works out a def's features from their {@code let}s. As in LLVM's feature strings, turning one on
 * turns on all that it implies, turning one off turns off all that imply it, and the later wins.
 */
final class FeatureSettings {
  /**
   * The last value that a feature was given.
   *
   * @param rank higher for a later class, and highest for {@code -D}
   */
  record Setting(Binding value, Span span, int rank) {}

  private final List<Feature> features;
  private final Evaluation evaluation;
  private final Map<String, Setting> settings = new HashMap<>();

  FeatureSettings(List<Feature> features, Evaluation evaluation) {
    this.features = features;
    this.evaluation = evaluation;
  }

  void set(String feature, Setting setting) {
    settings.put(feature, setting);
  }

  Value valueOf(String name) {
    Feature feature = features.stream().filter(f -> f.name().equals(name)).findAny().orElseThrow();
    Optional<Setting> on =
        latest(true, other -> other.equals(feature) || other.implies().contains(name));
    Optional<Setting> off =
        latest(false, other -> other.equals(feature) || feature.implies().contains(other.name()));
    if (on.isPresent() && off.isPresent() && on.get().rank() == off.get().rank()) {
      throw evaluation.mistake(
          new Diagnostic(
                  Code.BAD_VALUE,
                  off.get().span(),
                  "%s cannot be off, as %s implies it"
                      .formatted(off.get().value().name(), on.get().value().name()))
              .withNote(on.get().span(), "turned on here"));
    }
    return Value.of(on.isPresent() && (off.isEmpty() || off.get().rank() < on.get().rank()));
  }

  private Optional<Setting> latest(boolean value, Predicate<Feature> counts) {
    return features.stream()
        .filter(counts)
        .flatMap(feature -> Stream.ofNullable(settings.get(feature.name())))
        .filter(each -> each.value().use(each.span(), evaluation).equals(Value.of(value)))
        .max(Comparator.comparingInt(Setting::rank));
  }
}
