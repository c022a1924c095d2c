package dev.lowergen.importer.cpp;

import java.util.ArrayList;
import java.util.List;

/** Indented text, with long lines broken. */
final class Lines {
  private static final int WIDTH = 100;
  private static final String CONTINUATION = "    ";

  private final List<String> lines = new ArrayList<>();
  private int depth;
  private boolean wantsBlank;

  /** Asks for a blank line, which is left out at the start and the end of a block. */
  void blank() {
    wantsBlank = true;
  }

  void comment(String text) {
    add(indent() + text);
  }

  /** Adds a comment to the end of the last line. */
  void beside(String text) {
    int last = lines.size() - 1;
    lines.set(last, lines.get(last) + " " + clean(text));
  }

  void code(String text) {
    String indent = indent();
    String rest = text;
    for (int cut = cut(rest, WIDTH - indent.length());
        cut > 0;
        cut = cut(rest, WIDTH - indent.length())) {
      add(indent + rest.substring(0, cut));
      rest = rest.substring(cut + 1);
      indent = indent() + CONTINUATION;
    }
    lines.add(pending() + indent + rest);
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
  private static int cut(String text, int room) {
    int best = -1;
    int bestDepth = Integer.MAX_VALUE;
    int nesting = 0;
    boolean quoted = false;
    for (int i = 1; text.length() > room && i < text.length() && (i <= room || best < 0); i++) {
      char before = text.charAt(i - 1);
      if (quoted && before == '\\') {
        i++;
      } else if (before == '"') {
        quoted = !quoted;
      } else if (!quoted) {
        nesting += "([".indexOf(before) >= 0 ? 1 : ")]".indexOf(before) >= 0 ? -1 : 0;
      }
      // In the line's second half, a break outside brackets is better than a later one inside.
      if (!quoted
          && i < text.length()
          && text.charAt(i) == ' '
          && ",&|?:".indexOf(before) >= 0
          && nesting <= bestDepth) {
        best = i;
        bestDepth = i < room / 2 ? Integer.MAX_VALUE : nesting;
      }
    }
    return best;
  }

  private void add(String line) {
    lines.add(pending() + (line.stripLeading().startsWith("//") ? clean(line) : line));
  }

  private static String clean(String comment) {
    return comment.replaceAll("[\\p{Cc}&&[^\\t]]", " ").stripTrailing();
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
