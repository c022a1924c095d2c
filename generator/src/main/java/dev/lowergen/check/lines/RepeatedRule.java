package dev.lowergen.check.lines;

import dev.lowergen.check.findings.Check;
import dev.lowergen.check.findings.Findings;
import dev.lowergen.check.history.LastWrites;
import dev.lowergen.check.history.RuleUse;
import dev.lowergen.check.history.SpecLine;
import dev.lowergen.check.history.TrackedWrite;
import dev.lowergen.check.history.WriteHistory;
import dev.lowergen.diagnostic.Allowance;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.table.Tables;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A line that says again what another said, or a name twice in one list: often a half-edited copy.
 */
public final class RepeatedRule implements Check {

  /** How {@code import} marks a rule with its line in a listing. */
  private static final Pattern LISTED = Pattern.compile("// (\\d+)\\h*$");

  private static final int LISTED_WIDTH = 40;

  private static final Pattern LIST_OF_NAMES = Pattern.compile("[\\[{][\\w\\s\\h:,]*[\\]}]");
  private static final Pattern ITEM = Pattern.compile("\\w++(?![\\s\\h]*::)");

  @Override
  public void run(List<WriteHistory> defs, Findings findings) {
    for (SpecLine line : SpecLine.where(defs, RepeatedRule::repeats)) {
      List<Span> originals = originals(line).distinct().map(line::counterpart).distinct().toList();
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
    for (SpecLine line : SpecLine.all(defs)) {
      if (!line.isDefm() && !Allowance.covers(line.span(), Code.REPEATED_RULE)) {
        line.writes().get(0).arguments().forEach(list -> checkNames(list, findings));
      }
    }
  }

  static boolean repeats(SpecLine line) {
    return line.writes().stream()
            .allMatch(
                write ->
                    !write.isFirst()
                        && write.overwrites().stream().allMatch(e -> restates(write, e)))
        && originals(line).findAny().isPresent()
        && !restatesPartOfSweep(line);
  }

  private static boolean restates(TrackedWrite write, TrackedWrite earlier) {
    return earlier.value().equals(write.value()) && earlier.runsWhenever(write);
  }

  private static Stream<RuleUse> originals(SpecLine line) {
    return line.others(TrackedWrite::overwrites);
  }

  /** Whether it only singles out some cells of a rule for very many, which is no mistake. */
  private static boolean restatesPartOfSweep(SpecLine line) {
    List<RuleUse> sweeps = originals(line).filter(RuleUse::isSweep).distinct().toList();
    if (sweeps.isEmpty()) {
      return false;
    }
    LastWrites own =
        new LastWrites(
            Tables.typesOfAll(
                line.writes().stream().map(write -> write.def().tables()).distinct().toList()));
    line.writes().forEach(write -> write.effect().cells().forEach(cell -> own.put(cell, write)));
    return sweeps.stream().anyMatch(sweep -> sweep.anyCell(cell -> own.get(cell) == null));
  }

  private static Optional<String> listed(Span rule) {
    Span line = rule.after().wholeLine();
    Span end =
        new Span(line.source(), Math.max(line.start(), line.end() - LISTED_WIDTH), line.end());
    return LISTED.matcher(end.text()).results().findFirst().map(r -> r.group(1));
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
