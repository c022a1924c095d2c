package dev.lowergen.dump;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.diagnostic.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words of one line of a dump, taken from left to right. */
final class DumpLine {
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
  private final Matcher finder;

  /**
   * The words that have been looked at and not taken. A line may have millions, so it is not split.
   */
  private final List<Span> ahead = new ArrayList<>();

  private boolean foundAll;
  private Span last;

  DumpLine(Span line) {
    this.line = line;
    this.finder = WORD.matcher(line.text());
    this.last = line;
  }

  /** Reads each line of a file, and reports those that are bad. */
  static void forEach(Source source, Diagnostics diagnostics, Consumer<DumpLine> reader) {
    int errorsBefore = diagnostics.errorsReported();
    for (Span line : source.lines()) {
      try {
        reader.accept(new DumpLine(line));
      } catch (Bad bad) {
        diagnostics.report(bad.diagnostic);
      }
      if (diagnostics.isHopelessSince(errorsBefore)) {
        break;
      }
    }
  }

  Span whole() {
    return line;
  }

  private boolean has(int count) {
    while (ahead.size() < count && !foundAll) {
      foundAll = !finder.find();
      if (!foundAll) {
        ahead.add(line.slice(finder.start(), finder.end()));
      }
    }
    return ahead.size() >= count;
  }

  boolean atEnd() {
    return !has(1);
  }

  /** The next word, or nothing at the end. */
  String peek() {
    return peek(0);
  }

  /** Likewise, for the word after so many others. */
  String peek(int skipped) {
    return has(skipped + 1) ? ahead.get(skipped).text() : "";
  }

  /** Whether it is one of the numbered lines that a base has before its tables. */
  boolean isVocabulary() {
    return List.of("opcode", "condcode", "type").contains(peek()) && peek(1).matches("\\d+");
  }

  /** Takes these words if they come next. */
  boolean skip(String... expected) {
    for (int i = 0; i < expected.length; i++) {
      if (!has(i + 1) || !ahead.get(i).text().equals(expected[i])) {
        return false;
      }
    }
    ahead.subList(0, expected.length).clear();
    return true;
  }

  String next(String expected) {
    if (atEnd()) {
      throw new Bad(
          new Diagnostic(
              Code.BAD_INPUT,
              line.after(),
              "expected " + expected + ", found the end of the line"));
    }
    last = ahead.remove(0);
    require(Limit.NAME, last.end() - last.start());
    return last.text();
  }

  /** The next word, which must be one that a spec could have as a name. */
  String name(String expected) {
    String word = next(expected);
    if (!word.matches("[A-Za-z_]\\w*")) {
      throw badLast("expected " + expected + ", found '" + word + "'");
    }
    return word;
  }

  int number(String expected, int most) {
    String word = next(expected);
    if (!word.matches("\\d{1,10}") || Long.parseLong(word) > most) {
      throw badLast("expected " + expected + ", found '" + word + "'");
    }
    return Integer.parseInt(word);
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
      throw badLast(Spelling.unknown(noun, word, spellings));
    }
    return choices.get(spellings.indexOf(word));
  }

  /** Blames the last word if an amount is past its limit. */
  void require(Limit limit, long amount) {
    if (limit.isExceededBy(amount)) {
      throw new Bad(limit.exceededAt(last));
    }
  }

  Span last() {
    return last;
  }

  Bad badLast(String message) {
    return new Bad(new Diagnostic(Code.BAD_INPUT, last(), message));
  }
}
