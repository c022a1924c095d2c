package dev.lowergen.explain;

import dev.lowergen.model.Frame;
import dev.lowergen.model.Target;
import dev.lowergen.model.Write;
import dev.lowergen.model.action.Row;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.model.table.Cell;
import dev.lowergen.model.table.Effect;
import dev.lowergen.model.table.SettingValue;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.TypeConversion;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the writes behind a cell. It is quickest if asked row by row. */
final class OriginFinder {
  /** A loop can write one cell a million times. Only the last of them counts. */
  private static final int MOST_WRITES = 50;

  private final List<Write> writes;
  private final Map<Row, List<Integer>> byRow = new HashMap<>();
  private final Map<Cell, List<Integer>> others = new HashMap<>();

  private @Nullable Row currentRow;
  private final Map<EVT, List<Integer>> inCurrentRow = new HashMap<>();
  private final Map<List<Integer>, List<Origin>> known = new HashMap<>();

  OriginFinder(Target target) {
    writes = target.writes();
    for (int i = 0; i < writes.size(); i++) {
      Integer index = i; // Boxed once, for all the lists that it goes into.
      Effect effect = writes.get(i).effect();
      if (effect instanceof Effect.Actions set) {
        for (Row row : set.rows()) {
          byRow.computeIfAbsent(row, r -> new ArrayList<>()).add(index);
        }
      } else if (!(effect instanceof Effect.Patterns)) {
        for (Cell cell : effect.cells()) {
          others.computeIfAbsent(cell, c -> new ArrayList<>()).add(index);
        }
      }
    }
  }

  /** For an operation, the rules that name its destination too. */
  OriginList of(Cell.Action cell) {
    if (!cell.row().equals(currentRow)) {
      currentRow = cell.row();
      inCurrentRow.clear();
      known.clear();
      for (Integer index : byRow.getOrDefault(cell.row(), List.of())) {
        for (EVT type : ((Effect.Actions) writes.get(index).effect()).types()) {
          inCurrentRow.computeIfAbsent(type, t -> new ArrayList<>()).add(index);
        }
      }
    }
    List<Integer> actions = inCurrentRow.getOrDefault(cell.type(), List.of());
    List<Integer> destinations =
        cell.row().isOperation()
            ? others.getOrDefault(new Cell.Destination(cell.row().opcode(), cell.type()), List.of())
            : List.of();
    List<Integer> indices = new ArrayList<>(latest(actions));
    indices.addAll(latest(destinations));
    return new OriginList(
        known.computeIfAbsent(indices, all -> describe(new TreeSet<>(all))),
        indices.size() < actions.size() + destinations.size());
  }

  OriginList of(SettingValue value) {
    boolean isCut = false;
    Map<Integer, Origin> found = new TreeMap<>();
    for (Cell cell : value.sources()) {
      List<Integer> indices = others.getOrDefault(cell, List.of());
      isCut |= indices.size() > MOST_WRITES;
      for (int index : latest(indices)) {
        String wrote = valueOf(index);
        if (cell instanceof Cell.OfSetting entry && entry.setting() == Settings.REGISTER_CLASS) {
          wrote = entry.key() + " is in " + wrote;
        }
        found.put(index, origin(index, wrote, index < indices.get(indices.size() - 1)));
      }
    }
    return new OriginList(List.copyOf(found.values()), isCut);
  }

  private static List<Integer> latest(List<Integer> indices) {
    return indices.subList(Math.max(0, indices.size() - MOST_WRITES), indices.size());
  }

  private List<Origin> describe(Set<Integer> indices) {
    int lastAction = indices.stream().filter(i -> !isDestination(i)).reduce(-1, Math::max);
    int lastDestination = indices.stream().filter(this::isDestination).reduce(-1, Math::max);
    List<Origin> origins = new ArrayList<>();
    for (int index : indices) {
      if (indices.contains(index + 1) && isOneRun(index, index + 1)) {
        origins.add(origin(index, "Promote to " + valueOf(index + 1), index < lastAction));
      } else if (!isDestination(index)) {
        origins.add(origin(index, valueOf(index), index < lastAction));
      } else if (!indices.contains(index - 1) || !isOneRun(index - 1, index)) {
        origins.add(origin(index, "destination " + valueOf(index), index < lastDestination));
      }
    }
    return List.copyOf(origins);
  }

  /** One {@code setOperationPromotedToType} makes two writes. */
  private boolean isOneRun(int action, int destination) {
    return !isDestination(action)
        && isDestination(destination)
        && writes.get(action).rule().equals(writes.get(destination).rule());
  }

  private boolean isDestination(int index) {
    return writes.get(index).effect() instanceof Effect.Destinations;
  }

  private String valueOf(int index) {
    Object value = writes.get(index).effect().value();
    if (value instanceof TypeConversion conversion) {
      return conversion.action() + " to " + conversion.type();
    }
    return value.toString();
  }

  private Origin origin(int index, String wrote, boolean overwritten) {
    Write write = writes.get(index);
    List<String> way =
        Stream.ofNullable(write.frame())
            .flatMap(frame -> frame.chain().stream())
            .filter(frame -> frame.kind() != Frame.Kind.DEF)
            .map(frame -> frame + " (" + frame.span().brief() + ")")
            .toList();
    return new Origin(write.rule(), wrote, way, write.isDefault(), overwritten);
  }
}
