package dev.lowergen.importer;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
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
record Listing(List<Source> sources, SortedMap<Integer, Line> lines, Set<String> functions) {
  private static final Pattern NUMBERED =
      Pattern.compile("\\h*+(\\d{1,9})(?::|\\h|$)\\h*+", Pattern.DOTALL);
  private static final Pattern SUFFIX = Pattern.compile("\\hin ([\\w:~]++)\\(\\)\\h*+$");

  /** The code on one line, and where the listing shows it. */
  record Line(int number, Span span) {
    String code() {
      return span.text();
    }

    boolean agreesWith(Line other) {
      return code().replaceAll("\\h", "").equals(other.code().replaceAll("\\h", ""));
    }
  }

  /** Many lines of a listing start with a number, as few of C++ do. */
  static boolean isListing(Source source) {
    return source.text().lines()
            .filter(line -> !line.isBlank())
            .mapToLong(line -> NUMBERED.matcher(line).lookingAt() ? 3 : -1)
            .sum()
        > 0;
  }

  static Optional<Listing> read(Source source, Diagnostics diagnostics) {
    SortedMap<Integer, Line> lines = new TreeMap<>();
    Set<String> functions = new HashSet<>();
    List<Span> unnumbered = new ArrayList<>();
    for (Span span : source.lines()) {
      String text = span.text();
      Matcher number = NUMBERED.matcher(text);
      if (!number.lookingAt()) {
        unnumbered.add(span);
        continue;
      }
      Matcher suffix = SUFFIX.matcher(text).region(number.end(), text.length());
      int end = text.length();
      if (suffix.find()) {
        functions.add(suffix.group(1));
        end = suffix.start();
      }
      end =
          number.end()
              + text.substring(number.end(), end).replace('\u00A0', ' ').stripTrailing().length();
      Line line = new Line(Integer.parseInt(number.group(1)), span.slice(number.end(), end));
      Line first = lines.putIfAbsent(line.number(), line);
      if (first != null && !first.agreesWith(line)) {
        diagnostics.report(
            new Diagnostic(
                    Code.BAD_INPUT,
                    line.span(),
                    "line "
                        + line.number()
                        + " is listed twice, with different code; give each listing a file of its own")
                .withNote(first.span(), "first listed here"));
      }
    }
    if (lines.isEmpty()) {
      diagnostics.report(
          Code.BAD_INPUT,
          Span.ofFile(source.name()),
          "is not C++, a table dump or a listing, whose lines start with their numbers");
      return Optional.empty();
    }
    for (Span span : unnumbered) {
      if (RuleLines.isPartOfRule(span.text())) {
        diagnostics.report(
            Code.BAD_INPUT,
            span,
            "this rule has no line number, so its place among the others is unknown");
      }
    }
    return Optional.of(new Listing(List.of(source), lines, functions));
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
        .map(Line::number)
        .findFirst();
  }

  Listing mergedWith(Listing other) {
    SortedMap<Integer, Line> all = new TreeMap<>(other.lines);
    all.putAll(lines);
    return new Listing(
        Stream.concat(sources.stream(), other.sources.stream()).toList(),
        all,
        Stream.concat(functions.stream(), other.functions.stream()).collect(toSet()));
  }

  Line line(int number) {
    return requireNonNull(lines.get(number));
  }

  String names() {
    return sources.stream().map(Source::fileName).collect(joining(" and "));
  }
}
