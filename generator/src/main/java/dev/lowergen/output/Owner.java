package dev.lowergen.output;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Span;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a run knows about whose generated files are whose.
 *
 * @param specs the specs of this run; a file whose banner names one is this run's
 * @param own files that this run is recorded to have generated before, whatever their banner names
 * @param others files that another run is recorded to have generated
 */
public record Owner(List<Path> specs, Set<Path> own, Set<Path> others) {
  /** A run that keeps no records, and goes by banners alone. */
  public static Owner of(List<Path> specs) {
    return new Owner(specs, Set.of(), Set.of());
  }

  /** A run that has a source root to itself, and so owns every generated file under it. */
  public static Owner ofAllUnder(Path root, Diagnostics diagnostics) {
    Set<Path> own = new HashSet<>();
    try (Stream<Path> files =
        Files.isDirectory(root) ? Files.walk(root.resolve(".")) : Stream.empty()) {
      // The dot leads into a root that is a link; links below it are not followed.
      files
          .filter(file -> file.toString().endsWith(".java") && Files.isRegularFile(file))
          .forEach(file -> own.add(file.normalize()));
    } catch (IOException | UncheckedIOException e) {
      diagnostics.report(
          Code.UNREADABLE, Span.ofFile(root.toString()), "cannot list: " + e.getMessage());
    }
    return new Owner(List.of(), own, Set.of());
  }

  boolean owns(Path file, String bannerSpec) {
    return !others.contains(file)
        && (own.contains(file)
            || specs.stream()
                .anyMatch(spec -> String.valueOf(spec.getFileName()).equals(bannerSpec)));
  }

  /** Whether a file that is not this run's is known to be another's, and so no left-over. */
  boolean knowsOwnerOf(Path file, String bannerSpec) {
    try {
      return others.contains(file)
          || specs.stream().anyMatch(spec -> Files.exists(spec.resolveSibling(bannerSpec)));
    } catch (InvalidPathException notOnThisSystem) {
      return false;
    }
  }
}
