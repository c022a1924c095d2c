package dev.lowergen.syntax;

import dev.lowergen.diagnostic.Span;

/** Abandons a file whose nesting is past the limit. */
final class TooDeep extends RuntimeException {
  private static final long serialVersionUID = 1;

  final transient Span span;

  TooDeep(Span span) {
    super(null, null, false, false);
    this.span = span;
  }
}
