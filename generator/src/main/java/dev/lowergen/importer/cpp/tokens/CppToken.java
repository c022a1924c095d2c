package dev.lowergen.importer.cpp.tokens;

import static java.util.stream.Collectors.joining;

import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.grammar.CppLexer;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/**
 * A token of C++, with its place, the comments around it, and what the preprocessor knows. A
 * backend has a million, so they are small, and all that include a file share its tokens.
 *
 * <p>Two are equal only if they are the same one: a variable is known by the token that declares
 * it.
 */
public final class CppToken {
  /** The fields that are empty in most tokens, which share {@link #NONE}. */
  private record Notes(
      List<String> above, String beside, List<CppToken> condition, Set<String> expandedFrom) {
    static final Notes NONE = new Notes(List.of(), "", List.of(), Set.of());
  }

  private final int type;
  private final String text;
  private final Source source;
  private final int start;
  private final int end;
  private boolean startsLine;
  private boolean followsSpace;
  private boolean isInDoubt;
  private Notes notes = Notes.NONE;

  public CppToken(int type, String text, Span span) {
    this.type = type;
    this.text = text;
    this.source = span.source();
    this.start = span.start();
    this.end = span.end();
  }

  public CppToken(int type, String text, Span span, boolean startsLine, boolean followsSpace) {
    this(type, text, span);
    this.startsLine = startsLine;
    this.followsSpace = followsSpace;
  }

  public int getType() {
    return type;
  }

  public String getText() {
    return text;
  }

  public Span span() {
    return new Span(source, start, end);
  }

  public boolean startsLine() {
    return startsLine;
  }

  public boolean followsSpace() {
    return followsSpace;
  }

  /** Whether it stands under an undecided {@code #if}. */
  public boolean isInDoubt() {
    return isInDoubt;
  }

  /** The comment lines above it, with an empty string for blank lines. */
  public List<String> above() {
    return notes.above;
  }

  /** The comment that ends its line, if it is the last token there. */
  public String beside() {
    return notes.beside;
  }

  /** For the token that stands for an undecided {@code #if}, the condition. */
  public List<CppToken> condition() {
    return notes.condition;
  }

  /** The macros that it came from, and so cannot expand to again. */
  public Set<String> expandedFrom() {
    return notes.expandedFrom;
  }

  public CppToken copy() {
    return copy(type, span(), notes);
  }

  public CppToken withType(int other) {
    return copy(other, span(), notes);
  }

  public CppToken withComments(List<String> above, String beside) {
    return copy(type, span(), new Notes(above, beside, condition(), expandedFrom()));
  }

  public CppToken withCondition(List<CppToken> condition) {
    return copy(type, span(), new Notes(above(), beside(), condition, expandedFrom()));
  }

  public CppToken inDoubt() {
    CppToken copy = copy();
    copy.isInDoubt = true;
    return copy;
  }

  /** As part of what macros gave, at the place where the outermost was used. */
  public CppToken expandedAt(Span place, Set<String> macros) {
    return copy(type, place, new Notes(List.of(), "", List.of(), macros));
  }

  private CppToken copy(int newType, Span place, Notes newNotes) {
    CppToken copy = new CppToken(newType, text, place, startsLine, followsSpace);
    copy.isInDoubt = isInDoubt;
    copy.notes = newNotes;
    return copy;
  }

  public boolean is(String spelling) {
    return text.equals(spelling);
  }

  public boolean isAny(String... spellings) {
    return Arrays.asList(spellings).contains(text);
  }

  /** A name or a keyword. */
  public boolean isWord() {
    return type == CppLexer.ID
        || (!text.isEmpty() && text.charAt(0) >= 'a' && text.charAt(0) <= 'z');
  }

  /** How it changes the depth of brackets of all three shapes. */
  public int nesting() {
    return switch (text) {
      case "(", "[", "{" -> 1;
      case ")", "]", "}" -> -1;
      default -> 0;
    };
  }

  /** The tokens as one line of text. */
  public static String spell(List<CppToken> tokens) {
    return tokens.stream()
        .map(token -> (token.followsSpace ? " " : "") + token.text)
        .collect(joining())
        .strip();
  }

  public static long characters(List<CppToken> tokens) {
    return tokens.stream().mapToLong(token -> token.text.length()).sum();
  }

  /** By custom, a macro's name is in capitals. Short ones are taken for types and variables. */
  public static boolean looksLikeMacro(String name) {
    return name.length() > 3 && name.chars().noneMatch(Character::isLowerCase);
  }
}
