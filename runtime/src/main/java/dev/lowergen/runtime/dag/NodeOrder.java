package dev.lowergen.runtime.dag;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts each node after its operands. It does not recurse, so a chain of any length will do. */
final class NodeOrder {
  private final List<SDNode> order = new ArrayList<>();

  /** By id: 0 until the node is reached, and then 1 more than the operands followed. */
  private final int[] progress;

  private final Deque<SDNode> path = new ArrayDeque<>();

  NodeOrder(int idLimit) {
    progress = new int[idLimit];
  }

  List<SDNode> nodes() {
    return order;
  }

  /** Appends a node, after all that it depends on, leaving out what is there already. */
  void add(SDNode start) {
    for (SDNode node = progress[start.getId()] == 0 ? start : null; node != null; ) {
      SDNode operand = nextUnreached(node);
      if (operand != null) {
        path.push(node);
        node = operand;
      } else {
        order.add(node);
        node = path.poll();
      }
    }
  }

  private @Nullable SDNode nextUnreached(SDNode node) {
    for (int next; (next = progress[node.getId()]++) < node.getNumOperands(); ) {
      SDNode operand = node.getOperand(next).node();
      if (progress[operand.getId()] == 0) {
        return operand;
      } else if (progress[operand.getId()] <= operand.getNumOperands()) {
        throw new IllegalStateException("the graph has a cycle through " + operand);
      }
    }
    return null;
  }
}
