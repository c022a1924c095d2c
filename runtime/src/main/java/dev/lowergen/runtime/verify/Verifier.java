package dev.lowergen.runtime.verify;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.interpret.NodeSemantics;
import java.util.Collection;
import java.util.List;

/**
 * Tests a target's lowering. It builds each operation on each type, legalizes the graph, selects it
 * if the spec has instructions, and compares both forms on edge and random inputs. Where the target
 * has handlers, hooks or rules of its own, it also searches among constants and operand shapes. A
 * backend's test is one line:
 *
 * <pre>{@code
 * Verifier.of(lowering).run().requireNoFailures();
 * }</pre>
 *
 * <p>A verifier is immutable, and each method that configures it returns a new one. While working
 * on one handler, narrow the run:
 *
 * <pre>{@code
 * Report report = Verifier.of(lowering).onOpcodes(List.of(ISD.CTPOP)).onTypes(List.of(MVT.i32)).run();
 * }</pre>
 */
public final class Verifier {
  /**
   * How many inputs each graph gets, unless {@link #withInputs} says otherwise. Each lane of a
   * vector counts as one.
   */
  public static final int DEFAULT_INPUTS = 40;

  private final TargetLowering lowering;
  private final VerifierScope scope;
  private final int inputs;
  private final long seed;
  private final Progress progress;

  /** Receives the progress of a run, on the thread that started it. */
  @FunctionalInterface
  public interface Progress {
    /** Called with the fraction of the work that is done, from 0 to 1. */
    void reached(double fraction);
  }

  private Verifier(
      TargetLowering lowering, VerifierScope scope, int inputs, long seed, Progress progress) {
    this.progress = progress;
    this.lowering = lowering;
    this.scope = scope;
    this.inputs = inputs;
    this.seed = seed;
  }

  /**
   * Returns a verifier of every opcode, on the legal types, those with a Custom cell, and some
   * common others. If the lowering is also a {@link NodeSemantics}, that gives the meaning of its
   * own nodes.
   */
  public static Verifier of(TargetLowering lowering) {
    return new Verifier(
        lowering, VerifierScope.all(lowering.tables()), DEFAULT_INPUTS, 0, fraction -> {});
  }

  /** Returns a verifier of these opcodes alone. */
  public Verifier onOpcodes(Collection<ISD> some) {
    return new Verifier(lowering, scope.onOpcodes(some), inputs, seed, progress);
  }

  /** Returns a verifier of these types alone. */
  public Verifier onTypes(Collection<? extends EVT> some) {
    return new Verifier(lowering, scope.onTypes(some), inputs, seed, progress);
  }

  /**
   * Returns a verifier that tries this many inputs on each graph. The search for faults in the
   * target's own code grows and shrinks with that number.
   */
  public Verifier withInputs(int count) {
    return new Verifier(lowering, scope, count, seed, progress);
  }

  /** Returns a verifier that makes other random choices. */
  public Verifier withSeed(long other) {
    return new Verifier(lowering, scope, inputs, other, progress);
  }

  /** Returns a verifier that tells a listener how far it has come. */
  public Verifier withProgress(Progress listener) {
    return new Verifier(lowering, scope, inputs, seed, listener);
  }

  /**
   * Runs every case, on all processors. The lowering need not be thread-safe: it works on one graph
   * at a time. The same settings give the same report.
   */
  public Report run() {
    return verification().run();
  }

  /**
   * Returns the graphs that {@link #run} would test, for a prover to check on all inputs. If the
   * target has code of its own, this takes as long as a run, since the search decides which graphs
   * those are. Otherwise they also include some that the generic combines change.
   */
  public List<Subject> subjects() {
    return verification().subjects();
  }

  private Verification verification() {
    return new Verification(new WatchedTarget(lowering), scope, inputs, seed, progress);
  }
}
