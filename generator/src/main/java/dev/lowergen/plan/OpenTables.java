package dev.lowergen.plan;

import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.action.Row;
import dev.lowergen.model.feature.Cases;
import dev.lowergen.model.setting.Setting;
import dev.lowergen.model.table.Tables;
import dev.lowergen.plan.choice.Choice;
import dev.lowergen.plan.choice.Requirement;
import dev.lowergen.runtime.LegalizeAction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Supplier;

/** Tables whose features are left open, where an answer can differ among the combinations. */
final class OpenTables implements PlannedTables {
  private final OpenTarget open;

  /** Cells that are alike are mostly one object, so each is cut down to the allowed cases once. */
  private final IdentityHashMap<Cases<LegalizeAction>, Cases<LegalizeAction>> allowedCases =
      new IdentityHashMap<>();

  private final Map<Cases<Choice<LegalizeAction>>, Choice<LegalizeAction>> trees = new HashMap<>();

  OpenTables(OpenTarget open) {
    this.open = open;
  }

  @Override
  public Tables tables() {
    return open.merged().tables();
  }

  @Override
  public <V> Requirement<V> require(Supplier<Requirement<V>> question) {
    return Requirement.inEach(open.ask(question));
  }

  @Override
  public List<?> union(Supplier<List<?>> question) {
    return open.ask(question).values().stream().<Object>flatMap(List::stream).distinct().toList();
  }

  @Override
  public boolean sets(Setting<?, ?> setting) {
    return !open.cells().casesOf(setting).isEmpty();
  }

  @Override
  public RowPlanner.Change<LegalizeAction> actions(Row row, List<LegalizeAction> inherited) {
    List<LegalizeAction> wanted = new ArrayList<>(inherited);
    Map<Integer, Choice<LegalizeAction>> varying = new HashMap<>();
    List<Cases<LegalizeAction>> cells = open.cells().casesOf(row);
    for (int type = 0; type < cells.size(); type++) {
      Cases<LegalizeAction> cell = allowed(cells.get(type));
      if (cell.all().size() == 1) {
        wanted.set(type, cell.all().get(0).value());
      } else {
        varying.put(type, treeOf(cell, inherited.get(type)));
      }
    }
    return new RowPlanner.Change<>(wanted, inherited, varying);
  }

  private Cases<LegalizeAction> allowed(Cases<LegalizeAction> cell) {
    return cell.all().size() == 1
        ? cell
        : allowedCases.computeIfAbsent(cell, all -> all.within(open.allowed()));
  }

  private Choice<LegalizeAction> treeOf(Cases<LegalizeAction> cell, LegalizeAction inherited) {
    return trees.computeIfAbsent(
        cell.map(action -> Requirement.answer(action, inherited).own()), Choice.When::of);
  }

  @Override
  public IntPredicate whereMayBe(Row row, LegalizeAction action) {
    List<Cases<LegalizeAction>> cells = open.cells().casesOf(row);
    return type -> !cells.get(type).where(action::equals).isNever();
  }
}
