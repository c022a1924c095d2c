package dev.lowergen.plan;

import static java.util.Objects.requireNonNull;

import dev.lowergen.model.key.Key;
import dev.lowergen.plan.choice.Choice;
import dev.lowergen.plan.choice.Chooser;
import dev.lowergen.plan.choice.Requirement;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.TargetOpcode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Makes the {@link RowPlan}s of one table. The defs of a run have most rows in common, so it works
 * out each row once for them all.
 *
 * @param <V> what a cell holds
 */
final class RowPlanner<V> {
  /**
   * The cells of one row, and what they would be if the spec said nothing, in the types' order.
   *
   * @param varying the trees of the cells that depend on features, by their places. In the two
   *     lists those cells are alike
   */
  record Change<V>(List<V> wanted, List<V> inherited, Map<Integer, Choice<V>> varying) {
    Change(List<V> wanted, List<V> inherited) {
      this(wanted, inherited, Map.of());
    }
  }

  /** A row's tree, with the leaf that each type gets to. Its identity stands for its contents. */
  private static final class SharedRow<V> {
    private final Choice<V> tree;
    private final List<Choice<V>> leaves;

    SharedRow(Choice<V> tree, List<Choice<V>> leaves) {
      this.tree = tree;
      this.leaves = leaves;
    }

    boolean makes(Change<V> change) {
      for (int type = 0; type < leaves.size(); type++) {
        if (leaves.get(type) instanceof Choice.When || change.varying().containsKey(type)) {
          if (!leaves.get(type).equals(change.varying().get(type))) {
            return false;
          }
          continue;
        }
        V cell =
            leaves.get(type) instanceof Choice.Answer<V> answer
                ? answer.value()
                : change.inherited().get(type);
        if (!cell.equals(change.wanted().get(type))) {
          return false;
        }
      }
      return true;
    }
  }

  private final List<Key<?>> keys;
  private final List<EVT> types;
  private final RowNames<V> names;
  private final Map<Change<V>, Requirement<SharedRow<V>>> byChange = new HashMap<>();
  private final Map<Choice<V>, SharedRow<V>> byTree = new HashMap<>();

  /** {@code types} are the values of the last key, in a list that finds them quickly. */
  RowPlanner(List<Key<?>> keys, List<EVT> types, RowNames<V> names) {
    this.keys = keys;
    this.types = types;
    this.names = names;
  }

  RowPlan<V> plan(List<Chooser.Parameter> rowKeys, Function<List<Object>, Change<V>> changeAt) {
    Choice<SharedRow<V>> selection =
        Chooser.over(rowKeys, at -> byChange.computeIfAbsent(changeAt.apply(at), this::require));
    Map<String, Integer> uses = new HashMap<>();
    Map<SharedRow<V>, RowPlan.NamedRow<V>> rows = new LinkedHashMap<>();
    for (SharedRow<V> row : selection.answers().distinct().toList()) {
      String name = names.of(types, row.leaves);
      int use = uses.merge(name, 1, Integer::sum);
      rows.put(row, new RowPlan.NamedRow<>(use == 1 ? name : name + "_" + use, row.tree));
    }
    return new RowPlan<>(
        keys,
        rowKeys.stream()
            .flatMap(key -> key.values().stream())
            .anyMatch(TargetOpcode.class::isInstance),
        selection.replace(
            row -> new Choice.Answer<>(requireNonNull(rows.get(row)).name()),
            new Choice.Inherited<>()),
        List.copyOf(rows.values()));
  }

  private Requirement<SharedRow<V>> require(Change<V> change) {
    Map<SharedRow<V>, Boolean> tried = new HashMap<>();
    return new Requirement<>(
        change.wanted().equals(change.inherited())
                && change.varying().values().stream().allMatch(Choice::isInherited)
            ? new Choice.Inherited<>()
            : new Choice.Answer<>(rowFor(change)),
        other -> tried.computeIfAbsent(other, row -> row.makes(change)));
  }

  private SharedRow<V> rowFor(Change<V> change) {
    List<Requirement<V>> cells = new ArrayList<>();
    for (int type = 0; type < types.size(); type++) {
      cells.add(Requirement.answer(change.wanted().get(type), change.inherited().get(type)));
    }
    change.varying().forEach((type, tree) -> cells.set(type, Requirement.exactly(tree)));
    Chooser.Parameter type = new Chooser.Parameter(keys.get(keys.size() - 1).name(), types);
    return byTree.computeIfAbsent(
        Chooser.over(type, cells), tree -> new SharedRow<>(tree, leavesOf(tree)));
  }

  private List<Choice<V>> leavesOf(Choice<V> tree) {
    if (tree instanceof Choice.Switch<V> choice) {
      List<Choice<V>> leaves = leavesOf(choice.otherwise());
      for (Choice.Case<V> each : choice.cases()) {
        each.labels().forEach(type -> leaves.set(types.indexOf(type), each.then()));
      }
      return leaves;
    }
    List<Choice<V>> leaves = new ArrayList<>();
    for (EVT type : types) {
      leaves.add(
          tree instanceof Choice.If<V> split
              ? (split.test().orElseThrow().holdsFor(type) ? split.yes() : split.no())
              : tree);
    }
    return leaves;
  }
}
