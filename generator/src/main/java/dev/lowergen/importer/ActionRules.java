package dev.lowergen.importer;

import static java.util.Objects.requireNonNull;

import dev.lowergen.model.Row;
import dev.lowergen.model.Tables;
import dev.lowergen.model.TypeGroups;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Writes the rules that turn one set of action tables into another, much as a backend's author
 * would: first a broad stroke over a whole group of types, then the exceptions.
 *
 * @param explicit cells to leave alone, since rules with destinations will set them
 */
record ActionRules(Tables base, Tables wanted, Map<Opcode, Set<MVT>> explicit) {
  /** A broad stroke must settle this many more cells than it spoils. */
  private static final int WORTHWHILE = 20;

  private record Stroke(boolean broad, List<MVT> types, LegalizeAction action) {}

  void writeTo(SpecText text) {
    SpecText.group(wanted.rows(), ActionRules::ruleFor)
        .forEach(
            (rule, rows) -> {
              Map<Stroke, List<Row>> strokes = new LinkedHashMap<>();
              rows.forEach(
                  row ->
                      strokes(row)
                          .forEach(
                              s -> strokes.computeIfAbsent(s, k -> new ArrayList<>()).add(row)));
              text.section("");
              strokes.entrySet().stream()
                  .sorted(Comparator.comparing(entry -> !entry.getKey().broad()))
                  .forEach(entry -> write(text, rule, entry.getValue(), entry.getKey()));
            });
  }

  private List<Stroke> strokes(Row row) {
    List<LegalizeAction> goal = wanted.actions(row);
    List<LegalizeAction> now = new ArrayList<>(base.actions(row));
    List<Stroke> strokes = new ArrayList<>();
    broadStroke(now, goal)
        .ifPresent(
            stroke -> {
              strokes.add(stroke);
              stroke.types().forEach(type -> now.set(type.ordinal(), stroke.action()));
            });
    Set<MVT> later =
        row instanceof Row.Operation op ? explicit.getOrDefault(op.opcode(), Set.of()) : Set.of();
    List<MVT> wrong =
        MVT.all().stream()
            .filter(t -> now.get(t.ordinal()) != goal.get(t.ordinal()) && !later.contains(t))
            .toList();
    SpecText.group(wrong, type -> goal.get(type.ordinal()))
        .forEach((action, types) -> strokes.add(new Stroke(false, types, action)));
    return strokes;
  }

  private static Optional<Stroke> broadStroke(List<LegalizeAction> now, List<LegalizeAction> goal) {
    Optional<Stroke> best = Optional.empty();
    int bestGain = WORTHWHILE;
    for (List<MVT> group : now.equals(goal) ? List.<List<MVT>>of() : TypeGroups.ALL.values()) {
      for (LegalizeAction action : LegalizeAction.values()) {
        int gain = 0;
        for (MVT type : group) {
          LegalizeAction right = goal.get(type.ordinal());
          gain += (action == right ? 1 : 0) - (now.get(type.ordinal()) == right ? 1 : 0);
        }
        if (gain > bestGain) {
          bestGain = gain;
          best = Optional.of(new Stroke(true, group, action));
        }
      }
    }
    return best;
  }

  private static void write(SpecText text, String rule, List<Row> rows, Stroke stroke) {
    if (!(rows.get(0) instanceof Row.LoadExt)) {
      text.rule(
          rule, rows.stream().map(ActionRules::key).toList(), stroke.types(), stroke.action());
      return;
    }
    Map<MVT, List<LoadExtType>> extensions = new EnumMap<>(MVT.class);
    rows.stream()
        .map(Row.LoadExt.class::cast)
        .forEach(
            row ->
                extensions
                    .computeIfAbsent(row.value(), v -> new ArrayList<>())
                    .add(row.extension()));
    SpecText.group(extensions.keySet(), value -> requireNonNull(extensions.get(value)))
        .forEach(
            (kinds, values) -> text.rule(rule, kinds, values, stroke.types(), stroke.action()));
  }

  private static String ruleFor(Row row) {
    if (row instanceof Row.LoadExt load) {
      return load.atomic() ? "setAtomicLoadExtAction" : "setLoadExtAction";
    } else if (row instanceof Row.Indexed indexed) {
      return "setIndexed" + indexed.access().word() + "Action";
    } else if (row instanceof Row.TruncStore) {
      return "setTruncStoreAction";
    }
    return row instanceof Row.Condition ? "setCondCodeAction" : "setOperationAction";
  }

  private static Object key(Row row) {
    if (row instanceof Row.Indexed indexed) {
      return indexed.mode();
    } else if (row instanceof Row.TruncStore store) {
      return store.value();
    }
    return row instanceof Row.Condition condition
        ? condition.code()
        : ((Row.Operation) row).opcode();
  }
}
