package dev.lowergen.runtime.function;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The dominator tree of a function. One block dominates another if it lies on every path from the
 * entry to the other. Blocks are identified by their indices.
 */
public final class Dominators {
  private static final int UNREACHED = -1;

  /**
   * Each block's position in reverse postorder, where a block comes before all that it dominates.
   */
  private final int[] rank;

  private final int[] parent;

  /**
   * Each block's preorder number in the tree. Its descendants have the next {@code count} numbers.
   */
  private final int[] first;

  private final int[] count;

  /** Computes the tree from the successors of each block. The entry has the index 0. */
  public Dominators(List<List<Integer>> successors) {
    int size = successors.size();
    List<Integer> order = reversePostorder(successors);
    rank = new int[size];
    parent = new int[size];
    Arrays.fill(parent, UNREACHED);
    IntStream.range(0, order.size()).forEach(i -> rank[order.get(i)] = i);
    parent[0] = 0;
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int block : order) {
        for (int next : successors.get(block)) {
          int common = parent[next] == UNREACHED ? block : common(block, parent[next]);
          changed |= parent[next] != common;
          parent[next] = common;
        }
      }
    }
    first = new int[size];
    count = new int[size];
    for (int i = order.size() - 1; i > 0; i--) {
      count[parent[order.get(i)]] += count[order.get(i)] + 1;
    }
    int[] used = new int[size];
    for (int block : order.subList(1, order.size())) {
      first[block] = first[parent[block]] + 1 + used[parent[block]];
      used[parent[block]] += count[block] + 1;
    }
  }

  /**
   * Returns whether {@code above} dominates {@code below}. A block dominates itself, and every
   * block dominates an unreachable one.
   */
  public boolean dominates(int above, int below) {
    return parent[below] == UNREACHED
        || (parent[above] != UNREACHED
            && first[above] <= first[below]
            && first[below] <= first[above] + count[above]);
  }

  /**
   * Returns the immediate dominator of a reachable block. That of the entry is the entry itself.
   */
  public int immediate(int block) {
    return parent[block];
  }

  /** Returns the nearest common dominator of two reachable blocks. */
  public int common(int one, int other) {
    int a = one;
    int b = other;
    while (a != b) {
      if (rank[a] > rank[b]) {
        a = parent[a];
      } else {
        b = parent[b];
      }
    }
    return a;
  }

  /**
   * Returns the reachable blocks, each before its successors except along the back edges of cycles.
   */
  public static List<Integer> reversePostorder(List<List<Integer>> successors) {
    List<Integer> order = new ArrayList<>();
    int[] followed = new int[successors.size()];
    boolean[] seen = new boolean[successors.size()];
    Deque<Integer> path = new ArrayDeque<>(List.of(0));
    while (!path.isEmpty()) {
      int block = path.element();
      seen[block] = true;
      if (followed[block] == successors.get(block).size()) {
        order.add(path.pop());
      } else {
        int next = successors.get(block).get(followed[block]++);
        if (!seen[next]) {
          path.push(next);
        }
      }
    }
    Collections.reverse(order);
    return order;
  }
}
