package dev.lowergen.runtime.combine;

import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.context.TruthConverter;

/** Gives a graph its target's conventions, which both folding and the target's hooks count on. */
final class TargetConventions {
  private TargetConventions() {}

  /** Returns whether a node had to change. A byte order that the graph states is left to it. */
  static boolean adopt(RuleContext context) {
    SelectionDAG graph = context.dag();
    Conventions source = graph.getConventions();
    Conventions target = context.types().conventions();
    // A graph that leaves its order open runs as little-endian already.
    boolean keepsOrder = source.byteOrder().isPresent() || target.littleEndian();
    Conventions adopted =
        new Conventions(
            keepsOrder ? source.byteOrder() : target.byteOrder(),
            target.integers(),
            target.floats(),
            target.vectors());
    if (adopted.equals(source)) {
      return false;
    }
    graph.setConventions(adopted);
    TruthConverter truths = new TruthConverter(source, context);
    boolean changed = false;
    for (SDNode node : graph.getLiveNodes()) {
      if (!node.isDeleted() && truths.affects(node)) {
        graph.setLocationOf(node);
        graph.replaceAllUsesWith(
            node, truths.convert(node, node.getOperands().toArray(SDValue[]::new)));
        changed = true;
      }
    }
    return changed;
  }
}
