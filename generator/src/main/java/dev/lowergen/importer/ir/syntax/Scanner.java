package dev.lowergen.importer.ir.syntax;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Source;

/** A position in the text, which steps over words, strings, comments and whole brackets. */
final class Scanner {
  /** Which ASCII characters a word may have. */
  private static final boolean[] IN_WORD = new boolean[128];

  private static final boolean[] OPENS_OR_CLOSES = new boolean[128];

  static {
    for (char c = 0; c < IN_WORD.length; c++) {
      IN_WORD[c] = Character.isLetterOrDigit(c) || "_.-$".indexOf(c) >= 0;
      OPENS_OR_CLOSES[c] = "(){}\";/".indexOf(c) >= 0;
    }
  }

  final Source source;
  final String text;
  int at;

  Scanner(Source source, int start) {
    this.source = source;
    this.text = source.text();
    this.at = start;
  }

  /** The next character, or 0 at the end. */
  char peek() {
    return at < text.length() ? text.charAt(at) : 0;
  }

  boolean skip(char expected) {
    boolean found = peek() == expected;
    at += found ? 1 : 0;
    return found;
  }

  boolean skip(String expected) {
    boolean found = text.startsWith(expected, at);
    at += found ? expected.length() : 0;
    return found;
  }

  /** Steps over white space and comments, and returns the next character. */
  char skipSpace() {
    // Nearly every token follows at most one blank, and this much is short enough to be inlined.
    skip(' ');
    char next = peek();
    return next > ' ' && next <= '~' && next != ';' && next != '/' ? next : skipAnySpace();
  }

  private char skipAnySpace() {
    while (true) {
      char next = peek();
      if (next == ' ' || next == '\n' || next == '\t') {
        at++;
      } else if (next == ';') {
        int end = text.indexOf('\n', at);
        at = end < 0 ? text.length() : end;
      } else if (next == '/' && text.startsWith("/*", at)) {
        skipUpTo("*/", "comment");
      } else if (next > '~' && Character.isSpaceChar(next)) {
        at++;
      } else {
        return next;
      }
    }
  }

  void skipWord() {
    int end = at;
    while (end < text.length() && isInWord(text.charAt(end))) {
      end++;
    }
    at = end;
  }

  static boolean isInWord(char c) {
    return c < IN_WORD.length && IN_WORD[c];
  }

  static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  void skipString() {
    skipUpTo("\"", "string");
  }

  private void skipUpTo(String closing, String what) {
    int end = text.indexOf(closing, at + closing.length());
    if (end < 0) {
      throw mistake(at, "this " + what + " does not end");
    }
    at = end + closing.length();
  }

  /** Steps from an opening parenthesis or brace to just after its partner. */
  void skipBrackets() {
    int start = at;
    char opening = peek();
    char closing = opening == '(' ? ')' : '}';
    for (int depth = 0; skipToMark(); ) {
      char next = text.charAt(at);
      if (next == '"') {
        skipString();
      } else if (next == ';' || (next == '/' && text.startsWith("/*", at))) {
        skipSpace();
      } else {
        at++;
        depth += next == opening ? 1 : next == closing ? -1 : 0;
        if (depth == 0) {
          return;
        }
      }
    }
    throw mistake(start, "this '" + opening + "' has no '" + closing + "'");
  }

  /** Steps to the next character that may open or close something. False if there is none. */
  private boolean skipToMark() {
    int next = at;
    while (next < text.length() && !opensOrCloses(text.charAt(next))) {
      next++;
    }
    at = next;
    return next < text.length();
  }

  private static boolean opensOrCloses(char c) {
    return c < OPENS_OR_CLOSES.length && OPENS_OR_CLOSES[c];
  }

  /** The token from an index up to this position. */
  IrToken token(int type, int start) {
    return new IrToken(source, type, start, at);
  }

  IrMistake mistake(int index, String message) {
    int end = index < text.length() ? text.offsetByCodePoints(index, 1) : index;
    return new IrMistake(
        new Diagnostic(Code.SYNTAX, IrToken.span(new IrToken(source, 0, index, end)), message));
  }
}
