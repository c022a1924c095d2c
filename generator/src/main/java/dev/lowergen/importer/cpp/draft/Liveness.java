package dev.lowergen.importer.cpp.draft;

import dev.lowergen.importer.cpp.draft.ExprKind.Plain;
import dev.lowergen.importer.cpp.tokens.WorkCounter;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the statements that can affect a table: the rules and what is untranslated, and all that
 * they depend on through values, choices, jumps and calls. Order is ignored, so it errs only toward
 * keeping a statement.
 */
public final class Liveness {
  private final Set<SpecStmt> kept = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<SpecSymbol> live = new HashSet<>();
  private final Set<SpecSymbol> assigned = new HashSet<>();

  /** The routines that change the tables, or a variable outside them that matters. */
  private final Set<SpecRoutine> effective = new HashSet<>();

  private final WorkCounter counter;

  public Liveness(SpecDraft draft, WorkCounter counter) {
    this.counter = counter;
    SpecRoutine top = new SpecRoutine("", Plain.VOID, List.of());
    for (SpecRoutine constructor : draft.constructors) {
      live.add(constructor.symbol);
      Stream.ofNullable(constructor.parent())
          .flatMap(invocation -> invocation.exprs().stream())
          .forEach(this::markLive);
    }
    for (int known = -1; known != size(); ) {
      known = size();
      draft.top.forEach(stmt -> visit(stmt, top));
      draft.inherited.values().forEach(stmt -> visit(stmt, top));
      draft.routines.forEach(routine -> routine.body.forEach(stmt -> visit(stmt, routine)));
      draft.fields.values().stream()
          .filter(field -> isLive(field.symbol()))
          .forEach(field -> field.value().ifPresent(this::markLive));
    }
  }

  private int size() {
    return kept.size() + live.size() + effective.size();
  }

  public boolean isKept(SpecStmt stmt) {
    return kept.contains(stmt);
  }

  public boolean isLive(SpecSymbol symbol) {
    return live.contains(symbol);
  }

  public boolean isAssigned(SpecSymbol symbol) {
    return assigned.contains(symbol);
  }

  private boolean visit(SpecStmt stmt, SpecRoutine routine) {
    counter.countSteps(
        1 + stmt.exprs().stream().mapToLong(expr -> expr.dependencies().size()).sum());
    boolean keep = false;
    for (SpecStmt inner : stmt.body()) {
      keep |= visit(inner, routine);
    }
    boolean hasEffect = hasEffect(stmt, routine);
    if (hasEffect) {
      effective.add(routine);
    }
    if (!(keep || hasEffect || matters(stmt))) {
      return false;
    }
    kept.add(stmt);
    stmt.exprs().forEach(this::markLive);
    if (stmt instanceof SpecStmt.Labelled labelled) {
      live.add(labelled.label());
    } else if (stmt instanceof SpecStmt.RoutineCall invocation) {
      live.add(invocation.routine().symbol);
    } else if (stmt instanceof SpecStmt.Assignment assignment) {
      live.add(assignment.variable());
      assigned.add(assignment.variable());
    }
    return true;
  }

  private void markLive(SpecExpr expr) {
    expr.symbols().forEach(live::add);
  }

  /** Whether a statement does something that shows outside its routine. */
  private boolean hasEffect(SpecStmt stmt, SpecRoutine routine) {
    if (stmt instanceof SpecStmt.Untranslated untranslated) {
      return untranslated.onlyFor() == null || isOutside(untranslated.onlyFor(), routine);
    }
    return (stmt instanceof SpecStmt.RuleCall rule && rule.onlyFor() == null)
        || (stmt instanceof SpecStmt.RoutineCall invocation
            && effective.contains(invocation.routine()))
        || (stmt instanceof SpecStmt.Assignment assignment
            && isOutside(assignment.variable(), routine))
        || stmt.exprs().stream().flatMap(SpecExpr::callees).anyMatch(effective::contains);
  }

  private boolean isOutside(SpecSymbol symbol, SpecRoutine routine) {
    return isLive(symbol) && !routine.equals(symbol.owner) && !routine.equals(symbol.routine());
  }

  /** Whether a statement serves something that is live. */
  private boolean matters(SpecStmt stmt) {
    if (stmt instanceof SpecStmt.LambdaDefinition lambda) {
      return lambda.routines().stream().anyMatch(routine -> isLive(routine.symbol));
    }
    return live.contains(served(stmt));
  }

  private static @Nullable SpecSymbol served(SpecStmt stmt) {
    if (stmt instanceof SpecStmt.Declare declaration) {
      return declaration.variable();
    } else if (stmt instanceof SpecStmt.Assignment assignment) {
      return assignment.variable();
    } else if (stmt instanceof SpecStmt.Exit jump) {
      return jump.out();
    } else if (stmt instanceof SpecStmt.CaseLabel label) {
      return label.label();
    } else if (stmt instanceof SpecStmt.RuleCall rule) {
      return rule.onlyFor();
    }
    return stmt instanceof SpecStmt.Untranslated untranslated ? untranslated.onlyFor() : null;
  }
}
