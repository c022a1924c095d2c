package dev.lowergen.prove;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.Target;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.prove.claims.Claim;
import dev.lowergen.prove.claims.RuleClaims;
import dev.lowergen.prove.decide.ProofSearch;
import dev.lowergen.prove.decide.Verdict;
import dev.lowergen.prove.smt.Solver;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.verify.Subject;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;

/**
 * Proves rules and graphs on all cores.
 *
 * @param limit for each query
 */
public record ProofRun(Solver solver, Duration limit) {
  public static final int USUAL_SECONDS = 10;

  /** A rule, and the work that decides it. */
  private record RuleProof(RewriteRule rule, Supplier<Verdict> decide) {}

  /** Each rule counts once for each choice of types. One that several defs share counts once. */
  public Outcomes rules(List<Target> targets) {
    Map<String, RuleProof> proofs = new LinkedHashMap<>();
    for (Target target : targets) {
      for (RewriteRule rule : target.rewrites().rules()) {
        if (rule.kind() != RewriteRule.Kind.DEFINE) {
          addProof(rule, target, proofs);
        }
      }
    }
    return tally(
        List.copyOf(proofs.values()).parallelStream()
            .map(proof -> VerdictMessages.ofRule(proof.rule, proof.decide.get()))
            .toList());
  }

  /** The key has the graphs too, as one rule can mean two things in two defs. */
  private void addProof(RewriteRule rule, Target target, Map<String, RuleProof> proofs) {
    String key = rule.origin().span() + rule.toString();
    Supplier<Verdict> decide;
    try {
      Claim claim = RuleClaims.of(rule, target);
      key += claim.before().toString() + claim.after();
      decide = () -> ProofSearch.decide(claim, solver, limit);
    } catch (UnsupportedOperationException beyond) {
      decide = () -> new Verdict.Undecided(String.valueOf(beyond.getMessage()));
    }
    proofs.putIfAbsent(key, new RuleProof(rule, decide));
  }

  /**
   * Proves that a lowering keeps the meaning of some of the verifier's graphs.
   *
   * @param place what the messages point at, since a graph has no line
   * @param progress hears how much is done, from 0 to 1, on one thread at a time
   */
  public Outcomes graphs(
      List<Subject> subjects, TargetLowering lowering, Span place, DoubleConsumer progress) {
    return tally(
        new GraphProofs(solver, limit, progress)
            .decide(subjects, lowering).stream()
                .map(each -> VerdictMessages.ofGraph(each.subject(), each.verdict(), place))
                .toList());
  }

  private static Outcomes tally(List<Optional<Diagnostic>> all) {
    List<Diagnostic> messages = all.stream().flatMap(Optional::stream).toList();
    return new Outcomes(
        all.size() - messages.size(),
        messages.stream().filter(message -> message.code() != Code.UNDECIDED).toList(),
        messages.stream().filter(message -> message.code() == Code.UNDECIDED).toList());
  }
}
