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
 * Proves with an SMT solver that a spec's rewrite rules and a backend's handlers are right for all
 * inputs. A test of the rules is one line:
 *
 * <pre>{@code
 * Prover.create().proveRules(Path.of("src/main/lowergen/toy.ltd")).requireAllProved();
 * }</pre>
 *
 * <p>Handlers are Java, so they are judged by the graphs that they build:
 *
 * <pre>{@code
 * Prover.create().proveGraphs(lowering, all -> all.onOpcodes(List.of(ISD.ROTL))).requireAllProved();
 * }</pre>
 *
 * <p>A proof runs on all cores. A prover remembers its solver's answers, so it pays to use one for
 * several proofs.
 */
public final class Prover {
  private final ProofRun run;

  private Prover(ProofRun run) {
    this.run = run;
  }

  /**
   * Returns a prover that gives each query 10 seconds. Its solver is {@code tools.aqua:z3-turnkey}
   * if the class path has that, and otherwise a {@code z3} or {@code cvc5} on the {@code PATH}.
   *
   * @throws IllegalStateException if there is no solver
   */
  public static Prover create() {
    Solver solver = Solver.find().orElseThrow(() -> new IllegalStateException(Solver.MISSING));
    return new Prover(new ProofRun(solver, Duration.ofSeconds(ProofRun.USUAL_SECONDS)));
  }

  /**
   * Returns a prover with another time limit, and leaves this one as it is.
   *
   * @param limit the most time for one query. A rule or a graph may need several queries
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
   * Proves the rewrite rules and instruction patterns of a spec: those of every def, and those that
   * only other combinations of its features turn on.
   *
   * @param spec the {@code .ltd} file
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
   * Proves that legalizing keeps the meaning of the small graphs that a {@link Verifier} builds for
   * each opcode and type. That covers the handlers, and the generic rules that the tables choose.
   *
   * @param lowering the backend's handlers, with their tables
   * @param scope chooses among the graphs, as {@code all -> all.onOpcodes(List.of(ISD.ROTL))} does.
   *     {@code all -> all} takes every one, which can take many minutes
   */
  public Proofs proveGraphs(TargetLowering lowering, UnaryOperator<Verifier> scope) {
    Span place = Span.ofFile(lowering.tables().getName());
    return new Proofs(
        run.graphs(scope.apply(Verifier.of(lowering)).subjects(), lowering, place, done -> {}),
        "graph");
  }
}
