package dev.lowergen.importer.cpp.write;

import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.importer.cpp.draft.ExpressionOrigins;
import java.util.List;
import java.util.NavigableMap;
import java.util.regex.Pattern;

/**
 * Leads from a stretch of a written spec to its C++. Each line knows its statement. Within that, an
 * expression is found by its text: the second {@code i32} of the line is the second {@code
 * MVT::i32} of the statement. Anything else stands for the whole statement.
 *
 * @param statements the C++ of each statement, by the number of its first line
 * @param lines how many lines were written
 */
public record SourceMap(
    NavigableMap<Integer, Span> statements, int lines, ExpressionOrigins expressions) {
  /** No expression is looked for past this many characters of a statement. */
  private static final int LONGEST = 10_000;

  private static final Pattern LINE_BREAK = Pattern.compile("\\n *");

  /**
   * Wraps the finished spec. Lines that were put above the written ones, such as {@code llvm 22;},
   * have no C++.
   */
  public Source apply(String name, String spec) {
    int above = (int) spec.lines().count() - lines;
    return Source.translated(name, spec, written -> origin(written, above));
  }

  private Span origin(Span written, int linesAbove) {
    var entry = statements.floorEntry(written.line() - linesAbove);
    if (entry == null) {
      return written;
    }
    Span statement = entry.getValue();
    int start = written.source().lines().get(entry.getKey() + linesAbove - 1).start();
    if (written.end() - start > LONGEST) {
      return statement;
    }
    String text = unbroken(written);
    if (expressions.within(text, statement, 1).isEmpty()) {
      return statement;
    }
    int earlier = count(text, unbroken(new Span(written.source(), start, written.start())));
    List<Span> found = expressions.within(text, statement, earlier + 1);
    return found.get(found.size() - 1);
  }

  private static String unbroken(Span span) {
    return LINE_BREAK.matcher(span.text()).replaceAll(" ");
  }

  /** How often a text stands in another, and is not just a part of a word. */
  private static int count(String part, String whole) {
    int count = 0;
    for (int at = whole.indexOf(part); at >= 0; at = whole.indexOf(part, at + 1)) {
      count += isInWord(whole, at - 1) || isInWord(whole, at + part.length()) ? 0 : 1;
    }
    return count;
  }

  private static boolean isInWord(String text, int index) {
    return index >= 0
        && index < text.length()
        && Character.isJavaIdentifierPart(text.charAt(index));
  }
}
