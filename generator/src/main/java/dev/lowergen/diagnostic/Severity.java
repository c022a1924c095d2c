package dev.lowergen.diagnostic;

import java.util.Locale;

/** Whether a message stops the run. */
public enum Severity {
  ERROR,
  WARNING;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
