package dev.lowergen.model;

import dev.lowergen.diagnostic.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A spec file, the files that it includes, and the targets that it comes to.
 *
 * @param headers the further files that were read for the C++ among those
 * @param open the same with their features left open; none if the command has no use for those
 * @param imported by their names, the defs and classes that are or configure a backend imported
 *     from C++
 */
public record Spec(
    Source source,
    List<Source> included,
    List<Path> headers,
    List<Target> targets,
    List<OpenTarget> open,
    Map<String, LoweringMethods> imported) {
  /**
   * Whether a def's features stand for questions in C++, whose answers may depend on each other.
   */
  public boolean isImported(Target def) {
    return imported.containsKey(def.name());
  }

  /** The defs, and enough combinations of features besides that each rewrite rule is in one. */
  public List<Target> targetsWithEveryRule() {
    List<Target> all = new ArrayList<>(targets);
    for (OpenTarget program : open) {
      List<Set<String>> known =
          targets.stream()
              .filter(def -> program.defs().contains(def.name()))
              .map(Target::combination)
              .toList();
      program.combinationsForOtherRules(known).forEach(more -> all.add(program.at(more)));
    }
    return all;
  }

  /** The paths that were read for it. */
  public List<Path> files() {
    Stream<Source> named = Stream.concat(Stream.of(source), included.stream());
    return Stream.concat(named.map(file -> Path.of(file.name())), headers.stream()).toList();
  }
}
