package dev.lowergen.runtime.text;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.text.GraphSyntaxException.Mistake;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** The lines of a text, and the mistakes found in them. Reading goes on after a bad line. */
final class Lines {
  /** Gives up on a line that uses a node whose own line was bad. */
  static final class AlreadyReported extends RuntimeException {
    private static final long serialVersionUID = 1;

    AlreadyReported() {
      super(null, null, false, false);
    }
  }

  private final String text;
  private final Function<String, Optional<EVT>> types;
  private final List<Mistake> mistakes = new ArrayList<>();
  private boolean isAbandoned;

  /** {@code types} looks up the name of a type. */
  Lines(String text, Function<String, Optional<EVT>> types) {
    this.text = text;
    this.types = types;
  }

  /**
   * Gives each line that is not blank to a reader, records what that throws, and returns the last
   * such line's number.
   *
   * @throws GraphSyntaxException as soon as there are too many mistakes, or a reader has called
   *     {@link #abandon}
   */
  int forEach(Consumer<Line> reader) {
    int number = 0;
    int last = 1;
    for (String content : (Iterable<String>) text.lines()::iterator) {
      Line line = new Line(++number, content, types);
      try {
        if (!line.atEnd()) {
          last = number;
          reader.accept(line);
        }
      } catch (GraphSyntaxException e) {
        report(e);
      } catch (IllegalArgumentException illTyped) {
        report(line.wrongAsAWhole(requireNonNull(illTyped.getMessage())));
      } catch (AlreadyReported e) {
        // The line that it depends on has a message.
      }
      if (isAbandoned || mistakes.size() >= Limits.MISTAKES) {
        throw new GraphSyntaxException(mistakes);
      }
    }
    return last;
  }

  /** Stops reading after the current line. */
  void abandon() {
    isAbandoned = true;
  }

  void report(GraphSyntaxException found) {
    mistakes.addAll(found.mistakes());
  }

  /** Records a mistake that has no column. */
  void report(int line, String message) {
    mistakes.add(new Mistake(line, 0, 0, message, List.of()));
  }

  boolean hasMistakes() {
    return !mistakes.isEmpty();
  }

  void requireNoMistakes() {
    if (hasMistakes()) {
      throw new GraphSyntaxException(mistakes);
    }
  }
}
