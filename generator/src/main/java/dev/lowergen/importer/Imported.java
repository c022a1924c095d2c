package dev.lowergen.importer;

import java.nio.file.Path;
import java.util.List;

/**
 * The text of a spec, and a line on what went into it.
 *
 * @param found the files that the importer found by itself, such as headers
 */
public record Imported(String spec, String summary, List<Path> found) {
  Imported(String spec, String summary) {
    this(spec, summary, List.of());
  }
}
