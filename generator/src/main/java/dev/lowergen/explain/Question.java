package dev.lowergen.explain;

import dev.lowergen.model.Fact;
import dev.lowergen.model.Row;
import dev.lowergen.model.Tables;
import dev.lowergen.runtime.EVT;
import java.util.List;

/** What {@code explain} is asked about. */
public sealed interface Question {
  /** A cell of an action table, or where it would be if the type were simple. */
  record OfAction(Row row, EVT type) implements Question {}

  /** An entry of another table. */
  record OfFact(Fact fact) implements Question {}

  /**
   * Reads a cell's name as messages or dumps spell it, in either case.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  static Question parse(List<String> words, Tables tables) {
    return new QuestionReader(words, tables).read();
  }
}
