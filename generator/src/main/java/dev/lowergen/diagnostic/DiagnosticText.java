package dev.lowergen.diagnostic;

import java.util.regex.Pattern;

/** Lays a message out for a terminal. */
public final class DiagnosticText {
  /** How much of a long line is shown on each side of the caret. */
  private static final int CONTEXT = 120;

  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\t\\n]]");

  private DiagnosticText() {}

  static String render(Diagnostic diagnostic) {
    StringBuilder out = new StringBuilder();
    Code code = diagnostic.code();
    entry(
        out,
        diagnostic.span(),
        diagnostic.severity() + ": " + diagnostic.message() + " [" + code + "]");
    for (Diagnostic.Note note : diagnostic.notes()) {
      entry(out, note.span(), "note: " + note.message());
    }
    return out.toString();
  }

  private static void entry(StringBuilder out, Span span, String text) {
    out.append(printable(span + ": " + text)).append('\n');
    if (!span.hasLine()) {
      return;
    }
    Source source = span.source();
    Span line = source.line(span.line());
    int from = Math.max(line.start(), span.start() - CONTEXT);
    int to = Math.min(line.end(), span.start() + CONTEXT);
    out.append(printable(source.text(from, to))).append('\n');
    source.text(from, span.start()).codePoints().forEach(c -> out.append(c == '\t' ? '\t' : ' '));
    out.append('^').append("~".repeat(Math.max(0, Math.min(span.end(), to) - span.start() - 1)));
    out.append('\n');
  }

  /** Keeps a file's bytes from steering the terminal. */
  public static String printable(String text) {
    return CONTROL.matcher(text).replaceAll("\uFFFD");
  }
}
