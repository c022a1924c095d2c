package dev.lowergen.importer.cpp.write;

import dev.lowergen.importer.cpp.draft.Liveness;
import dev.lowergen.importer.cpp.draft.SpecDraft;
import dev.lowergen.importer.cpp.draft.SpecExpr;
import dev.lowergen.importer.cpp.draft.SpecRoutine;
import dev.lowergen.importer.cpp.draft.SpecStmt;
import dev.lowergen.importer.cpp.draft.SpecSymbol;
import dev.lowergen.importer.cpp.tokens.WorkCounter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the symbols that one class of the spec needs, so that it declares only its own fields. */
final class UsedSymbols {
  private final Set<SpecSymbol> used = new HashSet<>();
  private final Deque<SpecStmt> pending = new ArrayDeque<>();

  private UsedSymbols() {}

  /**
   * Those of a constructor, its ancestors, their helpers, and the statements outside all classes.
   */
  static Set<SpecSymbol> of(
      SpecRoutine constructor, SpecDraft draft, Liveness liveness, WorkCounter counter) {
    UsedSymbols search = new UsedSymbols();
    search.pending.addAll(draft.top);
    search.pending.addAll(draft.inherited.values());
    for (SpecRoutine each : constructor.lineage()) {
      Stream.ofNullable(each.parent()).forEach(search::useOperands);
      search.pending.addAll(each.body);
    }
    while (!search.pending.isEmpty()) {
      counter.countSteps(1);
      SpecStmt stmt = search.pending.pop();
      if (liveness.isKept(stmt)) {
        search.visit(stmt);
      }
    }
    return search.used;
  }

  private void visit(SpecStmt stmt) {
    useOperands(stmt);
    if (stmt instanceof SpecStmt.RoutineCall call) {
      use(call.routine().symbol);
    }
    pending.addAll(stmt.body());
  }

  private void useOperands(SpecStmt stmt) {
    stmt.exprs().stream().flatMap(SpecExpr::symbols).forEach(this::use);
  }

  private void use(SpecSymbol symbol) {
    if (used.add(symbol) && symbol.routine() != null) {
      pending.addAll(symbol.routine().body);
    }
  }
}
