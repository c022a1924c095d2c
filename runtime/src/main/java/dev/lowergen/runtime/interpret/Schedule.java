package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDUse;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.function.nodes.NodeShapes;
import dev.lowergen.runtime.semantics.Operation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * The nodes of a graph in the order in which they run, with facts about each that all runs share.
 */
record Schedule(SelectionDAG dag, List<Step> steps) {
  /** One node. It is {@code isFunctionNode} if it has one of the {@link NodeShapes}. */
  record Step(SDNode node, Optional<Operation> pure, boolean isScalable, boolean isFunctionNode) {
    static Step of(SDNode node) {
      boolean isScalable = false;
      for (int i = 0; i < node.getNumValues(); i++) {
        isScalable |= node.getValueType(i).isScalableVector();
      }
      return new Step(node, Operation.of(node), isScalable, NodeShapes.isWellFormed(node));
    }
  }

  Schedule(SelectionDAG dag) {
    this(dag, latestFirst(dag).stream().map(Step::of).toList());
  }

  /**
   * The nodes that the root depends on, each after its operands and otherwise the latest first.
   * Accesses that no chain orders then run backwards, which shows a chain that a rule has dropped.
   */
  static List<SDNode> latestFirst(SelectionDAG dag) {
    SDNode[] live = new SDNode[dag.getIdLimit()];
    int[] waiting = new int[live.length];
    BitSet ready = new BitSet(live.length);
    for (SDNode node : dag.getLiveNodes()) {
      live[node.getId()] = node;
      waiting[node.getId()] = node.getNumOperands();
      ready.set(node.getId(), node.getNumOperands() == 0);
    }
    List<SDNode> order = new ArrayList<>(live.length);
    while (!ready.isEmpty()) {
      SDNode node = live[ready.length() - 1];
      ready.clear(node.getId());
      order.add(node);
      for (SDUse use : node.getUses()) {
        if (--waiting[use.getUser().getId()] == 0) {
          ready.set(use.getUser().getId());
        }
      }
    }
    return order;
  }
}
