package dev.lowergen.model.feature;

import dev.lowergen.diagnostic.Diagnostic;
import java.util.List;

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
    List<Guarded<Diagnostic>> mistakes) {}
