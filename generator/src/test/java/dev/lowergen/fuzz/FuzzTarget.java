package dev.lowergen.fuzz;

import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import java.io.IOException;
import java.util.List;

/**
 * A parser and the stages after it. {@link Fuzz} finds the class {@code NameTarget} by its name.
 */
interface FuzzTarget {
  /** Inputs to start from. Jazzer reads the first {@link Fuzz#MAX_BYTES} of each. */
  List<String> seeds() throws IOException;

  /** Takes any text. Whatever it throws is a finding, and so is an error without a line. */
  void run(String text, Diagnostics diagnostics);

  /** Whether an error is about the input as a whole, so that it has no line to point at. */
  default boolean isAboutWholeFile(Diagnostic error) {
    return false;
  }
}
