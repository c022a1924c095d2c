package dev.lowergen.explain;

import dev.lowergen.runtime.EVT;
import java.util.List;
import java.util.Optional;

/**
 * What follows from a cell.
 *
 * @param steps a few words for each thing that happens after the action, such as a handler's name
 * @param meaning the same in a sentence or two
 * @param next the type whose cell in the same row is read next
 * @param rules lines that show the rewrite rules which take the node, and their instructions
 */
public record Consequence(
    List<String> steps, String meaning, Optional<EVT> next, List<String> rules) {
  /** The one step of a cell that no node reads. */
  public static final String NEVER_READ = "never looked up";

  Consequence(List<String> steps, String meaning, Optional<EVT> next) {
    this(steps, meaning, next, List.of());
  }

  static Consequence end(String meaning, String... steps) {
    return new Consequence(List.of(steps), meaning, Optional.empty());
  }
}
