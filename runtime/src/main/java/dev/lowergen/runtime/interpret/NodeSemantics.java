package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.dag.SDNode;
import java.util.List;
import java.util.Optional;

/**
 * Gives a meaning to nodes that the interpreter has none for, such as a target's own. A {@code
 * TargetLowering} that implements this is asked wherever its graphs run.
 */
@FunctionalInterface
public interface NodeSemantics {
  /** Knows no node. */
  NodeSemantics NONE = (node, operands, memory) -> Optional.empty();

  /**
   * Returns a value for each result, {@link Value#CHAIN} for a chain; nothing for an unknown node.
   */
  Optional<List<Value>> evaluate(SDNode node, List<Value> operands, Memory memory);
}
