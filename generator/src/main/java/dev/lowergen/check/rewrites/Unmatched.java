package dev.lowergen.check.rewrites;

import dev.lowergen.check.findings.Check;
import dev.lowergen.check.findings.Findings;
import dev.lowergen.check.history.TrackedWrite;
import dev.lowergen.check.history.WriteHistory;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.model.coverage.Selectable;
import dev.lowergen.model.rewrite.PatternText;
import dev.lowergen.model.rewrite.RootCells;
import dev.lowergen.model.rewrite.RuleMatch;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Effect;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Where a def says what its selector matches: the cells that can reach it and are not matched. */
public final class Unmatched implements Check.OfEachDef {
  @Override
  public void run(WriteHistory def, Findings findings) {
    for (Selectable.Gap gap : def.selectable().gaps()) {
      Cell.Action cell = gap.cell();
      String claim =
          (Selectable.isUnavoidable(cell) ? "never expanded" : "Legal")
              + ", but the selector has no pattern"
              + gap.example().map(form -> " for every " + PatternText.of(form)).orElse("");
      blame(def, cell)
          .ifPresent(write -> findings.add(Code.UNMATCHED, write, cell, claim, partial(def, gap)));
    }
  }

  /** A cell on no type of the machine's goes to the first line about patterns or registers. */
  private static Optional<TrackedWrite> blame(WriteHistory def, Cell.Action cell) {
    return def.lastWrite(cell)
        .or(() -> def.lastWrite(Cell.of(Settings.REGISTER_CLASS, cell.registerType())))
        .or(() -> first(def, effect -> effect instanceof Effect.Patterns))
        .or(() -> first(def, effect -> !effect.keysOf(Settings.REGISTER_CLASS).isEmpty()));
  }

  private static Optional<TrackedWrite> first(WriteHistory def, Predicate<Effect> test) {
    return def.writes().stream().filter(write -> test.test(write.effect())).findFirst();
  }

  private static List<Diagnostic.Note> partial(WriteHistory def, Selectable.Gap gap) {
    return gap.example().stream()
        .flatMap(form -> def.selectable().patterns().waysFor(form).stream())
        .map(RuleMatch::rule)
        .filter(rule -> RootCells.of(rule.source()).contains(gap.cell()))
        .map(
            rule ->
                new Diagnostic.Note(
                    rule.origin().span(), "this matches only " + PatternText.source(rule)))
        .toList();
  }
}
