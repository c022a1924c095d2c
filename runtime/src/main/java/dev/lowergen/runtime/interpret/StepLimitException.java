package dev.lowergen.runtime.interpret;

import java.util.Locale;

/**
 * Thrown when a program has evaluated more nodes than its {@linkplain
 * ProgramInterpreter#withStepLimit step limit} allows.
 */
public final class StepLimitException extends RuntimeException {
  private static final long serialVersionUID = 1;

  StepLimitException(long limit) {
    super(String.format(Locale.ROOT, "the program has not ended after %,d steps", limit));
  }
}
