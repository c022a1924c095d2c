package dev.lowergen.importer;

import java.util.Set;

/**
 * The text of a spec, and a line on what went into it.
 *
 * @param found the identities of files that the importer looked for by itself
 */
public record Imported(String spec, String summary, Set<String> found) {
  Imported(String spec, String summary) {
    this(spec, summary, Set.of());
  }
}
