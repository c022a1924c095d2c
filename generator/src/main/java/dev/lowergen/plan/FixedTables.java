package dev.lowergen.plan;

import dev.lowergen.model.action.Row;
import dev.lowergen.model.setting.Setting;
import dev.lowergen.model.table.Tables;
import dev.lowergen.plan.choice.Requirement;
import dev.lowergen.runtime.LegalizeAction;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Supplier;

/** The tables of a def, where each question has one answer. */
record FixedTables(Tables tables) implements PlannedTables {
  @Override
  public <V> Requirement<V> require(Supplier<Requirement<V>> question) {
    return question.get();
  }

  @Override
  public List<?> union(Supplier<List<?>> question) {
    return question.get();
  }

  @Override
  public boolean sets(Setting<?, ?> setting) {
    return !tables.entries(setting).isEmpty();
  }

  @Override
  public RowPlanner.Change<LegalizeAction> actions(Row row, List<LegalizeAction> inherited) {
    return new RowPlanner.Change<>(tables.actions(row), inherited);
  }

  @Override
  public IntPredicate whereMayBe(Row row, LegalizeAction action) {
    List<LegalizeAction> cells = tables.actions(row);
    return type -> cells.get(type) == action;
  }
}
