package dev.lowergen.check.rewrites;

import static java.util.stream.Collectors.groupingBy;

import dev.lowergen.check.combinations.CombinationSearch;
import dev.lowergen.check.findings.Check;
import dev.lowergen.check.findings.Findings;
import dev.lowergen.check.history.WriteHistory;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Prose;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.model.rewrite.Rewrites;
import dev.lowergen.model.rewrite.RootCells;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Tables;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A {@code Lower} whose cell is Custom in no def that runs it, so that no node is offered to it.
 */
public final class NotCustom implements Check {
  /** The same run of a line in every def, such as one turn of a loop. */
  private record Run(Span.Place line, int turn) {}

  private record Idle(WriteHistory def, RewriteRule rule) {}

  @Override
  public void run(List<WriteHistory> defs, Findings findings) {
    Map<Run, Idle> idle = new LinkedHashMap<>();
    Set<Run> used = new HashSet<>();
    for (WriteHistory def : defs) {
      Map<Span.Place, Integer> turns = new HashMap<>();
      for (List<RewriteRule> choices : byOrigin(def.target().rewrites())) {
        Span.Place line = choices.get(0).origin().span().place();
        Run run = new Run(line, turns.merge(line, 1, Integer::sum));
        if (choices.stream().anyMatch(rule -> RootCells.areCustom(rule.source(), def.tables()))) {
          used.add(run);
        } else {
          idle.putIfAbsent(run, new Idle(def, choices.get(0)));
        }
      }
    }
    idle.keySet().removeAll(used);
    idle.values().forEach(one -> report(one.def, one.rule, findings));
  }

  @Override
  public Stream<Guard> needed(OpenTarget open) {
    Tables tables = open.merged().tables();
    return open.rewrites().rules().stream()
        .filter(rule -> rule.value().kind() == RewriteRule.Kind.LOWER)
        .map(
            rule ->
                CombinationSearch.where(
                    open, rule.guard(), () -> RootCells.areCustom(rule.value().source(), tables)));
  }

  private static Collection<List<RewriteRule>> byOrigin(Rewrites rewrites) {
    return rewrites.of(RewriteRule.Kind.LOWER).stream()
        .collect(groupingBy(rule -> rule.origin().number(), TreeMap::new, Collectors.toList()))
        .values();
  }

  private static void report(WriteHistory def, RewriteRule rule, Findings findings) {
    List<Cell.Action> cells = RootCells.readFor(rule.source(), def.tables());
    String reason =
        cells.isEmpty()
            ? rule.rootOpcodes().get(0).name() + " has no cell; use a Combine"
            : Prose.list(cells.stream().map(cell -> cell + " is " + cell.in(def.tables())).toList())
                + ", not Custom";
    findings.add(
        Code.NOT_CUSTOM,
        rule.origin(),
        "this Lower never applies, since " + reason,
        def.lastWrites(cells.stream()).stream()
            .map(write -> write.note("the cell is set here"))
            .toList());
  }
}
