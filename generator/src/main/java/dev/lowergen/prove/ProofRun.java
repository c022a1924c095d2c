package dev.lowergen.prove;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.Target;
import dev.lowergen.model.rewrite.PatternText;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.prove.claims.Claim;
import dev.lowergen.prove.claims.RuleClaims;
import dev.lowergen.prove.decide.ProofSearch;
import dev.lowergen.prove.decide.Verdict;
import dev.lowergen.prove.smt.Solver;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.verify.Subject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Proves rules and graphs on all cores.
 *
 * @param limit for each query
 */
public record ProofRun(Solver solver, Duration limit) {
  public static final int USUAL_SECONDS = 10;

  /** One rule or graph, with how to word what becomes of it. */
  private record Task(
      Supplier<Verdict> decide,
      Function<Verdict.Refuted, Diagnostic> refuted,
      Function<String, Diagnostic> undecided) {
    /** Nothing if it is proved. */
    Optional<Diagnostic> run() {
      Verdict verdict = decide.get();
      if (verdict instanceof Verdict.Refuted wrong) {
        return Optional.of(refuted.apply(wrong));
      }
      return verdict instanceof Verdict.Undecided open
          ? Optional.of(undecided.apply(open.reason()))
          : Optional.empty();
    }
  }

  /** Each rule counts once for each choice of types. One that several defs share counts once. */
  public Outcomes rules(List<Target> targets) {
    Map<String, Task> tasks = new LinkedHashMap<>();
    for (Target target : targets) {
      for (RewriteRule rule : target.rewrites().rules()) {
        if (rule.kind() != RewriteRule.Kind.DEFINE) {
          addRule(rule, target, tasks);
        }
      }
    }
    return tally(List.copyOf(tasks.values()).parallelStream().map(Task::run).toList());
  }

  private void addRule(RewriteRule rule, Target target, Map<String, Task> tasks) {
    RewriteRule.Origin origin = rule.origin();
    String key = origin.span() + rule.toString();
    Supplier<Verdict> decide;
    try {
      Claim claim = RuleClaims.of(rule, target);
      key += claim.before().toString() + claim.after();
      decide = () -> ProofSearch.decide(claim, solver, limit);
    } catch (UnsupportedOperationException beyond) {
      decide = () -> new Verdict.Undecided(String.valueOf(beyond.getMessage()));
    }
    String subject = PatternText.source(rule);
    tasks.putIfAbsent(
        key,
        new Task(
            decide,
            wrong ->
                origin.message(
                    Code.WRONG_RULE,
                    origin.span(),
                    "this rule is wrong for %s: %s gives %s, but its result gives %s"
                        .formatted(wrong.inputs(), subject, wrong.expected(), wrong.actual())),
            reason ->
                origin.message(
                    Code.UNDECIDED,
                    origin.span(),
                    "this rule is undecided for " + subject + ": " + reason)));
  }

  /**
   * Messages point at {@code place}, since a graph has no line.
   *
   * @param progress hears how much is done, from 0 to 1, on one thread at a time
   */
  public Outcomes graphs(
      List<Subject> subjects, TargetLowering lowering, Span place, DoubleConsumer progress) {
    return tally(
        new GraphProofs(solver, limit, progress)
            .decide(subjects, lowering).stream()
                .map(each -> graphTask(each.subject(), each.verdict(), place).run())
                .toList());
  }

  private static Task graphTask(Subject subject, Verdict verdict, Span place) {
    String name =
        subject.name()
            + (subject.isVariation() ? ", as " + GraphFormula.of(subject.graph()) + "," : "");
    return new Task(
        () -> verdict,
        wrong ->
            new Diagnostic(
                Code.WRONG_LOWERING,
                place,
                "%s is wrong for %s: the graph gives %s, but lowered it gives %s"
                    .formatted(name, wrong.inputs(), wrong.expected(), wrong.actual())),
        reason -> new Diagnostic(Code.UNDECIDED, place, name + " is undecided: " + reason));
  }

  private static Outcomes tally(List<Optional<Diagnostic>> all) {
    List<Diagnostic> refuted = new ArrayList<>();
    List<Diagnostic> undecided = new ArrayList<>();
    all.forEach(
        done ->
            done.ifPresent(
                message -> (message.code() == Code.UNDECIDED ? undecided : refuted).add(message)));
    return new Outcomes(all.size() - refuted.size() - undecided.size(), refuted, undecided);
  }
}
