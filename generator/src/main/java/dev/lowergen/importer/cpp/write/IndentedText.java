package dev.lowergen.importer.cpp.write;

import dev.lowergen.importer.cpp.tokens.WorkCounter;
import dev.lowergen.importer.spec.SpecComments;
import java.util.ArrayList;
import java.util.List;

/** Indented text, with long lines broken. */
final class IndentedText {
  private static final int WIDTH = 100;
  private static final String CONTINUATION = "    ";

  private final WorkCounter counter;
  private final List<String> lines = new ArrayList<>();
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

  /** Writes something one level in. */
  void inside(Runnable body) {
    depth++;
    int start = lines.size();
    body.run();
    if (lines.size() > start && lines.get(start).startsWith("\n")) {
      lines.set(start, lines.get(start).substring(1));
    }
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
    lines.add(pending() + line);
  }

  private String pending() {
    boolean blank = wantsBlank && !lines.isEmpty();
    wantsBlank = false;
    return blank ? "\n" : "";
  }

  private String indent() {
    return "  ".repeat(depth);
  }

  @Override
  public String toString() {
    return String.join("\n", lines) + "\n";
  }
}
