package dev.lowergen.runtime.combine;

import dev.lowergen.runtime.dag.CombineLevel;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.legalize.targetinfo.TargetTypes;
import dev.lowergen.runtime.rewrite.RulesFirst;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Simplifies a graph in place, as LLVM's DAG combiner does, until no combine applies. The legalizer
 * runs it before and after its own work, so you need it only to combine at some other time:
 *
 * <pre>{@code
 * SDValue x = dag.getArgument(0, MVT.i32);
 * dag.setRoot(List.of(dag.getNode(ISD.MUL, MVT.i32, x, dag.getConstant(8, MVT.i32))));
 * Combiner.of(TargetLowering.withoutHandlers(tables)).combine(dag, CombineLevel.BEFORE_LEGALIZING);
 * assert dag.getRoot().getOperand(0).getOpcode() == ISD.SHL;
 * }</pre>
 *
 * <p>It always ends, even if hooks undo each other: each node of the graph has a fixed number of
 * rewrites to spend, which it shares with all the nodes that are made in its place.
 */
public final class Combiner {
  /** What a run did to its graph. */
  public enum Result {
    /** No node was added, changed or deleted. */
    UNCHANGED,
    /** Some were. If the run came after legalizing, the graph is still legal. */
    CHANGED,
    /** The run came after legalizing, and has left a node that cannot stay. */
    NEEDS_LEGALIZING
  }

  private final TargetLowering lowering;
  private final TargetTypes types;
  private final boolean generic;
  private final @Nullable Consumer<CombineStep> trace;

  private Combiner(
      TargetLowering lowering, boolean generic, @Nullable Consumer<CombineStep> trace) {
    this.lowering = lowering;
    this.types = new TargetTypes(lowering.tables());
    this.generic = generic;
    this.trace = trace;
  }

  /** Combines with a target's hooks, and with the generic combines that its tables allow. */
  public static Combiner of(TargetLowering lowering) {
    return new Combiner(RulesFirst.of(lowering), true, null);
  }

  /**
   * Returns a combiner that runs only the hooks. If the graph has a node for one, it still folds
   * constants and identities first, as the legalizer would.
   */
  public Combiner withoutGenericCombines() {
    return new Combiner(lowering, false, trace);
  }

  /** Returns a combiner that reports each rewrite. */
  public Combiner withTrace(Consumer<CombineStep> listener) {
    return new Combiner(lowering, generic, listener);
  }

  /**
   * Changes a graph into a simpler one with the same meaning and no dead nodes. First it converts
   * the graph's truth values to the target's boolean contents, which hooks may count on, and gives
   * it the target's byte order if it leaves that open.
   *
   * @throws CombineException if a hook fails or breaks the graph, which is then of no more use
   */
  public Result combine(SelectionDAG graph, CombineLevel level) {
    return new CombineRun(graph, level, lowering, types, trace).run(generic);
  }
}
