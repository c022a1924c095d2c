package dev.lowergen.runtime.verify;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SelectionDAG;

/**
 * Estimates what a step costs, in the time that one node takes to compute one lane. A run divides
 * its effort by these numbers and not by a clock, so that it is the same on every machine.
 */
final class WorkEstimate {
  /** Building a graph, and offering it to the hooks. */
  static final int OF_BUILDING = 100;

  private static final int OF_STARTING_A_ROW = 15;
  private static final int OF_STARTING_TO_LOWER = 150;
  private static final int OF_ONE_REWRITE = 10;

  private WorkEstimate() {}

  static int ofLowering(WatchedTarget.Lowered lowered) {
    int nodes = lowered.legal().getIdLimit() * (lowered.isSelected() ? 3 : 1);
    return OF_STARTING_TO_LOWER + OF_ONE_REWRITE * (lowered.steps().size() + nodes);
  }

  static int ofRow(SelectionDAG original, SelectionDAG lowered) {
    return OF_STARTING_A_ROW + lanes(original) + lanes(lowered);
  }

  private static int lanes(SelectionDAG graph) {
    int lanes = 0;
    for (SDNode node : graph.getNodes()) {
      if (node.getNumValues() > 0) {
        EVT type = node.getValueType(0);
        lanes += type.getLaneCount() * (type.isFloatingPoint() ? 2 : 1);
      }
    }
    return lanes;
  }
}
