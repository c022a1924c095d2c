package dev.lowergen.importer.cpp.draft;

import static java.util.Objects.requireNonNull;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.importer.cpp.tokens.WorkCounter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A constructor, helper or lambda, as translated for arguments of certain kinds. */
public final class SpecRoutine {
  public record TypedParameter(String type, SpecSymbol symbol) {}

  public final SpecSymbol symbol;
  public final List<String> comments;
  public final List<TypedParameter> parameters = new ArrayList<>();
  public final List<SpecStmt> body = new ArrayList<>();

  private ExprKind result;

  private SpecStmt.@Nullable RoutineCall parent;

  private boolean isComplete;

  public SpecRoutine(String name, ExprKind result, List<String> comments) {
    this.symbol = new SpecSymbol(name, null);
    this.result = result;
    this.comments = comments;
    symbol.setRoutine(this);
  }

  /** Its name in the C++. */
  public Span origin() {
    return requireNonNull(symbol.declared()).span();
  }

  public boolean returnsReference() {
    return symbol.type() != null && symbol.type().isReference();
  }

  /**
   * Whether a call may change one of some variables, itself or through the helpers that it calls.
   */
  public boolean mayChange(Predicate<SpecSymbol> isWatched, WorkCounter counter) {
    Set<SpecRoutine> seen = new HashSet<>(List.of(this));
    Deque<SpecStmt> pending = new ArrayDeque<>(body);
    while (!pending.isEmpty()) {
      counter.countSteps(1);
      SpecStmt stmt = pending.pop();
      SpecSymbol changed =
          stmt instanceof SpecStmt.Assignment assignment
              ? assignment.variable()
              : stmt instanceof SpecStmt.Untranslated untranslated ? untranslated.onlyFor() : null;
      if (changed != null && isWatched.test(changed)) {
        return true;
      }
      pending.addAll(stmt.body());
      Stream.concat(
              stmt instanceof SpecStmt.RoutineCall invocation
                  ? Stream.of(invocation.routine())
                  : Stream.empty(),
              stmt.exprs().stream().flatMap(SpecExpr::callees))
          .filter(seen::add)
          .forEach(callee -> pending.addAll(callee.body));
    }
    return !seen.stream().allMatch(routine -> routine.isComplete);
  }

  /** For a lambda with no declared type, {@code AUTO} until its first {@code return}. */
  public ExprKind result() {
    return result;
  }

  public void setResult(ExprKind result) {
    this.result = result;
  }

  /** For a constructor, the call of its base's. */
  public SpecStmt.@Nullable RoutineCall parent() {
    return parent;
  }

  public void setParent(SpecStmt.@Nullable RoutineCall parent) {
    this.parent = parent;
  }

  /** A constructor and those of its ancestors, the furthest first. */
  public List<SpecRoutine> lineage() {
    List<SpecRoutine> lineage = parent == null ? new ArrayList<>() : parent.routine().lineage();
    lineage.add(this);
    return lineage;
  }

  /** False while its body is being translated, which a recursive call sees. */
  public boolean isComplete() {
    return isComplete;
  }

  public void setComplete(boolean isComplete) {
    this.isComplete = isComplete;
  }
}
