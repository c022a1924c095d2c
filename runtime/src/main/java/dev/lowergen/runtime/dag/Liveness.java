package dev.lowergen.runtime.dag;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds out which nodes a root depends on, given a list that has each after its operands. */
final class Liveness {
  private Liveness() {}

  /** Removes the other nodes from the list. */
  static void retainLive(List<SDNode> order, SDNode root, int idLimit) {
    boolean[] live = new boolean[idLimit];
    live[root.id] = true;
    int firstLive = order.size();
    for (int i = order.size() - 1; i >= 0; i--) {
      SDNode node = order.get(i);
      if (live[node.id]) {
        if (--firstLive != i) {
          order.set(firstLive, node);
        }
        for (SDValue operand : node.operands) {
          live[operand.node().id] = true;
        }
      }
    }
    order.subList(0, firstLive).clear();
  }

  /**
   * Takes the nodes by id, with the arguments first and then only live ones. Mostly the next few
   * nodes use all the arguments, and the search ends there.
   */
  static boolean usesEveryArgument(List<@Nullable SDNode> nodes, int arguments) {
    boolean[] used = new boolean[arguments];
    int unused = arguments;
    for (int id = arguments; unused > 0 && id < nodes.size(); id++) {
      for (SDValue operand : requireNonNull(nodes.get(id)).operands) {
        if (operand.node().id < arguments && !used[operand.node().id]) {
          used[operand.node().id] = true;
          unused--;
        }
      }
    }
    return unused == 0;
  }
}
