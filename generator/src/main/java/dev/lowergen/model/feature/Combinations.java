package dev.lowergen.model.feature;

import dev.lowergen.diagnostic.Diagnostic;
import java.util.List;
import java.util.Optional;

/**
 * What became of each combination of a def's features.
 *
 * @param allowed those that give tables: they are consistent, and neither excluded nor mistaken
 * @param excluded the message of each assert that names only fields, with those that it rules out
 * @param mistakes each other error, with those that come to it before any other
 */
public record Combinations(
    Features features,
    Guard allowed,
    List<Guarded<String>> excluded,
    List<Guarded<Diagnostic>> mistakes) {

  /** Why each consistent combination gives no tables; empty for those that do. */
  public Cases<Optional<String>> refusals() {
    Cases<Optional<String>> reasons = Cases.of(Optional.empty());
    for (Guarded<String> each : excluded) {
      reasons = reasons.with(each.guard(), Optional.of(each.value()));
    }
    for (Guarded<Diagnostic> each : mistakes) {
      reasons = reasons.with(each.guard(), Optional.of(each.value().message()));
    }
    return reasons.within(features.consistent());
  }
}
