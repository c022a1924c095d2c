package dev.lowergen.runtime.text;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SourceLocation;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The tokens of one line of a graph, taken from left to right. */
final class Line {
  private static final Pattern TOKEN =
      Pattern.compile("//.*|\"(?:[^\"\\\\]++|\\\\.)*+\"|->|-?[\\w.$]++(?::\\d++)?|[^\\h\\uFEFF]");

  private static final Pattern ESCAPE = Pattern.compile("\\\\(.)");
  private static final int LONGEST_SHOWN = 60;

  private final int number;
  private final Function<String, Optional<EVT>> types;

  /** Tokens are found as they are taken, since a line may hold millions. */
  private final Matcher finder;

  private @Nullable MatchResult upcoming;
  private final int start;
  private int lastStart;
  private int lastEnd;
  private String last = "";

  Line(int number, String text, Function<String, Optional<EVT>> types) {
    this.types = types;
    this.number = number;
    this.finder = TOKEN.matcher(text);
    this.upcoming = find();
    this.start = upcoming == null ? 0 : upcoming.start();
  }

  private @Nullable MatchResult find() {
    return finder.find() && !finder.group().startsWith("//") ? finder.toMatchResult() : null;
  }

  private String take() {
    MatchResult token = requireNonNull(upcoming);
    lastStart = token.start();
    lastEnd = token.end();
    last = token.group();
    upcoming = find();
    return last;
  }

  int lineNumber() {
    return number;
  }

  boolean atEnd() {
    return upcoming == null;
  }

  /** The next token, or an empty string. */
  String peek() {
    return upcoming == null ? "" : upcoming.group();
  }

  boolean skip(String token) {
    boolean found = !atEnd() && peek().equals(token);
    if (found) {
      take();
    }
    return found;
  }

  void expect(String token) {
    if (!skip(token)) {
      next("'" + token + "'");
      throw unexpected("'" + token + "'");
    }
  }

  void expectEnd() {
    if (!atEnd()) {
      take();
      throw unexpected("the end of the line");
    }
  }

  String next(String expected) {
    if (atEnd()) {
      throw mistake(
          lastEnd, lastEnd, "expected " + expected + ", found the end of the line", List.of());
    }
    return take();
  }

  /** Choices for {@link #among}, by their names in a graph's text. */
  static <T> Map<String, T> byName(List<T> choices) {
    Map<String, T> names = new LinkedHashMap<>();
    for (T choice : choices) {
      String name =
          choice instanceof Opcode opcode && !(choice instanceof FunctionOpcode)
              ? opcode.name()
              : choice.toString();
      names.put(name.toLowerCase(Locale.ROOT), choice);
    }
    return names;
  }

  /** The choice that the next token names, in whatever case. */
  <T> T among(Map<String, T> choices, String noun) {
    String word = next("the " + noun);
    T choice = choices.get(word.toLowerCase(Locale.ROOT));
    if (choice == null) {
      throw mistake(
          lastStart,
          lastEnd,
          "unknown " + noun + " '" + shown(word) + "'",
          List.copyOf(choices.keySet()));
    }
    return choice;
  }

  EVT type() {
    String word = next("a type");
    if (word.equals("ch") || word.equals("glue")) {
      return word.equals("ch") ? MVT.Other : MVT.Glue;
    }
    return types
        .apply(word)
        .filter(type -> type.getSizeInBits() <= Limits.TYPE_BITS)
        .orElseThrow(() -> unexpected("a type of at most " + Limits.TYPE_BITS + " bits"));
  }

  /** Decimal or hexadecimal, with or without a minus. */
  BigInteger number() {
    String word = next("a number").toLowerCase(Locale.ROOT);
    if (word.length() > Limits.TYPE_BITS / 3 || !word.matches("-?(0x[0-9a-f]++|\\d++)")) {
      throw unexpected("a number");
    }
    return new BigInteger(word.replace("0x", ""), word.contains("x") ? 16 : 10);
  }

  long offset() {
    BigInteger number = number();
    if (number.bitLength() >= Long.SIZE) {
      throw unexpected("an offset that fits 64 bits");
    }
    return number.longValue();
  }

  int count(int most) {
    BigInteger number = number();
    if (number.signum() < 0 || number.compareTo(BigInteger.valueOf(most)) > 0) {
      throw unexpected("a number from 0 to " + most);
    }
    return number.intValue();
  }

  String symbol() {
    String word = next("a name");
    if (word.length() < 2 || !word.startsWith("\"")) {
      if (!word.matches("[\\w.$]++")) {
        throw unexpected("a name, in straight quotes unless it is a plain word");
      }
      return word;
    }
    return ESCAPE
        .matcher(word.substring(1, word.length() - 1))
        .replaceAll(
            escape ->
                switch (escape.group(1)) {
                  case "n" -> "\n";
                  case "r" -> "\r";
                  default -> "$1";
                });
  }

  /** A virtual register, such as {@code %4} or {@code %4.1}. */
  Attribute.Register register() {
    expect("%");
    String[] numbers = next("a register's number").split("\\.", -1);
    if (!last.matches("\\d{1,8}(\\.\\d{1,5})?")) {
      throw unexpected("a register's number, and perhaps a dot and a part");
    }
    return new Attribute.Register(
        Integer.parseInt(numbers[0]),
        numbers.length == 1 ? Attribute.Input.WHOLE : Integer.parseInt(numbers[1]));
  }

  /** A file's name in quotes, a line, and perhaps a column, with colons between them. */
  SourceLocation location() {
    String file = symbol();
    expect(":");
    String[] numbers = next("a line's number").split(":", -1);
    if (!last.matches("\\d{1,9}(:\\d{1,9})?")) {
      throw unexpected("a line and a column, such as 12:5");
    }
    return new SourceLocation(
        file, Integer.parseInt(numbers[0]), numbers.length == 1 ? 0 : Integer.parseInt(numbers[1]));
  }

  /** Items with commas between them, and perhaps after them, up to a token or the line's end. */
  <T> List<T> list(String closer, Supplier<T> item) {
    List<T> items = new ArrayList<>();
    while (!peek().equals(closer)) {
      items.add(item.get());
      requireRoom(items);
      if (!peek().equals(closer)) {
        expect(",");
      }
    }
    skip(closer);
    return items;
  }

  void requireRoom(List<?> items) {
    if (items.size() > Limits.ITEMS) {
      throw wrong(Limits.over(Limits.ITEMS, "items in a list"));
    }
  }

  /** Blames the token last taken. */
  GraphSyntaxException unexpected(String expected) {
    return wrong("expected " + expected + ", found '" + shown(last) + "'");
  }

  /** Blames the token last taken. */
  GraphSyntaxException wrong(String message) {
    return mistake(lastStart, lastEnd, message, List.of());
  }

  GraphSyntaxException wrongAsAWhole(String message) {
    while (!atEnd()) {
      take();
    }
    return mistake(start, lastEnd, message, List.of());
  }

  /** Enough of a word for a message, naming a character that may be invisible. */
  static String shown(String word) {
    int length = word.codePointCount(0, word.length());
    if (length == 1 && (word.charAt(0) < ' ' || word.charAt(0) > '~')) {
      return "U+%04X".formatted(word.codePointAt(0));
    }
    return length <= LONGEST_SHOWN
        ? word
        : word.substring(0, word.offsetByCodePoints(0, LONGEST_SHOWN)) + "...";
  }

  private GraphSyntaxException mistake(int start, int end, String message, List<String> choices) {
    return new GraphSyntaxException(
        List.of(new GraphSyntaxException.Mistake(number, start, end, message, choices)));
  }
}
