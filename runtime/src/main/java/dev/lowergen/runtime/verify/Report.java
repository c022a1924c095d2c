package dev.lowergen.runtime.verify;

import static java.util.stream.Collectors.joining;

import java.util.List;

/**
 * What a {@link Verifier} found.
 *
 * @param passed how many graphs kept their meaning on every input tried
 * @param failures for each graph that did not, or was refused, a small case that shows it
 * @param inexact the promotions that the tables order though they can change a result
 * @param unsupported the graphs that a handler or the interpreter declared unsupported, and why
 * @param unexercised the Promote, LibCall and Custom cells that no graph reached
 */
public record Report(
    int passed,
    List<String> failures,
    List<String> inexact,
    List<String> unsupported,
    List<String> unexercised) {
  /** Copies the lists. */
  public Report {
    failures = List.copyOf(failures);
    inexact = List.copyOf(inexact);
    unsupported = List.copyOf(unsupported);
    unexercised = List.copyOf(unexercised);
  }

  /**
   * Returns this report, for use in a test.
   *
   * @throws AssertionError with the whole report, if there is a failure
   */
  public Report requireNoFailures() {
    if (!failures.isEmpty()) {
      throw new AssertionError(toString());
    }
    return this;
  }

  /** Returns the report as the {@code verify} command prints it. */
  @Override
  public String toString() {
    return section("Failures", failures)
        + section("Inexact promotions that the tables order", inexact)
        + section("Unsupported", unsupported)
        + section("Cells that could not be exercised", unexercised)
        + passed
        + " graphs passed, "
        + failures.size()
        + " failed\n";
  }

  private static String section(String title, List<String> entries) {
    return entries.isEmpty()
        ? ""
        : title + ":\n" + entries.stream().map(entry -> entry.indent(2)).collect(joining()) + "\n";
  }
}
