package dev.lowergen.pipeline;

import static java.util.stream.Collectors.toSet;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.syntax.SpecParser;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells the specs in a folder from the files that they include. */
public final class IncludedFiles {
  private IncludedFiles() {}

  /** Of the files in a folder, those that are specs, and not parts that another one includes. */
  public static List<Path> leaveOut(List<Path> files) {
    // What is wrong with a file is reported when it, or what includes it, is loaded.
    Diagnostics unseen = new Diagnostics();
    Map<Path, String> identities = new HashMap<>();
    Map<String, Set<String>> includes = new HashMap<>();
    for (Path file : files) {
      for (Source source : Source.read(file, unseen).stream().toList()) {
        identities.put(file, source.identity());
        includes.put(
            source.identity(),
            SpecParser.parse(source, unseen).included().stream()
                .map(Source::identity)
                .collect(toSet()));
      }
    }
    return files.stream().filter(file -> !isPart(identities.get(file), includes)).toList();
  }

  /** Files that include each other are all specs, so that the cycle gets reported. */
  private static boolean isPart(@Nullable String file, Map<String, Set<String>> includes) {
    Set<String> own = includes.getOrDefault(file, Set.of());
    return includes.entrySet().stream()
        .anyMatch(whole -> whole.getValue().contains(file) && !own.contains(whole.getKey()));
  }
}
