package dev.lowergen.importer.cpp.draft;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.importer.cpp.draft.Dependency.Problem;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A translated statement. {@link Liveness} decides which of them the spec gets. */
public sealed interface SpecStmt {
  /** The expressions that belong to this statement and not to its body. */
  default List<SpecExpr> exprs() {
    return List.of();
  }

  default List<SpecStmt> body() {
    return List.of();
  }

  /** All that came of one C++ statement, with its comments. */
  record Commented(Span origin, List<String> above, String beside, List<SpecStmt> body)
      implements SpecStmt {
    public Commented(Span origin, SpecStmt only) {
      this(origin, List.of(), "", List.of(only));
    }
  }

  record Braces(List<SpecStmt> body) implements SpecStmt {}

  /** A write to the tables. With {@code onlyFor}, it is kept only if that symbol is live. */
  record RuleCall(String name, List<SpecExpr> exprs, @Nullable SpecSymbol onlyFor)
      implements SpecStmt {}

  /** C++ that cannot be translated. It may change the tables or, if given, only {@code onlyFor}. */
  record Untranslated(Problem problem, @Nullable SpecSymbol onlyFor) implements SpecStmt {}

  /** A variable, with a value or without. */
  record Declare(SpecSymbol variable, List<SpecExpr> exprs) implements SpecStmt {}

  record Assignment(SpecSymbol variable, SpecExpr value) implements SpecStmt {
    @Override
    public List<SpecExpr> exprs() {
      return List.of(value);
    }
  }

  /** An expression whose value is not used. */
  record Discard(SpecExpr value) implements SpecStmt {
    @Override
    public List<SpecExpr> exprs() {
      return List.of(value);
    }
  }

  /** A call of a helper that returns nothing, or of a base class's constructor. */
  record RoutineCall(SpecRoutine routine, List<SpecExpr> exprs) implements SpecStmt {}

  /** Where a lambda stands. It gets a routine for each way that it is called. */
  record LambdaDefinition(Collection<SpecRoutine> routines) implements SpecStmt {}

  record IfElse(SpecExpr condition, List<SpecStmt> then, List<SpecStmt> otherwise)
      implements SpecStmt {
    @Override
    public List<SpecExpr> exprs() {
      return List.of(condition);
    }

    @Override
    public List<SpecStmt> body() {
      return Stream.concat(then.stream(), otherwise.stream()).toList();
    }
  }

  /** A statement that jumps can leave. */
  sealed interface Labelled extends SpecStmt {
    SpecSymbol label();
  }

  record ForeachLoop(SpecSymbol label, SpecSymbol variable, SpecExpr items, List<SpecStmt> body)
      implements Labelled {
    @Override
    public List<SpecExpr> exprs() {
      return List.of(items);
    }
  }

  record WhileLoop(
      SpecSymbol label, SpecExpr condition, List<SpecStmt> turn, List<SpecStmt> updates)
      implements Labelled {
    @Override
    public List<SpecExpr> exprs() {
      return List.of(condition);
    }

    @Override
    public List<SpecStmt> body() {
      return Stream.concat(turn.stream(), updates.stream()).toList();
    }
  }

  /** Its body has {@link CaseLabel}s among the other statements. */
  record SwitchCases(SpecSymbol label, List<SpecExpr> exprs, List<SpecStmt> body)
      implements Labelled {}

  /** With no expressions, the default. */
  record CaseLabel(SpecSymbol label, List<SpecExpr> exprs, List<String> above)
      implements SpecStmt {}

  /** A {@code break}, {@code continue} or {@code return}, out of a loop, switch or helper. */
  record Exit(String word, SpecSymbol out, List<SpecExpr> exprs) implements SpecStmt {}

  /** Where LLVM would stop, and so have no tables to compare. */
  record Abort(String message) implements SpecStmt {}
}
