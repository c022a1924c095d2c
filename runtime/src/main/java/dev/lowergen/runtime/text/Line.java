package dev.lowergen.runtime.text;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The tokens of one line of a graph, taken from left to right. */
final class Line {
  private static final Pattern TOKEN =
      Pattern.compile("//.*|\"(?:[^\"\\\\]++|\\\\.)*+\"|->|-?[\\w.$]++(?::\\d++)?|[^\\h\\uFEFF]");

  private final int number;
  private final List<MatchResult> tokens;
  private int taken;

  Line(int number, String text) {
    this.number = number;
    this.tokens =
        TOKEN.matcher(text).results().takeWhile(t -> !t.group().startsWith("//")).toList();
  }

  boolean atEnd() {
    return taken == tokens.size();
  }

  /** The next token, or an empty string. */
  String peek() {
    return atEnd() ? "" : tokens.get(taken).group();
  }

  boolean skip(String token) {
    boolean found = !atEnd() && peek().equals(token);
    taken += found ? 1 : 0;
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
      taken++;
      throw unexpected("the end of the line");
    }
  }

  String next(String expected) {
    if (atEnd()) {
      int end = tokens.get(taken - 1).end();
      throw mistake(end, end, "expected " + expected + ", found the end of the line", List.of());
    }
    return tokens.get(taken++).group();
  }

  /** The choice that the next token names, in whatever case. */
  <T> T among(Map<String, T> choices, String noun) {
    String word = next("the " + noun);
    T choice = choices.get(word.toLowerCase(Locale.ROOT));
    if (choice == null) {
      MatchResult token = tokens.get(taken - 1);
      throw mistake(
          token.start(),
          token.end(),
          "unknown " + noun + " '" + word + "'",
          List.copyOf(choices.keySet()));
    }
    return choice;
  }

  EVT type() {
    String word = next("a type");
    if (word.equals("ch") || word.equals("glue")) {
      return word.equals("ch") ? MVT.Other : MVT.Glue;
    }
    return EVT.parse(word)
        .orElseThrow(() -> unexpected("a type of at most " + EVT.MAX_BITS + " bits"));
  }

  /** Decimal or hexadecimal, with or without a minus. */
  BigInteger number() {
    String word = next("a number").toLowerCase(Locale.ROOT);
    if (word.length() > EVT.MAX_BITS / 3 || !word.matches("-?(0x[0-9a-f]++|\\d++)")) {
      throw unexpected("a number");
    }
    return new BigInteger(word.replace("0x", ""), word.contains("x") ? 16 : 10);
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
    return word.length() > 1 && word.startsWith("\"")
        ? word.substring(1, word.length() - 1)
            .replace("\\\\", "\0")
            .replace("\\n", "\n")
            .replace("\\r", "\r")
            .replace("\\", "")
            .replace('\0', '\\')
        : word;
  }

  /** Items with commas between them, and perhaps after them, up to a token or the line's end. */
  <T> List<T> list(String closer, Supplier<T> item) {
    List<T> items = new ArrayList<>();
    while (!peek().equals(closer)) {
      items.add(item.get());
      if (!peek().equals(closer)) {
        expect(",");
      }
    }
    skip(closer);
    return items;
  }

  /** Blames the token last taken. */
  GraphSyntaxException unexpected(String expected) {
    return wrong("expected " + expected + ", found '" + tokens.get(taken - 1).group() + "'");
  }

  /** Blames the token last taken. */
  GraphSyntaxException wrong(String message) {
    return mistake(tokens.get(taken - 1).start(), tokens.get(taken - 1).end(), message, List.of());
  }

  GraphSyntaxException wrongAsAWhole(String message) {
    return mistake(tokens.get(0).start(), tokens.get(tokens.size() - 1).end(), message, List.of());
  }

  private GraphSyntaxException mistake(int start, int end, String message, List<String> choices) {
    return new GraphSyntaxException(
        List.of(new GraphSyntaxException.Mistake(number, start, end, message, choices)));
  }
}
