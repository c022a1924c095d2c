package dev.lowergen.importer.cpp.write;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.importer.cpp.draft.ExpressionOrigins;
import dev.lowergen.importer.cpp.tokens.WorkCounter;
import dev.lowergen.importer.spec.SpecComments;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Indented text, with long lines broken. */
final class IndentedText {
  private static final int WIDTH = 100;
  private static final String CONTINUATION = "    ";

  private final WorkCounter counter;
  private final List<String> lines = new ArrayList<>();
  private final NavigableMap<Integer, Span> origins = new TreeMap<>();
  private @Nullable Span origin;

  private int blockStart;
  private int depth;
  private boolean wantsBlank;

  IndentedText(WorkCounter counter) {
    this.counter = counter;
  }

  /** Asks for a blank line, which is left out at the start and the end of a block. */
  void blank() {
    wantsBlank = true;
  }

  void comment(String text) {
    add(indent() + SpecComments.oneLine(text));
  }

  /** Adds a comment to the end of the last line. */
  void beside(String text) {
    int last = lines.size() - 1;
    lines.set(last, lines.get(last) + " " + SpecComments.oneLine(text));
  }

  void code(String text) {
    addWantedBlank();
    if (origin != null) {
      origins.put(lines.size() + 1, origin);
    }
    String indent = indent();
    int start = 0;
    for (int cut = cut(text, start, WIDTH - indent.length());
        cut > 0;
        cut = cut(text, start, WIDTH - indent.length())) {
      add(indent + text.substring(start, cut));
      start = cut + 1;
      indent = indent() + CONTINUATION;
    }
    add(indent + text.substring(start));
  }

  /** Writes what came of some C++. */
  void from(Span cpp, Runnable writing) {
    Span outer = origin;
    origin = cpp;
    writing.run();
    origin = outer;
  }

  SourceMap map(ExpressionOrigins expressions) {
    return new SourceMap(origins, lines.size(), expressions);
  }

  /** Writes something one level in. */
  void inside(Runnable body) {
    depth++;
    blockStart = lines.size();
    body.run();
    wantsBlank = false;
    depth--;
  }

  /** The space at which to break a line that is too long: one after a comma or an operator. */
  private static int cut(String text, int start, int room) {
    if (text.length() - start <= room) {
      return -1;
    }
    int best = -1;
    int bestDepth = Integer.MAX_VALUE;
    int nesting = 0;
    for (int i = after(text, start);
        i < text.length() && (i - start <= room || best < 0);
        i = after(text, i)) {
      char before = text.charAt(i - 1);
      nesting += "([".indexOf(before) >= 0 ? 1 : ")]".indexOf(before) >= 0 ? -1 : 0;
      // In the line's second half, a break outside brackets is better than a later one inside.
      if (text.charAt(i) == ' ' && ",&|?:".indexOf(before) >= 0 && nesting <= bestDepth) {
        best = i;
        bestDepth = i - start < room / 2 ? Integer.MAX_VALUE : nesting;
      }
    }
    return best;
  }

  /** The end of the string, comment or other character that starts at an index. */
  private static int after(String text, int index) {
    if (text.startsWith("/*", index)) {
      return Math.max(index + 1, text.indexOf("*/", index + 2) + 2);
    }
    int end = index + 1;
    if (text.charAt(index) == '"') {
      while (end < text.length() && text.charAt(end) != '"') {
        end += text.charAt(end) == '\\' ? 2 : 1;
      }
      end++;
    }
    return end;
  }

  private void add(String line) {
    counter.countSteps(line.length());
    addWantedBlank();
    lines.add(line);
  }

  private void addWantedBlank() {
    if (wantsBlank && lines.size() > blockStart) {
      lines.add("");
    }
    wantsBlank = false;
  }

  private String indent() {
    return "  ".repeat(depth);
  }

  @Override
  public String toString() {
    return String.join("\n", lines) + "\n";
  }
}
