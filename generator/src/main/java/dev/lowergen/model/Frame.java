package dev.lowergen.model;

import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Prose;
import dev.lowergen.diagnostic.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One step of the way that evaluation took to a line: a def, a defm, a loop turn or a branch. */
public record Frame(@Nullable Frame outer, Kind kind, Span span, String name, Value value) {
  /** Notes past this many, as in a runaway recursion, would only bury the message. */
  private static final int MOST_NOTES = 10;

  /** How much of a value is shown. */
  private static final int WIDTH = 80;

  /** What {@code name} and {@code value} hold. */
  public enum Kind {
    /** The def. */
    DEF,
    /** The multiclass and its arguments; none if it stands for several uses. */
    DEFM,
    /** The variable and this turn's item. */
    FOREACH,
    /** No name, and what the condition gave. */
    IF
  }

  /** This frame and those around it, innermost first. */
  public List<Frame> chain() {
    List<Frame> chain = new ArrayList<>();
    for (Frame frame = this; frame != null; frame = frame.outer) {
      chain.add(frame);
    }
    return chain;
  }

  /** Notes that lead back from a line to its def. The reader can see the branches unaided. */
  public List<Diagnostic.Note> notes() {
    return chain().stream()
        .filter(frame -> frame.kind != Kind.IF)
        .limit(MOST_NOTES)
        .map(frame -> new Diagnostic.Note(frame.span, frame.toString()))
        .toList();
  }

  @Override
  public String toString() {
    return switch (kind) {
      case DEF -> "in def " + name;
      case DEFM ->
          "in " + name + (value instanceof Value.Items all ? "<" + brief(all.items()) + ">" : "");
      case FOREACH -> "where " + name + " = " + brief(List.of(value));
      case IF -> "where " + span.text().replaceAll("\\s+", " ") + " is " + brief(List.of(value));
    };
  }

  private static String brief(List<Value> values) {
    StringBuilder text = new StringBuilder();
    spell(values, text);
    return Prose.clip(text.toString(), WIDTH);
  }

  /** Stops once there is more than is shown, as a list may be very long. */
  private static void spell(List<Value> values, StringBuilder text) {
    for (int i = 0; i < values.size() && text.length() <= 2 * WIDTH; i++) {
      text.append(i == 0 ? "" : ", ");
      if (values.get(i) instanceof Value.Items list) {
        spell(list.items(), text.append('['));
        text.append(']');
      } else {
        text.append(values.get(i));
      }
    }
  }
}
