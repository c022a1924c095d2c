package dev.lowergen.runtime.dag;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts each node after its operands. It does not recurse, so a chain of any length will do. */
final class NodeOrder {
  private static final int DONE = -1;

  private final List<SDNode> order;

  /** By id: 0 until the node is reached, then 1 more than the operands followed, and last DONE. */
  private final int[] progress;

  private SDNode[] path = new SDNode[16];

  NodeOrder(int idLimit) {
    order = new ArrayList<>(idLimit);
    progress = new int[idLimit];
  }

  List<SDNode> nodes() {
    return order;
  }

  /** Appends a node, after all that it depends on, leaving out what is there already. */
  void add(SDNode start) {
    if (progress[start.id] == DONE) {
      return;
    }
    int depth = 0;
    for (SDNode node = start; ; ) {
      SDNode operand = nextUnreached(node);
      if (operand != null) {
        if (depth == path.length) {
          path = Arrays.copyOf(path, 4 * depth);
        }
        path[depth++] = node;
        node = operand;
      } else {
        progress[node.id] = DONE;
        order.add(node);
        if (depth == 0) {
          return;
        }
        node = path[--depth];
      }
    }
  }

  private @Nullable SDNode nextUnreached(SDNode node) {
    SDValue[] operands = node.operands;
    for (int next = Math.max(0, progress[node.id] - 1); next < operands.length; next++) {
      SDNode operand = operands[next].node();
      if (progress[operand.id] == 0) {
        progress[node.id] = next + 2;
        return operand;
      } else if (progress[operand.id] != DONE) {
        throw new IllegalStateException("the graph has a cycle through " + operand);
      }
    }
    return null;
  }
}
