package dev.lowergen.runtime.interpret;

/** A graph did what has no meaning: it divided by zero, or touched memory that it may not. */
public final class UndefinedBehaviorException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Says what it did. */
  public UndefinedBehaviorException(String message) {
    super(message);
  }
}
