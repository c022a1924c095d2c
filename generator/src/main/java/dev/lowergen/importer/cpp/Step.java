package dev.lowergen.importer.cpp;

import dev.lowergen.importer.cpp.Need.Problem;
import dev.lowergen.importer.cpp.Need.Symbol;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A translated statement. {@link Liveness} decides which of them the spec gets. */
sealed interface Step {
  /** The expressions that belong to this step and not to its body. */
  default List<Term> terms() {
    return List.of();
  }

  default List<Step> body() {
    return List.of();
  }

  /** All that came of one C++ statement, with its comments. */
  record Commented(List<String> above, String beside, List<Step> body) implements Step {}

  record Block(List<Step> body) implements Step {}

  /** A write to the tables; with {@code onlyFor}, one that matters only if that does. */
  record Rule(String name, List<Term> terms, @Nullable Symbol onlyFor) implements Step {}

  /** C++ that may change the tables; with {@code onlyFor}, that may change only that. */
  record Gap(Problem problem, @Nullable Symbol onlyFor) implements Step {}

  /** A variable, with a value or without. */
  record Declare(Symbol variable, List<Term> terms) implements Step {}

  record Assign(Symbol variable, Term value) implements Step {
    @Override
    public List<Term> terms() {
      return List.of(value);
    }
  }

  /** An expression whose value is not used. */
  record Evaluate(Term value) implements Step {
    @Override
    public List<Term> terms() {
      return List.of(value);
    }
  }

  /** A call of a helper that returns nothing, or of a base class's constructor. */
  record Run(Routine routine, List<Term> terms) implements Step {}

  /** Where a lambda stands. It gets a routine for each way that it is called. */
  record Define(Collection<Routine> routines) implements Step {}

  record If(Term condition, List<Step> then, List<Step> otherwise) implements Step {
    @Override
    public List<Term> terms() {
      return List.of(condition);
    }

    @Override
    public List<Step> body() {
      return Stream.concat(then.stream(), otherwise.stream()).toList();
    }
  }

  /** A statement that jumps can leave. */
  sealed interface Labelled extends Step {
    Symbol label();
  }

  record Foreach(Symbol label, Symbol variable, Term items, List<Step> body) implements Labelled {
    @Override
    public List<Term> terms() {
      return List.of(items);
    }
  }

  record While(Symbol label, Term condition, List<Step> turn, List<Step> steps)
      implements Labelled {
    @Override
    public List<Term> terms() {
      return List.of(condition);
    }

    @Override
    public List<Step> body() {
      return Stream.concat(turn.stream(), steps.stream()).toList();
    }
  }

  /** Its body has {@link Case}s among the other steps. */
  record Switch(Symbol label, List<Term> terms, List<Step> body) implements Labelled {}

  /** With no terms, the default. */
  record Case(Symbol label, List<Term> terms, List<String> above) implements Step {}

  /** A {@code break}, {@code continue} or {@code return}, out of a loop, switch or helper. */
  record Jump(String word, Symbol out, List<Term> terms) implements Step {}

  /** Where LLVM would stop, and so have no tables to compare. */
  record Abort(String message) implements Step {}
}
