package dev.lowergen.runtime.interpret;

import java.util.Locale;

/** A program has not ended within the steps that it was given. */
public final class StepLimitException extends RuntimeException {
  private static final long serialVersionUID = 1;

  StepLimitException(long limit) {
    super(String.format(Locale.ROOT, "the program has not ended after %,d steps", limit));
  }
}
