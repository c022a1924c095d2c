package dev.lowergen.runtime.dag;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The uses of each node of a graph. They are kept beside the nodes, since most graphs are never
 * asked about them.
 */
final class UseLists {
  /** By id: the head of the node's doubly linked list of uses. */
  private final List<@Nullable SDUse> latest = new ArrayList<>();

  /** By id: the node's own uses, one for each operand. */
  private final List<SDUse @Nullable []> edges = new ArrayList<>();

  /** Nodes come in the order of their ids, though an operand may come after its user. */
  void add(SDNode user) {
    SDUse[] own = new SDUse[user.getNumOperands()];
    for (int i = 0; i < own.length; i++) {
      own[i] = new SDUse(user, i);
      link(own[i]);
    }
    while (edges.size() < user.getId()) {
      edges.add(null);
    }
    edges.add(own);
  }

  void remove(SDNode user) {
    for (SDUse use : requireNonNull(edges.set(user.getId(), null))) {
      unlink(use);
    }
  }

  /** Makes an operand another value. */
  void move(SDUse use, SDValue to) {
    unlink(use);
    use.getUser().operands[use.getOperandNo()] = to;
    link(use);
  }

  @Nullable SDUse latest(SDNode node) {
    return node.getId() < latest.size() ? latest.get(node.getId()) : null;
  }

  private void link(SDUse use) {
    SDNode definer = use.get().node();
    while (latest.size() <= definer.getId()) {
      latest.add(null);
    }
    use.previous = null;
    use.next = latest.set(definer.getId(), use);
    if (use.next != null) {
      use.next.previous = use;
    }
  }

  private void unlink(SDUse use) {
    if (use.previous == null) {
      latest.set(use.get().node().getId(), use.next);
    } else {
      use.previous.next = use.next;
    }
    if (use.next != null) {
      use.next.previous = use.previous;
    }
  }
}
