package dev.lowergen.check;

import static java.util.stream.Collectors.toSet;

import dev.lowergen.diagnostic.Allowance;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.Cell;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A line that says again what another said, or a name twice in one list: often a half-edited copy.
 */
final class RepeatedRule implements Check {
  /**
   * A rule over more types or cells than these is a sweep, and to restate part of it is no slip.
   */
  private static final int MOST_TYPES = 6;

  private static final int MOST_CELLS = 24;

  /** How {@code import} marks a rule with its line in a listing. */
  private static final Pattern LISTED = Pattern.compile("// (\\d+)$");

  private static final Pattern LIST_OF_NAMES = Pattern.compile("[\\[{][\\w\\s:,]*[\\]}]");
  private static final Pattern ITEM = Pattern.compile("\\w++(?!\\s*::)");

  @Override
  public void run(List<History> defs, Findings findings) {
    for (Line line : Line.where(defs, RepeatedRule::repeats)) {
      List<Span> originals = originals(line).map(line::counterpart).distinct().toList();
      String listed =
          listed(line.span())
              .flatMap(own -> listed(originals.get(0)).map(first -> own + " repeats " + first))
              .map(lines -> " (in the listing, line " + lines + ")")
              .orElse("");
      findings.add(
          Code.REPEATED_RULE,
          line.span(),
          null,
          line.noun() + " repeats an earlier one" + listed + "; was it meant for something else?",
          originals.stream().map(span -> new Diagnostic.Note(span, "first said here")).toList());
    }
    for (Line line : Line.all(defs)) {
      if (!line.isDefm() && !Allowance.covers(line.span(), Code.REPEATED_RULE)) {
        line.steps().get(0).write.arguments().forEach(list -> checkNames(list, findings));
      }
    }
  }

  static boolean repeats(Line line) {
    return line.steps().stream()
            .allMatch(
                step -> !step.isFirst && step.overwrites.stream().allMatch(e -> restates(step, e)))
        && originals(line).findAny().isPresent()
        && !restatesPartOfSweep(line);
  }

  private static boolean restates(Step step, Step earlier) {
    return earlier.value().equals(step.value()) && earlier.runsWhenever(step);
  }

  private static Stream<Step> originals(Line line) {
    return line.steps().stream()
        .flatMap(step -> step.overwrites.stream())
        .filter(earlier -> !line.wrote(earlier))
        .distinct();
  }

  private static boolean restatesPartOfSweep(Line line) {
    Set<Cell> own = cells(line.steps().stream());
    Set<List<Span.Place>> seen = new HashSet<>();
    for (Step original : originals(line).filter(step -> seen.add(step.site())).toList()) {
      Set<Cell> cells = cells(original.turns().stream());
      long types =
          cells.stream()
              .flatMap(cell -> cell instanceof Cell.Action a ? Stream.of(a.type()) : Stream.empty())
              .distinct()
              .count();
      if ((types > MOST_TYPES || cells.size() > MOST_CELLS) && !own.containsAll(cells)) {
        return true;
      }
    }
    return false;
  }

  private static Set<Cell> cells(Stream<Step> steps) {
    return steps.<Cell>flatMap(step -> Cell.of(step.effect()).stream()).collect(toSet());
  }

  private static Optional<String> listed(Span rule) {
    return LISTED
        .matcher(rule.after().wholeLine().text())
        .results()
        .findFirst()
        .map(r -> r.group(1));
  }

  private static void checkNames(Span list, Findings findings) {
    Set<String> seen = new HashSet<>();
    if (LIST_OF_NAMES.matcher(list.text()).matches()) {
      ITEM.matcher(list.text())
          .results()
          .filter(item -> !seen.add(item.group()))
          .forEach(
              item ->
                  findings.add(
                      Code.REPEATED_RULE,
                      list.slice(item.start(), item.end()),
                      null,
                      item.group() + " is in this list twice; was something else meant?",
                      List.of()));
    }
  }
}
