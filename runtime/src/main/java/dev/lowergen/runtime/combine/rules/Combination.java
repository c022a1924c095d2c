package dev.lowergen.runtime.combine.rules;

import dev.lowergen.runtime.dag.LoadSDNode;
import dev.lowergen.runtime.dag.SDValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a generic combine offers for a node.
 *
 * @param name what a trace calls the combine
 * @param values one for each result of the node
 * @param folded a load among the node's operands that goes with it
 */
public record Combination(String name, List<SDValue> values, @Nullable FoldedLoad folded) {
  /**
   * A load whose work a new one does.
   *
   * @param load the old load
   * @param values what its value and its chain become
   */
  public record FoldedLoad(LoadSDNode load, List<SDValue> values) {}
}
