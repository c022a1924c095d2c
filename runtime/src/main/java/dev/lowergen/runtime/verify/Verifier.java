package dev.lowergen.runtime.verify;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.interpret.NodeSemantics;
import java.util.Collection;
import java.util.List;

/**
 * Builds each operation on each type, legalizes it, and compares the two graphs on edge and random
 * inputs. A backend's test is one line:
 *
 * <pre>{@code
 * Verifier.of(new ToyLowering(Toy1Tables.INSTANCE)).run().requireNoFailures();
 * }</pre>
 */
public final class Verifier {
  /** How many lanes of input each graph gets, unless {@link #withInputs} says otherwise. */
  public static final int DEFAULT_INPUTS = 40;

  private final TargetLowering lowering;
  private final VerifierScope scope;
  private final int inputs;
  private final long seed;
  private final Progress progress;

  /** Hears how far a run has come, on the thread that started it. */
  @FunctionalInterface
  public interface Progress {
    /** So much of the whole is done, from 0 to 1. */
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
   * Verifies every opcode, on the legal types, those with a Custom cell, and some common others. If
   * the lowering is also a {@link NodeSemantics}, that gives the meaning of its own nodes.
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
   * Returns a verifier that tries so many lanes of input on each graph. The search for faults in
   * the target's own code grows and shrinks with that number.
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
   * Returns graphs for a prover. They cover all that {@link #run} compares, which for a target with
   * code of its own takes a run to find out. For any other, they include some that the generic
   * combines change.
   */
  public List<Subject> subjects() {
    return verification().subjects();
  }

  private Verification verification() {
    return new Verification(new WatchedTarget(lowering), scope, inputs, seed, progress);
  }
}
