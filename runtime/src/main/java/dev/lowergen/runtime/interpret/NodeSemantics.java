package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.dag.SDNode;
import java.util.List;
import java.util.Optional;

/**
 * Tells the interpreter what a target's own nodes compute. If a {@link
 * dev.lowergen.runtime.dag.TargetLowering} also implements this, the verifier uses it. A node whose
 * meaning is in the spec needs none.
 *
 * <pre>{@code
 * NodeSemantics semantics = (node, operands, memory) ->
 *     node.getOpcode().name().equals("DOUBLE")
 *         ? Optional.of(List.of(Value.of(node.getValueType(0), operands.get(0).bits().shiftLeft(1))))
 *         : Optional.empty();
 * }</pre>
 */
@FunctionalInterface
public interface NodeSemantics {
  /** Knows no node. */
  NodeSemantics NONE = (node, operands, memory) -> Optional.empty();

  /**
   * Returns a value for each of the node's results, with {@link Value#CHAIN} for a chain. It is
   * empty if the node is not known. {@code operands} has a value for each operand, chains included.
   */
  Optional<List<Value>> evaluate(SDNode node, List<Value> operands, Memory memory);
}
