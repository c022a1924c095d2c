package dev.lowergen.runtime.legalize.engine;

import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.legalize.targetinfo.TargetTypes;

/** Checks a graph's byte order against the target's, and says whether the result depends on it. */
public final class ByteOrders {
  private ByteOrders() {}

  static void requireSame(Conventions source, TargetLoweringBase tables) {
    if (source.byteOrder().isPresent() && source.littleEndian() != tables.isLittleEndian()) {
      String order = source.littleEndian() ? "little" : "big";
      throw new Refusal("the graph is " + order + "-endian, and " + tables.getName() + " is not");
    }
  }

  /**
   * A little-endian graph that would mean the same as a big-endian one need not say which it is.
   */
  public static void settle(Conventions source, TargetTypes types, SelectionDAG legal) {
    legal.setConventions(types.conventions());
    if (source.byteOrder().isEmpty()
        && types.conventions().littleEndian()
        && !showsByteOrder(legal)) {
      legal.leaveByteOrderOpen();
    }
  }

  private static boolean showsByteOrder(SelectionDAG graph) {
    for (SDNode node : graph.getNodes()) {
      if (showsByteOrder(node)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the node may mean something else in the other byte order. */
  private static boolean showsByteOrder(SDNode node) {
    return switch (node.getOpcode().signature()) {
      case LOAD, STORE, MASKED_LOAD, MASKED_STORE, GATHER, SCATTER -> true;
      case BITCAST -> !node.getValueType(0).hasSameLanes(node.getOperand(0).getValueType());
      case UNCHECKED -> node.getNumValues() > 0 && node.getNumOperands() > 0;
      default -> false;
    };
  }
}
