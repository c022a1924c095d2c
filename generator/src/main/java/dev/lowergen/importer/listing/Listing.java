package dev.lowergen.importer.listing;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.importer.cpp.preprocess.ActiveLines;
import dev.lowergen.syntax.SpecParser;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The lines that a code search found in one file.
 *
 * @param sources the listings that were merged into this one
 * @param lines by their numbers in the file that was searched
 */
public record Listing(
    List<Source> sources, SortedMap<Integer, ListedLine> lines, Set<String> functions) {
  private static final Pattern NUMBERED =
      Pattern.compile("\\h*+(\\d{1,9})(?::|\\h|$)\\h*+", Pattern.DOTALL);
  private static final Pattern SUFFIX = Pattern.compile("\\hin ([\\w:~]++)\\(\\)\\h*+$");

  /**
   * The code on one line, and where the listing shows it.
   *
   * @param dense the code without its spaces
   */
  record ListedLine(int number, Span span, String dense) {
    String code() {
      return span.text();
    }

    boolean agreesWith(ListedLine other) {
      return dense.equals(other.dense);
    }
  }

  /**
   * One line, or the lines of a call that runs over several.
   *
   * @param isActive false if the listing shows that the compiler may not see it all as code
   */
  record ListedStatement(List<ListedLine> lines, boolean isActive) {
    ListedLine first() {
      return lines.get(0);
    }

    String code() {
      return lines.stream().map(ListedLine::code).collect(joining("\n    "));
    }
  }

  /** Whether over a quarter of the lines start with a number, which few lines of C++ do. */
  public static boolean isListing(Source source) {
    return source
            .text()
            .lines()
            .filter(line -> !line.isBlank())
            .mapToLong(line -> NUMBERED.matcher(line).lookingAt() ? 3 : -1)
            .sum()
        > 0;
  }

  public static Optional<Listing> read(Source source, Diagnostics diagnostics) {
    if (source.text().lines().noneMatch(line -> NUMBERED.matcher(line).lookingAt())) {
      diagnostics.report(
          Code.BAD_INPUT,
          Span.ofFile(source.name()),
          "is not C++, a table dump or a listing, whose lines start with their numbers");
      return Optional.empty();
    }
    Listing listing = new Listing(List.of(source), new TreeMap<>(), new HashSet<>());
    source.lines().forEach(line -> listing.add(line, diagnostics));
    return Optional.of(listing);
  }

  private void add(Span span, Diagnostics diagnostics) {
    String text = span.text();
    OverLimit.require(Limit.LENGTH, text.length(), span);
    Matcher number = NUMBERED.matcher(text);
    if (!number.lookingAt()) {
      if (!text.isBlank() && RuleLines.isPartOfRule(text)) {
        diagnostics.report(
            Code.BAD_INPUT,
            span,
            "this rule has no line number, so its place among the others is unknown");
      }
      return;
    }
    Matcher suffix = SUFFIX.matcher(text).region(number.end(), text.length());
    int end = text.length();
    if (suffix.find()) {
      functions.add(suffix.group(1));
      end = suffix.start();
    }
    String code = text.substring(number.end(), end).replace('\u00A0', ' ').stripTrailing();
    ListedLine line =
        new ListedLine(
            Integer.parseInt(number.group(1)),
            span.slice(number.end(), number.end() + code.length()),
            code.replaceAll("\\h", ""));
    ListedLine first = lines.putIfAbsent(line.number(), line);
    if (first != null && !first.agreesWith(line)) {
      String message =
          "line "
              + line.number()
              + " is listed twice, with different code; give each listing a file of its own";
      diagnostics.report(
          new Diagnostic(Code.BAD_INPUT, line.span(), message)
              .withNote(first.span(), "first listed here"));
    }
  }

  /** Groups the lines of each call. A call ends early where the listing lacks its next line. */
  List<ListedStatement> statements() {
    List<ListedStatement> statements = new ArrayList<>();
    Set<ListedLine> active = activeLines();
    int next = 0;
    for (ListedLine first : lines.values()) {
      if (first.number() < next) {
        continue;
      }
      List<ListedLine> parts = new ArrayList<>(List.of(first));
      int open =
          active.contains(first) && RuleLines.startsRule(first.code())
              ? RuleLines.unclosedParentheses(first.code())
              : 0;
      long length = first.code().length();
      for (next = first.number() + 1; open > 0 && lines.containsKey(next); next++) {
        ListedLine line = line(next);
        parts.add(line);
        open += RuleLines.unclosedParentheses(line.code());
        length += line.code().length();
        OverLimit.require(Limit.LENGTH, length, line.span());
      }
      boolean isActive =
          parts.stream()
              .allMatch(line -> active.contains(line) || SpecParser.tokens(line.code()).isEmpty());
      statements.add(new ListedStatement(parts, isActive));
    }
    return statements;
  }

  /** A comment or an {@code #if} whose end is not listed is taken to go on. */
  private Set<ListedLine> activeLines() {
    StringBuilder text = new StringBuilder();
    BitSet gaps = new BitSet();
    Map<Integer, ListedLine> byPlace = new HashMap<>();
    int place = 0;
    for (ListedLine line : lines.values()) {
      if (!lines.containsKey(line.number() - 1)) {
        text.append('\n');
        gaps.set(++place);
      }
      text.append(line.code()).append('\n');
      byPlace.put(++place, line);
    }
    try {
      return ActiveLines.of(Source.of(names(), text.toString()), gaps).stream()
          .mapToObj(byPlace::get)
          .collect(toSet());
    } catch (OverLimit over) {
      // The user has never seen the joined text, so point at the line in the listing.
      Diagnostic excess = over.diagnostic();
      ListedLine line = requireNonNull(byPlace.get(excess.span().line()));
      throw new OverLimit(new Diagnostic(Code.LIMIT, line.span(), excess.message()));
    }
  }

  boolean sharesFunctionWith(Listing other) {
    return !Collections.disjoint(functions, other.functions);
  }

  /** Without function names, only shared lines can show that two listings are of one file. */
  boolean canMergeWith(Listing other) {
    boolean sharesLine = !Collections.disjoint(lines.keySet(), other.lines.keySet());
    return (sharesFunctionWith(other) || sharesLine) && firstDisagreement(other).isEmpty();
  }

  /** The number of the first line that both list, with different code. */
  Optional<Integer> firstDisagreement(Listing other) {
    return other.lines.values().stream()
        .filter(line -> !lines.getOrDefault(line.number(), line).agreesWith(line))
        .map(ListedLine::number)
        .findFirst();
  }

  Listing mergedWith(Listing other) {
    SortedMap<Integer, ListedLine> all = new TreeMap<>(other.lines);
    all.putAll(lines);
    return new Listing(
        Stream.concat(sources.stream(), other.sources.stream()).toList(),
        all,
        Stream.concat(functions.stream(), other.functions.stream()).collect(toSet()));
  }

  public ListedLine line(int number) {
    return requireNonNull(lines.get(number));
  }

  public String names() {
    return sources.stream().map(Source::fileName).collect(joining(" and "));
  }
}
