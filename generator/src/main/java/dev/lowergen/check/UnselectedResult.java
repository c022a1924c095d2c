package dev.lowergen.check;

import dev.lowergen.check.history.WriteHistory;
import dev.lowergen.check.rewrites.LeftOvers;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.model.rewrite.RewriteRule;
import java.util.List;

/** In a def with instructions: a rule that makes a node which no pattern is sure to select. */
final class UnselectedResult implements Check.OfEachDef {
  @Override
  public void run(WriteHistory def, Findings findings) {
    if (!def.selectable().hasInstructions()) {
      return;
    }
    LeftOvers leftOvers = new LeftOvers(def.target(), def.selectable());
    for (RewriteRule rule : def.target().rewrites().rules()) {
      leftOvers
          .problemOf(rule)
          .ifPresent(problem -> findings.add(Code.UNMATCHED, rule.origin(), problem, List.of()));
    }
  }
}
