package dev.lowergen.importer.cpp;

import static java.util.stream.Collectors.joining;

import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppLexer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** A token of C++, with its place, the comments around it, and what the preprocessor knows. */
@SuppressWarnings("serial") // Tokens are never stored.
final class CppToken extends CommonToken {
  final Span span;
  boolean startsLine;
  boolean followsSpace;

  /** The comment lines above it, with an empty string for a blank line. */
  List<String> above = List.of();

  /** The comment that ends its line, if it is the last token there. */
  String beside = "";

  /** The undecided {@code #if} that it stands under. */
  @Nullable Span doubt;

  /** For the token that stands for an undecided {@code #if}, the condition. */
  List<CppToken> condition = List.of();

  /** The macros that it came from, and so cannot expand to again. */
  Set<String> expandedFrom = Set.of();

  CppToken(int type, String text, Span span) {
    super(type, text);
    this.span = span;
  }

  /** A copy that stands somewhere else, or under another type. */
  CppToken copy(int newType, Span place) {
    CppToken copy = new CppToken(newType, text, place);
    copy.followsSpace = followsSpace;
    copy.above = above;
    copy.beside = beside;
    copy.expandedFrom = expandedFrom;
    return copy;
  }

  boolean is(String spelling) {
    return text.equals(spelling);
  }

  boolean isAny(String... spellings) {
    return List.of(spellings).contains(text);
  }

  /** A name or a keyword. */
  boolean isWord() {
    return !text.isEmpty()
        && Character.isJavaIdentifierStart(text.charAt(0))
        && type != CppLexer.RAW_STRING;
  }

  /** How it changes the depth of brackets of all three shapes. */
  int nesting() {
    return isAny("(", "[", "{") ? 1 : isAny(")", "]", "}") ? -1 : 0;
  }

  /** The tokens of a file, without its comments and spaces. */
  static List<CppToken> allOf(Source source) {
    List<CppToken> tokens = new ArrayList<>();
    List<String> above = new ArrayList<>();
    boolean startsLine = true;
    boolean emptyLine = true;
    boolean space = false;
    for (Token raw : new CppLexer(CharStreams.fromString(source.text())).getAllTokens()) {
      int type = raw.getType();
      if (type == CppLexer.NEWLINE) {
        if (emptyLine) {
          above.add("");
        }
        startsLine = true;
      } else if (type == CppLexer.COMMENT && startsLine) {
        above.addAll(commentLines(raw.getText()));
      } else if (type == CppLexer.COMMENT) {
        tokens.get(tokens.size() - 1).beside = String.join(" ", commentLines(raw.getText()));
      } else if (type != CppLexer.SPACE) {
        Span span = new Span(source, raw.getStartIndex(), raw.getStopIndex() + 1);
        CppToken token = new CppToken(type, raw.getText(), span);
        token.startsLine = startsLine;
        token.followsSpace = space;
        token.above = List.copyOf(above);
        tokens.add(token);
        above.clear();
        startsLine = false;
      }
      space = type == CppLexer.SPACE || type == CppLexer.NEWLINE || type == CppLexer.COMMENT;
      emptyLine = type == CppLexer.NEWLINE || (emptyLine && type == CppLexer.SPACE);
    }
    return tokens;
  }

  private static List<String> commentLines(String comment) {
    boolean isBlock = comment.startsWith("/*");
    String text = isBlock ? comment.substring(2, comment.length() - 2) : comment;
    return text.lines()
        .map(String::strip)
        .map(line -> line.startsWith("//") ? line : ("// " + line).strip())
        .toList();
  }

  /** The tokens as one line of text. */
  static String spell(List<CppToken> tokens) {
    return tokens.stream()
        .map(token -> (token.followsSpace ? " " : "") + token.text)
        .collect(joining())
        .strip();
  }
}
