package dev.lowergen.check.rewrites;

import dev.lowergen.check.findings.Check;
import dev.lowergen.check.findings.Findings;
import dev.lowergen.check.history.WriteHistory;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.model.rewrite.Rewrites;
import dev.lowergen.model.symbolic.RuleIndex;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Combines that undo each other, or that match their own results. */
public final class CombineCycle implements Check.OfEachDef {
  @Override
  public void run(WriteHistory def, Findings findings) {
    Rewrites rewrites = def.target().rewrites();
    RuleIndex combines = new RuleIndex(rewrites, RewriteRule.Kind.COMBINE);
    Set<Integer> reported = new HashSet<>();
    for (RewriteRule rule : rewrites.of(RewriteRule.Kind.COMBINE)) {
      List<RewriteRule> cycle =
          reported.contains(rule.origin().number())
              ? List.of()
              : CombineTrial.cycleFrom(rule, combines);
      if (!cycle.isEmpty()) {
        cycle.forEach(member -> reported.add(member.origin().number()));
        report(cycle, findings);
      }
    }
  }

  /** The last in the file closes the cycle. */
  private static void report(List<RewriteRule> cycle, Findings findings) {
    List<RewriteRule> turns = new ArrayList<>(cycle);
    RewriteRule last =
        Collections.max(cycle, Comparator.comparingInt(rule -> rule.origin().number()));
    Collections.rotate(turns, -cycle.indexOf(last));
    findings.add(
        Code.COMBINE_CYCLE,
        last.origin(),
        cycle.size() == 1
            ? "this combine matches its own result, and so applies without end"
            : "this combine is undone by others, so they take turns without end",
        turns.stream().skip(1).map(rule -> rule.origin().note("then " + rule)).toList());
  }
}
