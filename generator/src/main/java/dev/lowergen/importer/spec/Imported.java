package dev.lowergen.importer.spec;

import java.nio.file.Path;
import java.util.List;

/**
 * The text of a spec, and a line on what went into it.
 *
 * @param found the files that the importer found by itself, such as headers
 * @param assumed what the input did not say, and the spec's first rules take for granted
 */
public record Imported(String spec, String summary, List<Path> found, List<String> assumed) {
  public Imported(String spec, String summary, List<Path> found) {
    this(spec, summary, found, List.of());
  }

  public Imported(String spec, String summary) {
    this(spec, summary, List.of());
  }

  /** Puts text after the comment that the spec starts with. */
  Imported startingWith(String text) {
    int top = 0;
    while (spec.startsWith("//", top)) {
      top = spec.indexOf('\n', top) + 1;
    }
    return new Imported(
        spec.substring(0, top) + text + spec.substring(top), summary, found, assumed);
  }
}
