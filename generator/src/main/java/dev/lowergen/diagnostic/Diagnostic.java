package dev.lowergen.diagnostic;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * A message about a place in the input, with notes on the other places involved.
 *
 * @param severity usually that of its code. An error that rests on a guess is only a warning
 * @param cells the cells that it is about, so that the report can link to them
 */
public record Diagnostic(
    Code code,
    Severity severity,
    Span span,
    String message,
    List<Note> notes,
    List<CellOfDef> cells) {
  /** A cell in one def's tables. */
  public record CellOfDef(String def, String cell) {}

  /** A further place, and what it has to do with the message. */
  public record Note(Span span, String message) {
    public Note {
      message = Prose.clip(message, LONGEST);
    }
  }

  /** A message may quote a string or list cells, and either can be of any length. */
  private static final int LONGEST = 5_000;

  public Diagnostic {
    message = Prose.clip(message, LONGEST);
    notes = List.copyOf(notes);
  }

  public Diagnostic(Code code, Severity severity, Span span, String message, List<Note> notes) {
    this(code, severity, span, message, notes, List.of());
  }

  public Diagnostic(Code code, Span span, String message, List<Note> notes) {
    this(code, code.severity(), span, message, notes);
  }

  public Diagnostic(Code code, Span span, String message) {
    this(code, span, message, List.of());
  }

  public Diagnostic withNote(Span place, String text) {
    return withNotes(List.of(new Note(place, text)));
  }

  public Diagnostic withNotes(List<Note> more) {
    return new Diagnostic(
        code,
        severity,
        span,
        message,
        Stream.concat(notes.stream(), more.stream()).toList(),
        cells);
  }

  public Diagnostic about(Collection<CellOfDef> subjects) {
    return new Diagnostic(code, severity, span, message, notes, List.copyOf(subjects));
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }

  /** The message as compilers print one, with its source lines and a final line feed. */
  @Override
  public String toString() {
    return DiagnosticText.render(this);
  }
}
