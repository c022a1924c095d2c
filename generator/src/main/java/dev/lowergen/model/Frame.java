package dev.lowergen.model;

import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One step of the way that evaluation took to a line: a def, a defm, a loop turn or a branch. */
public record Frame(@Nullable Frame outer, Kind kind, Span span, String name, Value value) {
  /** Notes past this many, as in a runaway recursion, would only bury the message. */
  private static final int MOST_NOTES = 10;

  /** What {@code name} and {@code value} hold. */
  public enum Kind {
    /** The def. */
    DEF,
    /** The multiclass and its arguments. */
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
    String text = value.toString();
    return switch (kind) {
      case DEF -> "in def " + name;
      case DEFM -> "in " + name + "<" + brief(text.substring(1, text.length() - 1)) + ">";
      case FOREACH -> "where " + name + " = " + brief(text);
      case IF -> "where " + span.text().replaceAll("\\s+", " ") + " is " + text;
    };
  }

  private static String brief(String text) {
    return text.length() <= 80 ? text : text.substring(0, 77) + "...";
  }
}
