package dev.lowergen.importer.cpp.draft;

import dev.lowergen.diagnostic.Span;

/** Something that an expression relies on: a symbol that the spec must declare, or a problem. */
public sealed interface Dependency permits Dependency.Problem, SpecSymbol {
  /** Stands for the tables, whose answers change as rules run. */
  SpecSymbol TABLES = new SpecSymbol("tables", null);

  /** A piece of C++ that cannot be translated. It is an error only if a table depends on it. */
  record Problem(Span span, String message) implements Dependency {}
}
