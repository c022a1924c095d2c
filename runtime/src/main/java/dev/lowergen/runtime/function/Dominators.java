package dev.lowergen.runtime.function;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/** Tells which blocks lie on every way from the entry to another. Blocks go by their indices. */
public final class Dominators {
  private static final int UNREACHED = -1;

  /** The place of each block in a walk that puts a block before all that it dominates. */
  private final int[] rank;

  private final int[] parent;

  /** The ranks in the tree of dominators, from a block's own to that of its last descendant. */
  private final int[] first;

  private final int[] count;

  /** Takes the blocks that each block may go on to. The entry has the index 0. */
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

  /** A block dominates itself, and any block dominates one that is never reached. */
  public boolean dominates(int above, int below) {
    return parent[below] == UNREACHED
        || (parent[above] != UNREACHED
            && first[above] <= first[below]
            && first[below] <= first[above] + count[above]);
  }

  /** Returns the nearest other block that dominates one which is reached; for the entry, itself. */
  public int immediate(int block) {
    return parent[block];
  }

  /** Returns the deepest block that dominates two which are reached. */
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

  /** Returns the blocks that are reached, each before its successors except around a cycle. */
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
