package dev.lowergen.eval;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.eval.state.Branching;
import dev.lowergen.eval.state.Evaluation;
import dev.lowergen.model.Write;
import dev.lowergen.model.coverage.DerivedActions;
import dev.lowergen.model.feature.Guard;
import dev.lowergen.model.feature.Guarded;
import dev.lowergen.model.key.DeclaredOpcode;
import dev.lowergen.model.rewrite.OpenRewrites;
import dev.lowergen.model.rewrite.Rewrites;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Effect;
import dev.lowergen.model.table.Tables;
import dev.lowergen.model.table.TablesBuilder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Runs {@code expandUnmatched()}, if a def has asked for it. A cell's action can follow from any
 * other cell or rule, so with features left open it is derived for each different set of those.
 */
record UnmatchedCells(
    Evaluation evaluation, Tables tables, Set<DeclaredOpcode> opcodes, OpenRewrites rewrites) {

  void expand() {
    List<Guarded<Write>> writes = evaluation.writes();
    List<Guarded<Write>> asking =
        writes.stream().filter(w -> w.value().effect() instanceof Effect.ExpandUnmatched).toList();
    if (asking.isEmpty()) {
      return;
    }
    Write cause = asking.get(0).value();
    Guard asked = asking.stream().map(Guarded::guard).reduce(Guard.NEVER, Guard::or);
    Branching branching = evaluation.branching();
    Map<Effect, Guard> derived = new LinkedHashMap<>();
    for (Guard alike : groups(asked, writes, cause.rule())) {
      Set<String> combination = alike.smallest().orElseThrow();
      List<Write> own = Guarded.holdingFor(combination, writes);
      branching.forkWhere(
          alike,
          () ->
              derive(own, rewrites.at(combination), cause.rule())
                  .forEach(effect -> derived.merge(effect, alike, Guard::or)));
    }
    derived.forEach(
        (effect, guard) -> branching.forkWhere(guard, () -> evaluation.writeFor(cause, effect)));
  }

  /** Splits some combinations into groups that have the same writes and the same rules. */
  private List<Guard> groups(Guard all, List<Guarded<Write>> writes, Span line) {
    Stream<Guard> tests =
        Stream.concat(writes.stream(), rewrites.rules().stream()).map(Guarded::guard);
    List<Guard> groups =
        new ArrayList<>(
            all.and(evaluation.branching().guard())
                .splitBy(tests, Limit.DERIVED_COMBINATIONS.value())
                .orElseThrow(() -> evaluation.exceed(Limit.DERIVED_COMBINATIONS, line)));
    // The group that runs the most rules goes first, and its effects with it.
    Collections.reverse(groups);
    return groups;
  }

  /** Derives on a copy of the tables, as a cell may change twice, and gives its last effect. */
  private Collection<Effect> derive(List<Write> writes, Rewrites rules, Span line) {
    TablesBuilder trial = new TablesBuilder(tables.getName(), tables.getRelease(), opcodes);
    writes.forEach(write -> trial.apply(write.effect()));
    Map<Cell, Effect> last = new LinkedHashMap<>();
    DerivedActions actions =
        new DerivedActions(
            trial.current(),
            rules,
            writes.stream().filter(write -> !write.isDefault()).map(Write::effect).toList(),
            effect -> {
              trial.apply(effect);
              last.put(effect.cells().get(0), effect);
            });
    if (!actions.derive()) {
      evaluation.report(
          new Diagnostic(
              Code.MISPLACED,
              line,
              "there is no instruction and no addPattern line, so every cell would be expanded"));
    }
    return last.values();
  }
}
