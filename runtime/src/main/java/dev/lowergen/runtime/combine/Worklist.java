package dev.lowergen.runtime.combine;

import dev.lowergen.runtime.dag.SDNode;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The nodes that are still to be visited, and how many rewrites each may still have.
 *
 * <p>Each node that the run starts with founds a family, and a new node joins the family of the one
 * whose rewrite made it. Rewrites are counted by family, so a limit on each bounds them all.
 */
final class Worklist {
  private final Deque<SDNode> stack = new ArrayDeque<>();

  /** By id: whether the node is on the stack. */
  private boolean[] waiting;

  /** By id: the founder of a new node's family. */
  private int[] founders;

  /** By the id of a founder. */
  private final byte[] rewrites;

  Worklist(int idLimit) {
    waiting = new boolean[idLimit];
    founders = new int[idLimit];
    rewrites = new byte[idLimit];
  }

  /** Adds nodes so that they come out in this order, and before all others. */
  void pushAll(List<SDNode> nodes) {
    for (int i = nodes.size() - 1; i >= 0; i--) {
      push(nodes.get(i));
    }
  }

  /** A node that is waiting already keeps its place. */
  void push(SDNode node) {
    if (!node.isDeleted() && !isWaiting(node)) {
      waiting[node.getId()] = true;
      stack.push(node);
    }
  }

  boolean isWaiting(SDNode node) {
    return waiting[node.getId()];
  }

  @Nullable SDNode pop() {
    SDNode node = stack.poll();
    if (node != null) {
      waiting[node.getId()] = false;
    }
    return node;
  }

  /** Must be told of new nodes before any other method gets them. */
  void addToFamily(List<SDNode> made, SDNode rewritten) {
    for (SDNode node : made) {
      if (node.getId() >= waiting.length) {
        waiting = Arrays.copyOf(waiting, 2 * node.getId());
        founders = Arrays.copyOf(founders, waiting.length);
      }
      founders[node.getId()] = founderOf(rewritten);
    }
  }

  int rewritesInFamily(SDNode node) {
    return rewrites[founderOf(node)];
  }

  void countRewrite(SDNode node) {
    rewrites[founderOf(node)]++;
  }

  private int founderOf(SDNode node) {
    return node.getId() < rewrites.length ? node.getId() : founders[node.getId()];
  }
}
