package dev.lowergen.diagnostic;

/** A stretch of a source, from {@code start} up to {@code end}. */
public record Span(Source source, int start, int end) {
  /** Stands for a whole file, in a message that has no line to point at. */
  public static Span ofFile(String name) {
    return new Span(Source.of(name, ""), -1, -1);
  }

  public boolean hasLine() {
    return start >= 0;
  }

  public int line() {
    return source.lineNumberAt(start);
  }

  public int column() {
    return start - source.line(line()).start + 1;
  }

  /** The empty span just past this one. */
  public Span after() {
    return new Span(source, end, end);
  }

  /** All of the line on which this starts. */
  public Span wholeLine() {
    return source.line(line());
  }

  public String text() {
    return source.text(start, end);
  }

  /** The part between two indices into {@link #text}. */
  public Span slice(int from, int to) {
    int first = source.indexOf(start);
    return new Span(source, source.offsetOf(first + from), source.offsetOf(first + to));
  }

  /** Equal for spans that start at one spot of one file, however often that was included. */
  public Place place() {
    return new Place(source.identity(), start);
  }

  /** The file's last name and the line, which are the same on every machine. */
  public String brief() {
    return source.fileName() + (hasLine() ? ":" + line() : "");
  }

  /** {@code file:line:column}. */
  @Override
  public String toString() {
    return hasLine() ? source.name() + ":" + line() + ":" + column() : source.name();
  }

  /** See {@link #place}. */
  public record Place(String file, int offset) {}
}
