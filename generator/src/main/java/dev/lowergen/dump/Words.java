package dev.lowergen.dump;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.diagnostic.Spelling;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.RTLIB;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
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
  private final Matcher finder;

  /** The words that have been found and not taken. A line may have millions, so they are few. */
  private final List<Span> ahead = new ArrayList<>();

  private boolean foundAll;
  private Span last;

  Words(Span line) {
    this.line = line;
    this.finder = WORD.matcher(line.text());
    this.last = line;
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
    return atEnd() ? "" : ahead.get(0).text();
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
    if (last.end() - last.start() > Limit.NAME.value()) {
      throw new Bad(Limit.NAME.exceededAt(last));
    }
    return last.text();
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

  <T extends Enum<T>> T constant(Class<T> type, String noun) {
    return among(List.of(type.getEnumConstants()), noun);
  }

  MVT type() {
    if (EVT.parse(peek()).orElse(null) instanceof MVT type) {
      next("a type");
      return type;
    }
    return constant(MVT.class, "type");
  }

  EVT anyType() {
    String word = next("a type");
    return EVT.parse(word).orElseThrow(() -> badLast("unknown type '" + word + "'"));
  }

  /** The rest of the line, without repeats. */
  List<MVT> types() {
    Set<MVT> types = EnumSet.noneOf(MVT.class);
    while (!atEnd()) {
      types.add(type());
    }
    return List.copyOf(types);
  }

  MVT integer() {
    MVT type = type();
    if (!type.isScalarInteger()) {
      throw badLast("expected a scalar integer type, found " + type);
    }
    return type;
  }

  boolean bit() {
    return among(List.of("0", "1"), "bit").equals("1");
  }

  /** A routine's name, in quotes and with escapes as in a URL; or {@code none}. */
  Optional<String> symbol() {
    // Unlike other words, this one may be longer than a name.
    String word = peek();
    if (skip("none")) {
      return Optional.empty();
    } else if (!word.matches("\"(?:[^\"%]|%\\p{XDigit}{2})*+\"")) {
      throw badLast("expected a name in quotes, or none, found '" + next("a name") + "'");
    }
    last = ahead.remove(0);
    return Optional.of(URLDecoder.decode(word.substring(1, word.length() - 1), UTF_8));
  }

  /** The rest of the line, without repeats. */
  List<RTLIB> calls() {
    Set<RTLIB> calls = EnumSet.noneOf(RTLIB.class);
    while (!atEnd()) {
      calls.add(constant(RTLIB.class, "library call"));
    }
    return List.copyOf(calls);
  }

  /** The rest of the line. Where it is empty, it stands for all spaces that no line names. */
  List<OptionalInt> addressSpaces() {
    Set<OptionalInt> spaces = new LinkedHashSet<>();
    while (!atEnd()) {
      String word = next("an address space");
      if (!word.matches("\\d{1,10}") || Long.parseLong(word) > Integer.MAX_VALUE) {
        throw badLast("expected an address space, found '" + word + "'");
      } else if (spaces.size() == Limit.ADDRESS_SPACES.value()) {
        throw new Bad(Limit.ADDRESS_SPACES.exceededAt(last));
      }
      spaces.add(OptionalInt.of(Integer.parseInt(word)));
    }
    return spaces.isEmpty() ? List.of(OptionalInt.empty()) : List.copyOf(spaces);
  }

  Span last() {
    return last;
  }

  Bad badLast(String message) {
    return new Bad(new Diagnostic(Code.BAD_INPUT, last(), message));
  }
}
