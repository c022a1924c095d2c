package dev.lowergen.runtime.dag;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The uses of each node of a graph. They are kept beside the nodes, since most graphs are never
 * asked about them.
 */
final class UseLists {
  /** By id: the head of the node's doubly linked list of uses. */
  private @Nullable SDUse[] latest;

  /** By id: the use that is the node's first operand, which leads to those that are its others. */
  private @Nullable SDUse[] edges;

  UseLists(int idLimit) {
    latest = new SDUse[idLimit + idLimit / 2 + 8];
    edges = new SDUse[latest.length];
  }

  /** A node's operands must be below the limit of ids so far, or have been added. */
  void add(SDNode user) {
    if (user.id >= latest.length) {
      latest = Arrays.copyOf(latest, 2 * user.id);
      edges = Arrays.copyOf(edges, latest.length);
    }
    SDUse first = null;
    for (int i = user.operands.length - 1; i >= 0; i--) {
      first = new SDUse(user, i, first);
    }
    edges[user.id] = first;
    for (SDUse use = first; use != null; use = use.nextOperand) {
      link(use);
    }
  }

  void remove(SDNode user) {
    for (SDUse use = edges[user.id]; use != null; use = use.nextOperand) {
      unlink(use);
    }
    edges[user.id] = null;
  }

  /** Makes an operand another value. */
  void move(SDUse use, SDValue to) {
    unlink(use);
    use.getUser().operands[use.getOperandNo()] = to;
    link(use);
  }

  @Nullable SDUse latest(SDNode node) {
    return node.id < latest.length ? latest[node.id] : null;
  }

  private void link(SDUse use) {
    SDNode definer = use.get().node();

    use.previous = null;
    use.next = latest[definer.id];
    latest[definer.id] = use;
    if (use.next != null) {
      use.next.previous = use;
    }
  }

  private void unlink(SDUse use) {
    if (use.previous == null) {
      latest[use.get().node().id] = use.next;
    } else {
      use.previous.next = use.next;
    }
    if (use.next != null) {
      use.next.previous = use.previous;
    }
  }
}
