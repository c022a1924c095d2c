package dev.lowergen.diagnostic;

import java.util.Locale;

/** Whether a message stops the run. */
public enum Severity {
  ERROR,
  WARNING;

  /** How many messages of this severity a run keeps. */
  public Limit limit() {
    return this == ERROR ? Limit.ERRORS : Limit.WARNINGS;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
