package dev.lowergen.runtime.function;

import dev.lowergen.runtime.dag.SDNode;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The blocks of a function do not fit together, or one has a node of the wrong shape. */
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
