package dev.lowergen.importer.cpp;

import dev.lowergen.diagnostic.Span;
import org.jspecify.annotations.Nullable;

/** What must be in the spec for an expression to stand there. */
sealed interface Need {
  /** Stands for the tables, whose answers change as rules run. */
  Symbol TABLES = new Symbol("tables", null);

  /** A piece of C++ that cannot be translated. It is an error only if a table depends on it. */
  record Problem(Span span, String message) implements Need {}

  /** A variable, a field, a helper or a loop. Two are equal only if they are the same one. */
  final class Symbol implements Need {
    final String name;

    /** The helper that it is local to. */
    final @Nullable Routine owner;

    /** The helper that it names. */
    @Nullable Routine routine;

    /** The token that declares a variable. */
    @Nullable CppToken declared;

    /** The type that the C++ gives a variable, or a helper's result. */
    Types.@Nullable Declared type;

    /** Whether two readings of it may differ. */
    boolean varies;

    Symbol(String name, @Nullable Routine owner) {
      this.name = name;
      this.owner = owner;
    }
  }
}
