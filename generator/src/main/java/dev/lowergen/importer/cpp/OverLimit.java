package dev.lowergen.importer.cpp;

import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Span;

/** Ends the import, since the input is past a limit. */
@SuppressWarnings("serial") // It never leaves the importer.
final class OverLimit extends RuntimeException {
  final Diagnostic diagnostic;

  private OverLimit(Diagnostic diagnostic) {
    super(null, null, false, false);
    this.diagnostic = diagnostic;
  }

  static void require(Limit limit, long amount, Span span) {
    if (amount > limit.value()) {
      throw new OverLimit(limit.exceededAt(span));
    }
  }
}
