package dev.lowergen.runtime.text;

import static java.util.stream.Collectors.joining;

import java.util.List;

/**
 * Thrown if the text of a graph or a program has mistakes. The message has a line for each, in the
 * form {@code line:column: what is wrong}.
 */
public final class GraphSyntaxException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /**
   * One mistake.
   *
   * @param line its line, counted from 1
   * @param start the index of its first character in that line, counted from 0
   * @param end the index after its last character
   * @param message what is wrong
   * @param choices for an unknown word, the words that are allowed there; otherwise empty
   */
  public record Mistake(int line, int start, int end, String message, List<String> choices) {}

  private final transient List<Mistake> mistakes;

  GraphSyntaxException(List<Mistake> mistakes) {
    super(
        mistakes.stream()
            .map(m -> m.line() + ":" + (m.start() + 1) + ": " + m.message())
            .collect(joining("\n")));
    this.mistakes = List.copyOf(mistakes);
  }

  /** Returns the mistakes, in order. */
  public List<Mistake> mistakes() {
    return mistakes;
  }
}
