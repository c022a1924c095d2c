package dev.lowergen.plan;

import dev.lowergen.model.action.Row;
import dev.lowergen.model.setting.Setting;
import dev.lowergen.model.table.Tables;
import dev.lowergen.plan.choice.Requirement;
import dev.lowergen.runtime.LegalizeAction;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Supplier;

/** The tables that are being planned: those of a def, or those whose features are left open. */
sealed interface PlannedTables permits FixedTables, OpenTables {
  /** Their cells may be read only within a question that is given to a method here. */
  Tables tables();

  /** What a tree must do, given a question that tells it for one combination of features. */
  <V> Requirement<V> require(Supplier<Requirement<V>> question);

  /** Each item that a question gives for any combination, in order. */
  List<?> union(Supplier<List<?>> question);

  /** Whether any combination sets a key of a setting. */
  boolean sets(Setting<?, ?> setting);

  /** A row of actions, as it differs from what it would inherit. */
  RowPlanner.Change<LegalizeAction> actions(Row row, List<LegalizeAction> inherited);

  /** Whether any combination may have an action in a cell, which is known by its type's place. */
  IntPredicate whereMayBe(Row row, LegalizeAction action);
}
