package dev.lowergen.syntax;

import dev.lowergen.diagnostic.Span;

/** A word of the source. */
public record Identifier(Span span, String text) {
  @Override
  public String toString() {
    return text;
  }
}
