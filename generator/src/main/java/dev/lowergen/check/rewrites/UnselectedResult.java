package dev.lowergen.check.rewrites;

import dev.lowergen.check.findings.Check;
import dev.lowergen.check.findings.Findings;
import dev.lowergen.check.history.WriteHistory;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.model.rewrite.RewriteRule;
import java.util.List;

/** In a def with instructions: a rule that makes a node which no pattern is sure to select. */
public final class UnselectedResult implements Check.OfEachDef {
  @Override
  public void run(WriteHistory def, Findings findings) {
    if (!def.selectable().hasInstructions()) {
      return;
    }
    SelectionTrial trial = new SelectionTrial(def.target(), def.selectable());
    for (RewriteRule rule : def.target().rewrites().rules()) {
      trial
          .problemOf(rule)
          .ifPresent(problem -> findings.add(Code.UNMATCHED, rule.origin(), problem, List.of()));
    }
  }
}
