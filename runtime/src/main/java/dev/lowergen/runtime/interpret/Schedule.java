package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDUse;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.function.NodeShapes;
import dev.lowergen.runtime.semantics.Operation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * The nodes of a graph in the order in which they run, with what every run would work out again.
 */
record Schedule(SelectionDAG dag, List<Step> steps) {
  /** One node. It is {@code isFunctionNode} if it has one of the {@link NodeShapes}. */
  record Step(SDNode node, Optional<Operation> pure, boolean isScalable, boolean isFunctionNode) {
    static Step of(SDNode node) {
      boolean isScalable = node.getValueTypes().stream().anyMatch(EVT::isScalableVector);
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
    List<SDNode> live = dag.getLiveNodes();
    int[] waiting = new int[dag.getIdLimit()];
    Queue<SDNode> ready = new PriorityQueue<>(Comparator.comparingInt(SDNode::getId).reversed());
    for (SDNode node : live) {
      waiting[node.getId()] = node.getNumOperands();
      if (node.getNumOperands() == 0) {
        ready.add(node);
      }
    }
    List<SDNode> order = new ArrayList<>();
    while (!ready.isEmpty()) {
      SDNode node = ready.remove();
      order.add(node);
      node.getUses().stream()
          .map(SDUse::getUser)
          .filter(user -> --waiting[user.getId()] == 0)
          .forEach(ready::add);
    }
    return order;
  }
}
