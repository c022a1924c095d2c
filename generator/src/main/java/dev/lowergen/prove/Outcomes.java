package dev.lowergen.prove;

import dev.lowergen.diagnostic.Allowance;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Prose;
import java.util.List;

/**
 * What became of some rules and graphs.
 *
 * @param refuted a message for each one that is wrong
 * @param undecided a message for each one that is neither proved nor refuted
 */
public record Outcomes(int proved, List<Diagnostic> refuted, List<Diagnostic> undecided) {
  /** As in "5 rules proved, 1 refuted, 0 undecided". */
  public String summary(String noun) {
    return Prose.count(proved, noun)
        + " proved, "
        + refuted.size()
        + " refuted, "
        + undecided.size()
        + " undecided";
  }

  /**
   * Whether something is proved, nothing is refuted, and whatever is undecided is allowed to be: by
   * the argument, or by a comment at its rule.
   */
  public boolean passes(boolean allowsUndecided) {
    return proved > 0
        && refuted.isEmpty()
        && (allowsUndecided
            || undecided.stream().allMatch(open -> Allowance.covers(open.span(), open.code())));
  }

  public void reportTo(Diagnostics diagnostics) {
    refuted.forEach(diagnostics::report);
    undecided.forEach(diagnostics::report);
  }
}
