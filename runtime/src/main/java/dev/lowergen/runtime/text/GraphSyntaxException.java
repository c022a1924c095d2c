package dev.lowergen.runtime.text;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** The mistakes in the text of a graph. */
public final class GraphSyntaxException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /**
   * One mistake.
   *
   * @param line its line, from 1
   * @param start the index in that line at which it starts
   * @param end the index after it
   * @param message what is wrong
   * @param choices if it is an unknown word, those that would have done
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
