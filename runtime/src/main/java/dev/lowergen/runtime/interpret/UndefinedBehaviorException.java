package dev.lowergen.runtime.interpret;

/**
 * Thrown when a run has undefined behaviour, such as a division by zero or an access outside every
 * object.
 */
public final class UndefinedBehaviorException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Makes one whose message says what went wrong. The interpreter adds the node. */
  public UndefinedBehaviorException(String message) {
    super(message);
  }
}
