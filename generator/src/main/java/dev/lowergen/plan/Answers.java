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
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The tables that are being planned: those of a def, or those whose features are left open. */
public final class Answers {
  private final Tables tables;
  private final @Nullable OpenTarget open;
  private final Map<Cases<Choice<LegalizeAction>>, Choice<LegalizeAction>> actionTrees =
      new HashMap<>();

  private Answers(Tables tables, @Nullable OpenTarget open) {
    this.tables = tables;
    this.open = open;
  }

  public static Answers of(Tables fixed) {
    return new Answers(fixed, null);
  }

  public static Answers of(OpenTarget open) {
    return new Answers(open.merged().tables(), open);
  }

  boolean isOpen() {
    return open != null;
  }

  /** Their cells may be read only in a question that is put to this class. */
  Tables tables() {
    return tables;
  }

  /** What a tree must do, given a question that tells it for one combination of features. */
  <V> Requirement<V> require(Supplier<Requirement<V>> question) {
    return open == null ? question.get() : Requirement.inEach(open.ask(question));
  }

  /** Each item that a question gives for any combination, in order. */
  List<?> union(Supplier<List<?>> question) {
    return open == null
        ? question.get()
        : open.ask(question).values().stream().<Object>flatMap(List::stream).distinct().toList();
  }

  /** Whether any combination sets a key of a setting. */
  boolean sets(Setting<?, ?> setting) {
    return !(open == null ? tables.entries(setting) : open.cells().casesOf(setting)).isEmpty();
  }

  /** A row of actions, as it differs from what it would inherit. */
  RowPlanner.Change<LegalizeAction> actions(Row row, List<LegalizeAction> inherited) {
    if (open == null) {
      return new RowPlanner.Change<>(tables.actions(row), inherited);
    }
    List<LegalizeAction> wanted = new ArrayList<>(inherited);
    Map<Integer, Choice<LegalizeAction>> varying = new HashMap<>();
    List<Cases<LegalizeAction>> cells = open.cells().casesOf(row);
    for (int type = 0; type < cells.size(); type++) {
      Cases<LegalizeAction> cell = cells.get(type);
      cell = cell.all().size() == 1 ? cell : cell.within(open.allowed());
      if (cell.all().size() == 1) {
        wanted.set(type, cell.all().get(0).value());
      } else {
        LegalizeAction under = inherited.get(type);
        varying.put(
            type,
            actionTrees.computeIfAbsent(
                cell.map(action -> Requirement.answer(action, under).own()), Choice.When::of));
      }
    }
    return new RowPlanner.Change<>(wanted, inherited, varying);
  }

  /** Whether any combination may have an action in a cell, which is known by its type's place. */
  IntPredicate whereMayBe(Row row, LegalizeAction action) {
    if (open == null) {
      List<LegalizeAction> cells = tables.actions(row);
      return type -> cells.get(type) == action;
    }
    List<Cases<LegalizeAction>> cells = open.cells().casesOf(row);
    return type -> cells.get(type).values().contains(action);
  }
}
