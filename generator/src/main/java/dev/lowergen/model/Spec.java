package dev.lowergen.model;

import dev.lowergen.diagnostic.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A spec file, the files that it includes, and the targets that it comes to. */
public record Spec(Source source, List<Source> included, List<Target> targets) {
  /** The paths that were read for it. */
  public List<Path> files() {
    return Stream.concat(Stream.of(source), included.stream())
        .map(file -> Path.of(file.name()))
        .toList();
  }
}
