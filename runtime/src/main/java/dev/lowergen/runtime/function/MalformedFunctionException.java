package dev.lowergen.runtime.function;

import dev.lowergen.runtime.dag.SDNode;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Thrown if blocks do not form a function, or a node has the wrong operands. The message names the
 * block and the node.
 */
public final class MalformedFunctionException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final transient @Nullable SDNode node;

  MalformedFunctionException(String message, @Nullable SDNode node) {
    super(message);
    this.node = node;
  }

  /** Returns the node that is wrong, if one is. */
  public Optional<SDNode> getNode() {
    return Optional.ofNullable(node);
  }
}
