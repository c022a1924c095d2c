package dev.lowergen.cli;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.pipeline.Purpose;
import dev.lowergen.prove.Outcomes;
import dev.lowergen.prove.ProofRun;
import dev.lowergen.prove.smt.Solver;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.verify.Verifier;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "prove",
    description = "Proves with an SMT solver that rules and lowerings are right for all inputs.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ProveCommand extends BaseCommand {
  @Parameters(paramLabel = "SPEC", description = "The spec.")
  private Path spec;

  @Mixin private final BackendOptions backend = new BackendOptions();
  @Mixin private final ScopeOptions scope = new ScopeOptions();

  @Option(
      names = "--graphs",
      description =
          "Prove the graphs that verify builds too. So does any option that chooses among them, a class path, or a spec with no rules.")
  private boolean graphs;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "The most that a query may take; ${DEFAULT-VALUE} unless given.")
  private int seconds = ProofRun.USUAL_SECONDS;

  @Option(
      names = "--allow-undecided",
      description = "Fail only if something is refuted, or nothing is proved.")
  private boolean allowsUndecided;

  @Override
  boolean run() {
    if (seconds < 1) {
      throw wrongUsage("--timeout takes a positive number");
    }
    Optional<Solver> solver = Solver.find();
    if (solver.isEmpty()) {
      err().print("lowergen: " + Solver.MISSING + "\n");
      return false;
    }
    ProofRun proofs = new ProofRun(solver.get(), Duration.ofSeconds(seconds));
    return load(spec, null, Purpose.ALL_COMBINATIONS)
        .map(loaded -> prove(loaded, proofs))
        .orElse(false);
  }

  private boolean prove(Spec loaded, ProofRun proofs) {
    List<Target> targets =
        backend.namesTarget()
            ? backend.pick(this, loaded).stream().toList()
            : loaded.targetsWithEveryRule();
    boolean hasRules =
        targets.stream()
            .flatMap(target -> target.rewrites().rules().stream())
            .anyMatch(rule -> rule.kind() != RewriteRule.Kind.DEFINE);
    Optional<TargetLowering> lowering =
        graphs || !hasRules || scope.isNarrowed() || backend.hasHandlers()
            ? backend.load(this, loaded)
            : Optional.empty();
    if (diagnostics.hasErrors()) {
      return false;
    }
    List<Outcomes> all = new ArrayList<>();
    if (hasRules) {
      all.add(report(proofs.rules(targets), "rule"));
    }
    lowering.ifPresent(own -> all.add(report(proveGraphs(own, proofs), "graph")));
    return all.stream().allMatch(outcomes -> outcomes.passes(allowsUndecided));
  }

  private Outcomes proveGraphs(TargetLowering lowering, ProofRun proofs) {
    Verifier verifier = scope.verifier(this, lowering);
    try (ProgressLine line = ProgressLine.onTerminal("Proving")) {
      line.show(0);
      return proofs.graphs(verifier.subjects(), lowering, Span.ofFile(spec.toString()), line::show);
    }
  }

  private Outcomes report(Outcomes outcomes, String noun) {
    outcomes.reportTo(diagnostics);
    out().print(outcomes.summary(noun) + "\n");
    return outcomes;
  }
}
