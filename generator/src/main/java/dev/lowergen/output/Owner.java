package dev.lowergen.output;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.emit.Banner;
import dev.lowergen.emit.Generation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a run knows about whose generated files are whose.
 *
 * @param own files that this run is recorded to have generated before, whatever their banner names
 * @param others files that another run is recorded to have generated
 */
public record Owner(Set<Path> own, Set<Path> others) {
  /** A run that keeps no records, and goes by the files alone. */
  public static Owner withoutRecords() {
    return new Owner(Set.of(), Set.of());
  }

  /** A run that has a source root to itself, and so owns every generated file under it. */
  public static Owner ofAllUnder(Path root, Diagnostics diagnostics) {
    Set<Path> own = new HashSet<>();
    try (Stream<Path> files =
        Files.isDirectory(root) ? Files.walk(root.resolve(".")) : Stream.empty()) {
      // The dot leads into a root that is a link; links below it are not followed.
      files
          .filter(file -> file.toString().endsWith(".java"))
          .forEach(file -> own.add(file.normalize()));
    } catch (IOException | UncheckedIOException e) {
      diagnostics.report(
          Code.UNREADABLE, Span.ofFile(root.toString()), "cannot list: " + e.getMessage());
    }
    return new Owner(own, Set.of());
  }

  /** Whose a file with a banner is. */
  enum Claim {
    THIS_RUN,
    ANOTHER_RUN,
    UNKNOWN
  }

  /** For a file that the run does not generate now. */
  Claim claim(Path file, Banner banner, Generation run) {
    if (own.contains(file)) {
      return Claim.THIS_RUN;
    } else if (others.contains(file) || otherSpec(file, banner, run).isPresent()) {
      return Claim.ANOTHER_RUN;
    }
    return isNamedIn(run.specs(), banner) ? Claim.THIS_RUN : Claim.UNKNOWN;
  }

  /**
   * For a file that the run generates now, the spec that would lose it. A spec of the same name
   * with the same class is this one, from another place; and one that it includes loses nothing.
   */
  Optional<Path> rival(Path file, Banner banner, Generation run) {
    return own.contains(file) || isNamedIn(run.inputs(), banner)
        ? Optional.empty()
        : otherSpec(file, banner, run);
  }

  /** The file's spec, if that is still there and is none of the run's. */
  private static Optional<Path> otherSpec(Path file, Banner banner, Generation run) {
    Stream<Path> beside =
        isNamedIn(run.specs(), banner)
            ? Stream.empty()
            : run.specs().stream().flatMap(spec -> sibling(spec, banner.spec()));
    return Stream.concat(beside, Provenance.specOf(file).stream())
        .filter(spec -> Files.exists(spec) && !TextFiles.isAmong(run.specs(), spec))
        .findFirst();
  }

  private static boolean isNamedIn(List<Path> specs, Banner banner) {
    return specs.stream()
        .anyMatch(spec -> String.valueOf(spec.getFileName()).equals(banner.spec()));
  }

  private static Stream<Path> sibling(Path file, String name) {
    try {
      return Stream.of(file.resolveSibling(name));
    } catch (InvalidPathException notOnThisSystem) {
      return Stream.empty();
    }
  }
}
