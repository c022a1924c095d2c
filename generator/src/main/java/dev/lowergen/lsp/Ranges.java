package dev.lowergen.lsp;

import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import java.util.List;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** Between spans and the protocol's positions, which count lines from 0 and columns in UTF-16. */
final class Ranges {
  private static final Pattern WORD = Pattern.compile("\\w+");

  private Ranges() {}

  /** A message about a whole file stands at its start. */
  static Range of(Span span) {
    return span.hasLine()
        ? new Range(startOf(span), startOf(span.after()))
        : new Range(new Position(0, 0), new Position(0, 0));
  }

  private static Position startOf(Span span) {
    Span before = new Span(span.source(), span.wholeLine().start(), span.start());
    return new Position(span.line() - 1, before.text().length());
  }

  /** The empty span at a position. One past the end of its line or file is at that end. */
  static Span at(Source source, Position position) {
    List<Span> lines = source.lines();
    if (position.getLine() >= lines.size()) {
      return lines.get(lines.size() - 1).after();
    }
    Span line = lines.get(Math.max(0, position.getLine()));
    int column = Math.max(0, Math.min(position.getCharacter(), line.text().length()));
    return line.slice(column, column);
  }

  static Span spanOf(Source source, Range range) {
    int start = at(source, range.getStart()).start();
    return new Span(source, start, Math.max(start, at(source, range.getEnd()).start()));
  }

  /** Whether a place is inside a span or at one of its ends, in the same file. */
  static boolean touches(Span span, Span place) {
    return span.source().identity().equals(place.source().identity())
        && span.start() <= place.start()
        && place.start() <= span.end();
  }

  /** The word that a place is in or next to; empty if there is none. */
  static String wordAt(Span place) {
    Span line = place.wholeLine();
    return WORD.matcher(line.text())
        .results()
        .map(match -> line.slice(match.start(), match.end()))
        .filter(word -> touches(word, place))
        .map(Span::text)
        .findFirst()
        .orElse("");
  }
}
