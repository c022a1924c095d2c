package dev.lowergen.runtime.dag;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Searches the nodes that one depends on. It gives up early, so that asking often stays linear. */
public enum Dependence {
  /** There is a path. */
  YES,
  /** There is none. */
  NO,
  /** There is none nearby. */
  UNKNOWN;

  /**
   * Returns whether the target is among some values' nodes or what they depend on, looking at no
   * more than so many nodes, the nearest first.
   */
  public static Dependence of(List<SDValue> values, SDNode target, int mostNodes) {
    Deque<SDValue> pending = new ArrayDeque<>(values);
    Set<SDNode> seen = new HashSet<>();
    while (!pending.isEmpty() && seen.size() < mostNodes) {
      SDNode node = pending.remove().node();
      if (node == target) {
        return YES;
      } else if (seen.add(node)) {
        Collections.addAll(pending, node.operands);
      }
    }
    return pending.isEmpty() ? NO : UNKNOWN;
  }
}
