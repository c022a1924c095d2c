package dev.lowergen.dump;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.diagnostic.Spelling;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The words of one line of a dump, taken from left to right. */
final class Words {
  /** Gives up on the line. */
  static final class Bad extends RuntimeException {
    private static final long serialVersionUID = 1;

    final transient Diagnostic diagnostic;

    Bad(Diagnostic diagnostic) {
      super(null, null, false, false);
      this.diagnostic = diagnostic;
    }
  }

  private static final Pattern WORD = Pattern.compile("\\H+");

  private final Span line;
  private final List<MatchResult> words;
  private int taken;

  Words(Span line) {
    this.line = line;
    this.words = WORD.matcher(line.text()).results().toList();
  }

  boolean atEnd() {
    return taken == words.size();
  }

  String peek() {
    return words.get(taken).group();
  }

  /** Takes these words if they come next. */
  boolean skip(String... expected) {
    List<String> next =
        words.stream().skip(taken).limit(expected.length).map(MatchResult::group).toList();
    boolean found = next.equals(List.of(expected));
    taken += found ? expected.length : 0;
    return found;
  }

  String next(String expected) {
    if (atEnd()) {
      Span end = new Span(line.source(), line.end(), line.end());
      throw new Bad(
          new Diagnostic(
              Code.BAD_INPUT, end, "expected " + expected + ", found the end of the line"));
    }
    return words.get(taken++).group();
  }

  void requireEnd() {
    if (!atEnd()) {
      throw badLast("expected the end of the line, found '" + next("") + "'");
    }
  }

  /** The choice that the next word spells. */
  <T> T among(List<T> choices, String noun) {
    List<String> spellings = choices.stream().map(Object::toString).toList();
    String word = next("the " + noun);
    if (!spellings.contains(word)) {
      throw badLast("unknown " + noun + " '" + word + "'" + Spelling.suggestion(word, spellings));
    }
    return choices.get(spellings.indexOf(word));
  }

  <T extends Enum<T>> T constant(Class<T> type, String noun) {
    return among(List.of(type.getEnumConstants()), noun);
  }

  MVT type() {
    if (!atEnd() && EVT.parse(peek()).orElse(null) instanceof MVT type) {
      taken++;
      return type;
    }
    return constant(MVT.class, "type");
  }

  EVT anyType() {
    String word = next("a type");
    return EVT.parse(word).orElseThrow(() -> badLast("unknown type '" + word + "'"));
  }

  /** The rest of the line. */
  List<MVT> types() {
    List<MVT> types = new ArrayList<>();
    while (!atEnd()) {
      types.add(type());
    }
    return types;
  }

  Span last() {
    return line.slice(words.get(taken - 1).start(), words.get(taken - 1).end());
  }

  Bad badLast(String message) {
    return new Bad(new Diagnostic(Code.BAD_INPUT, last(), message));
  }
}
