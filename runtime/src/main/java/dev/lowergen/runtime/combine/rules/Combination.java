package dev.lowergen.runtime.combine.rules;

import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a generic combine offers for a node.
 *
 * @param name what a trace calls the combine
 * @param values one for each result of the node
 * @param folded a neighbour of the node that goes with it
 */
public record Combination(String name, List<SDValue> values, @Nullable Folded folded) {
  /**
   * A node whose work a new one does, such as a load among the operands.
   *
   * @param node the old node
   * @param values what its results become
   */
  public record Folded(SDNode node, List<SDValue> values) {}
}
