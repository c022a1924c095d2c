package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.legalize.engine.Refusal;

/**
 * A graph cannot be legalized. The message names the node, the cell and the rules that led there.
 */
public final class LegalizationException extends RuntimeException {
  private static final long serialVersionUID = 1;

  LegalizationException(Refusal refusal) {
    super(refusal.getMessage(), refusal.getCause());
  }

  /**
   * Returns whether this is a declared limit and no fault in the tables: a type that the legalizer
   * does not take, or a handler's {@link UnsupportedOperationException}.
   */
  public boolean isUnsupported() {
    return getCause() instanceof UnsupportedOperationException;
  }
}
