package dev.lowergen.importer.dump;

import dev.lowergen.importer.spec.SpecText;
import dev.lowergen.model.action.ActionTable;
import dev.lowergen.model.action.ActionTables;
import dev.lowergen.model.action.Row;
import dev.lowergen.model.key.TypeGroup;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.Release;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes the rules that turn one set of action tables into another, much as a backend's author
 * would: first a sweep over a whole group of types, then the exceptions.
 */
final class ActionRuleWriter {
  /** A sweep must make this many more cells right than it makes wrong. */
  private static final int WORTHWHILE = 20;

  /** The types and the action of a rule. A sweep names a whole group of types, and goes first. */
  private record Columns(boolean isSweep, List<EVT> types, LegalizeAction action) {}

  private final Tables base;
  private final Tables wanted;
  private final Set<Cell.Action> explicit;

  /** The places of each group's types among all types. */
  private final Map<TypeGroup, int[]> groups = new EnumMap<>(TypeGroup.class);

  /** {@code explicit} has the cells to leave alone, since rules with destinations will set them. */
  ActionRuleWriter(Tables base, Tables wanted, Set<Cell.Action> explicit) {
    this.base = base;
    this.wanted = wanted;
    this.explicit = explicit;
    Release release = wanted.getRelease();
    for (TypeGroup group : TypeGroup.values()) {
      groups.put(group, group.in(release).stream().mapToInt(release::indexOf).toArray());
    }
  }

  void writeTo(SpecText text) {
    for (ActionTable table : ActionTables.ALL) {
      Map<Columns, List<Row>> rules = new LinkedHashMap<>();
      for (Row row : table.shownRows(wanted)) {
        columns(row).forEach(c -> rules.computeIfAbsent(c, k -> new ArrayList<>()).add(row));
      }
      text.section("");
      rules.entrySet().stream()
          .sorted(Comparator.comparing(rule -> !rule.getKey().isSweep()))
          .forEach(rule -> write(text, table, rule.getValue(), rule.getKey()));
    }
  }

  private List<Columns> columns(Row row) {
    List<LegalizeAction> goal = wanted.actions(row);
    List<LegalizeAction> now = new ArrayList<>(base.actions(row));
    Release release = wanted.getRelease();
    List<Columns> rules = new ArrayList<>();
    if (now.equals(goal)) {
      return rules;
    }
    bestSweep(now, goal)
        .ifPresent(
            sweep -> {
              rules.add(sweep);
              sweep.types().forEach(type -> now.set(release.indexOf(type), sweep.action()));
            });
    List<EVT> wrong =
        IntStream.range(0, goal.size())
            .filter(index -> now.get(index) != goal.get(index))
            .mapToObj(release.types()::get)
            .filter(type -> !explicit.contains(new Cell.Action(row, type)))
            .toList();
    SpecText.group(wrong, type -> goal.get(release.indexOf(type)))
        .forEach((action, types) -> rules.add(new Columns(false, types, action)));
    return rules;
  }

  private Optional<Columns> bestSweep(List<LegalizeAction> now, List<LegalizeAction> goal) {
    Optional<Columns> best = Optional.empty();
    int bestGain = WORTHWHILE;
    for (Map.Entry<TypeGroup, int[]> group : groups.entrySet()) {
      for (LegalizeAction action : LegalizeAction.values()) {
        int gain = 0;
        for (int index : group.getValue()) {
          LegalizeAction right = goal.get(index);
          gain += (action == right ? 1 : 0) - (now.get(index) == right ? 1 : 0);
        }
        if (gain > bestGain) {
          bestGain = gain;
          best = Optional.of(new Columns(true, group.getKey().in(wanted.getRelease()), action));
        }
      }
    }
    return best;
  }

  /** A rule takes a list for each key. So, key by key, rules that differ only there are merged. */
  private void write(SpecText text, ActionTable table, List<Row> rows, Columns columns) {
    List<List<List<Object>>> rules =
        rows.stream().map(row -> row.keys().stream().map(List::of).toList()).toList();
    for (int key = 0; key < table.rowKeys().size(); key++) {
      rules = merge(rules, key, table.rowKeys().get(key).domain().candidates(wanted));
    }
    for (List<List<Object>> keys : rules) {
      text.rule(
          table.rule(),
          Stream.concat(keys.stream(), Stream.of(columns.types(), columns.action())).toArray());
    }
  }

  private static List<List<List<Object>>> merge(
      List<List<List<Object>>> rules, int key, List<?> order) {
    Map<List<List<Object>>, List<List<Object>>> byOtherKeys = new LinkedHashMap<>();
    rules.stream()
        .sorted(Comparator.comparingInt(rule -> order.indexOf(rule.get(key).get(0))))
        .forEach(
            rule ->
                byOtherKeys
                    .computeIfAbsent(
                        with(rule, key, List.of()), k -> with(k, key, new ArrayList<>()))
                    .get(key)
                    .addAll(rule.get(key)));
    return List.copyOf(byOtherKeys.values());
  }

  private static <T> List<T> with(List<T> items, int index, T item) {
    List<T> copy = new ArrayList<>(items);
    copy.set(index, item);
    return copy;
  }
}
