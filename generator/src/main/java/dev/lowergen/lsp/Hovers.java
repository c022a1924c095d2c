package dev.lowergen.lsp;

import static java.util.stream.Collectors.joining;

import dev.lowergen.diagnostic.Span;
import dev.lowergen.explain.Explainer;
import dev.lowergen.explain.ExplanationText;
import dev.lowergen.explain.HandlerNames;
import dev.lowergen.explain.Question;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import dev.lowergen.model.setting.Setting;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.SettingValue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says what a line of a spec comes to: for a rule, what {@code explain} says of its cells. */
final class Hovers {
  private static final int MOST_LISTED = 8;

  private final Spec spec;
  private @Nullable HandlerNames handlers;

  Hovers(Spec spec) {
    this.spec = spec;
  }

  /**
   * Empty if no def runs a rule at the place. If the place is on an opcode or a type, only the
   * rule's cells for that one are explained.
   */
  Optional<String> ofRule(Span place) {
    String word = Ranges.wordAt(place);
    for (Target def : spec.targets()) {
      List<Cell> cells =
          def.writes().stream()
              .filter(write -> Ranges.touches(write.rule(), place))
              .<Cell>flatMap(write -> write.effect().cells().stream())
              .flatMap(Hovers::explainable)
              .distinct()
              .toList();
      if (!cells.isEmpty()) {
        List<Cell> named = cells.stream().filter(cell -> hasKey(cell, word)).toList();
        return Optional.of(describe(def, named.isEmpty() ? cells : named));
      }
    }
    return Optional.empty();
  }

  private static Stream<Cell> explainable(Cell cell) {
    if (cell instanceof Cell.Destination destination) {
      return Stream.of(Cell.of(destination.opcode(), destination.type()));
    }
    return Stream.of(cell instanceof Cell.Matched matched ? matched.cell() : cell);
  }

  private static boolean hasKey(Cell cell, String word) {
    return List.of(nameOf(cell).split(" ", -1)).contains(word);
  }

  private static String nameOf(Cell cell) {
    return cell instanceof Cell.OfSetting of
        ? (of.setting().name() + " " + of.key()).strip()
        : cell.toString();
  }

  private String describe(Target def, List<Cell> cells) {
    // A cell of a legal type says more than one that no node reaches.
    Cell first =
        cells.stream()
            .filter(cell -> cell instanceof Cell.Action one && def.tables().isTypeLegal(one.type()))
            .findFirst()
            .orElse(cells.get(0));
    handlers = handlers != null ? handlers : new HandlerNames(spec);
    StringBuilder text =
        new StringBuilder(spec.targets().size() > 1 ? "In " + def.name() + ": " : "");
    text.append(ExplanationText.of(question(def, first), new Explainer(def, handlers)));
    if (first instanceof Cell.Action action) {
      List<Target> having =
          spec.targets().stream()
              .filter(other -> other.tables().getRelease().hasCells(action.type()))
              .toList();
      String values = byDef(having, other -> Optional.of(action.valueIn(other.tables())));
      text.append(values.lines().count() > 1 ? "\n" + values : "");
    }
    List<Cell> others = cells.stream().filter(cell -> !cell.equals(first)).toList();
    if (!others.isEmpty()) {
      text.append("\nThe rule also sets ")
          .append(others.stream().limit(MOST_LISTED).map(Hovers::nameOf).collect(joining(", ")))
          .append(
              others.size() > MOST_LISTED ? " and " + (others.size() - MOST_LISTED) + " more" : "")
          .append(".\n");
    }
    return text.toString();
  }

  private static Question question(Target def, Cell cell) {
    return cell instanceof Cell.OfSetting of
        ? aboutSetting(def, of.setting(), of.key())
        : new Question.AboutAction(((Cell.Action) cell).row(), ((Cell.Action) cell).type());
  }

  private static <K> Question aboutSetting(Target def, Setting<K, ?> setting, Object key) {
    return new Question.AboutSetting(
        SettingValue.of(def.tables(), setting, setting.keys().javaType().cast(key)));
  }

  /** The values that the defs give a field. */
  String ofField(Symbol field) {
    return byDef(
        spec.targets(),
        def ->
            def.fields().stream()
                .filter(each -> each.declared().name().equals(field.name().text()))
                .map(each -> each.value().toString())
                .findAny());
  }

  /** A line for each value, with the defs that have it. */
  private static String byDef(List<Target> defs, Function<Target, Optional<String>> valueIn) {
    Map<String, List<String>> names = new LinkedHashMap<>();
    for (Target def : defs) {
      valueIn
          .apply(def)
          .ifPresent(
              value -> names.computeIfAbsent(value, first -> new ArrayList<>()).add(def.name()));
    }
    return names.entrySet().stream()
        .map(each -> each.getKey() + " in " + String.join(", ", each.getValue()) + "\n")
        .collect(joining());
  }
}
