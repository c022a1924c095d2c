package dev.lowergen.syntax;

import dev.lowergen.diagnostic.Span;
import java.util.List;

/** An expression. */
public sealed interface Expr {
  Span span();

  /** The expressions directly inside this one. */
  default List<Expr> children() {
    return List.of();
  }

  /** A whole number. */
  record Int(Span span, long value) implements Expr {}

  /** A string, with its escapes undone. */
  record Text(Span span, String value) implements Expr {}

  /** A name such as {@code vt} or {@code ISD::ADD}; the qualifier is all before the last part. */
  record Name(Span span, String qualifier, String word) implements Expr {
    @Override
    public String toString() {
      return qualifier.isEmpty() ? word : qualifier + "::" + word;
    }
  }

  /** A variable of a rewrite rule, such as {@code $x}. The name has no dollar. */
  record Variable(Span span, String name) implements Expr {}

  /** A list, in brackets or in braces. */
  record ListOf(Span span, List<Expr> children) implements Expr {}

  /** A call of a function, such as {@code isTypeLegal(vt)}. */
  record Call(Span span, Name function, List<Expr> children) implements Expr {}

  /** A question to a value, such as {@code vt.isVector()}. The value is the first child. */
  record Query(Span span, Identifier method, List<Expr> children) implements Expr {}

  /**
   * A bang operator such as {@code !add}, or one of C++'s such as {@code +}. The children of {@code
   * !cond} are its tests and values in turn.
   */
  record Operation(Span span, String operator, List<Expr> children) implements Expr {}
}
