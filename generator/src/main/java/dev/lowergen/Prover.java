package dev.lowergen;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.model.Spec;
import dev.lowergen.pipeline.Loader;
import dev.lowergen.pipeline.Purpose;
import dev.lowergen.prove.ProofRun;
import dev.lowergen.prove.smt.Solver;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.verify.Verifier;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Proves with an SMT solver that rules and lowerings are right for all inputs. A backend's test is
 * one line:
 *
 * <pre>{@code
 * Prover.create().proveRules(Path.of("src/main/lowergen/toy.ltd")).requireAllProved();
 * }</pre>
 */
public final class Prover {
  private final ProofRun run;

  private Prover(ProofRun run) {
    this.run = run;
  }

  /**
   * Uses {@code tools.aqua:z3-turnkey} if the class path has it, and otherwise a {@code z3} or
   * {@code cvc5} on the path.
   *
   * @throws IllegalStateException if there is no solver
   */
  public static Prover create() {
    Solver solver = Solver.find().orElseThrow(() -> new IllegalStateException(Solver.MISSING));
    return new Prover(new ProofRun(solver, Duration.ofSeconds(ProofRun.USUAL_SECONDS)));
  }

  /**
   * Returns a prover that gives each query so long, in place of 10 seconds.
   *
   * @throws IllegalArgumentException if that is under a millisecond
   */
  public Prover withTimeLimit(Duration limit) {
    if (limit.toMillis() < 1) {
      throw new IllegalArgumentException("the time limit is under a millisecond");
    }
    return new Prover(new ProofRun(run.solver(), limit));
  }

  /** Like {@link #proveRules(Path, Map)}, with no values for fields. */
  public Proofs proveRules(Path spec) {
    return proveRules(spec, Map.of());
  }

  /**
   * Proves the rules of every def of a spec, and those that only other features turn on.
   *
   * @param fields values for the spec's fields, as the command line's {@code -D} gives them
   * @throws IllegalArgumentException with the messages, if the spec has an error
   */
  public Proofs proveRules(Path spec, Map<String, String> fields) {
    Diagnostics diagnostics = new Diagnostics();
    Loader loader = Loader.of(fields, diagnostics);
    Optional<Spec> loaded = loader.load(spec, Purpose.ALL_COMBINATIONS);
    loader.given().reportUnused();
    if (diagnostics.hasErrors()) {
      throw new IllegalArgumentException(diagnostics.toString());
    }
    return new Proofs(run.rules(loaded.orElseThrow().targetsWithEveryRule()), "rule");
  }

  /**
   * Proves that a lowering keeps the meaning of the graphs that a {@link Verifier} builds for it.
   *
   * @param scope chooses among them, as {@code all -> all.onOpcodes(List.of(ISD.ROTL))} does
   */
  public Proofs proveGraphs(TargetLowering lowering, UnaryOperator<Verifier> scope) {
    Span place = Span.ofFile(lowering.tables().getName());
    return new Proofs(
        run.graphs(scope.apply(Verifier.of(lowering)).subjects(), lowering, place, done -> {}),
        "graph");
  }
}
