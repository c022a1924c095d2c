package dev.lowergen.runtime.verify;

import static java.util.stream.Collectors.joining;

import java.util.List;

/**
 * What a {@link Verifier} found. Only {@link #failures}, or having verified nothing, makes it a
 * failure. The other lists are information.
 *
 * @param passed how many graphs kept their meaning on every input tried
 * @param failures a small example for each graph that changed its meaning or was refused
 * @param inexact the Promote cells that were used though they can change a result
 * @param unsupported the graphs that a handler or the interpreter declared unsupported, and why
 * @param unexercised the Promote, LibCall and Custom cells that no graph reached
 * @param unverified the graphs for which no input gave a defined result, and the opcodes and types
 *     that were asked for by name but are in no graph that passed or failed
 */
public record Report(
    int passed,
    List<String> failures,
    List<String> inexact,
    List<String> unsupported,
    List<String> unexercised,
    List<String> unverified) {
  /** Copies the lists. */
  public Report {
    failures = List.copyOf(failures);
    inexact = List.copyOf(inexact);
    unsupported = List.copyOf(unsupported);
    unexercised = List.copyOf(unexercised);
    unverified = List.copyOf(unverified);
  }

  /** Returns whether some graph passed and none failed. */
  public boolean isSuccess() {
    return passed > 0 && failures.isEmpty();
  }

  /**
   * Returns this report, for use in a test.
   *
   * @throws AssertionError with the whole report, if a graph failed or none passed
   */
  public Report requireNoFailures() {
    if (!isSuccess()) {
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
        + section("Not verified", unverified)
        + (passed == 0 && failures.isEmpty() ? "Nothing was verified, which is a failure.\n" : "")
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
