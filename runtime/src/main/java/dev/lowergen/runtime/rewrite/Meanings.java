package dev.lowergen.runtime.rewrite;

import dev.lowergen.runtime.TargetOpcode;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.function.Program;

/**
 * Writes out the meaning of each instruction, and of each node of the target's that has one. The
 * interpreter can run what is left.
 */
public final class Meanings {
  private Meanings() {}

  /** Returns a graph with the meanings in place of their nodes; the same one if it has none. */
  public static SelectionDAG inline(SelectionDAG graph, TargetLowering lowering) {
    RuleSet rules = RuleSet.of(lowering.tables());
    if (rules == RuleSet.NONE) {
      return graph;
    }
    SelectionDAG work = graph.copyLiveNodes();
    Rewriting rewriting = new Rewriting(lowering, work);
    // A meaning can use only what was declared before it, so this ends.
    boolean changed = true;
    while (changed) {
      changed = false;
      for (SDNode node : work.getLiveNodes()) {
        if (node.getOpcode() instanceof TargetOpcode
            && !node.isDeleted()
            && rules.define(rewriting.of(node))) {
          work.replaceAllUsesWith(node, rewriting.replacement());
          changed = true;
        }
      }
    }
    return work.copyLiveNodes();
  }

  /** Like {@link #inline(SelectionDAG, TargetLowering)}, for each block of a program. */
  public static Program inline(Program program, TargetLowering lowering) {
    return program.mapFunctions(function -> function.mapGraphs(graph -> inline(graph, lowering)));
  }
}
