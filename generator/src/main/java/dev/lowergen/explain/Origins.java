package dev.lowergen.explain;

import dev.lowergen.model.Cell;
import dev.lowergen.model.Effect;
import dev.lowergen.model.Fact;
import dev.lowergen.model.Frame;
import dev.lowergen.model.Row;
import dev.lowergen.model.Target;
import dev.lowergen.model.Write;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.TypeConversion;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the writes behind a cell. It is quickest if asked row by row. */
final class Origins {
  private final List<Write> writes;
  private final Map<Row, List<Integer>> byRow = new HashMap<>();
  private final Map<Cell, List<Integer>> others = new HashMap<>();
  private final Map<List<Integer>, List<Origin>> known = new HashMap<>();

  private @Nullable Row currentRow;
  private final Map<MVT, List<Integer>> inCurrentRow = new EnumMap<>(MVT.class);

  Origins(Target target) {
    writes = target.writes();
    for (int i = 0; i < writes.size(); i++) {
      Effect effect = writes.get(i).effect();
      if (effect instanceof Effect.Actions set) {
        for (Row row : set.rows()) {
          byRow.computeIfAbsent(row, r -> new ArrayList<>()).add(i);
        }
      } else {
        for (Cell cell : Cell.of(effect)) {
          others.computeIfAbsent(cell, c -> new ArrayList<>()).add(i);
        }
      }
    }
  }

  /** For an operation, the rules that name its destination too. */
  List<Origin> of(Cell.Action cell) {
    if (!cell.row().equals(currentRow)) {
      currentRow = cell.row();
      inCurrentRow.clear();
      for (Integer index : byRow.getOrDefault(cell.row(), List.of())) {
        for (MVT type : ((Effect.Actions) writes.get(index).effect()).types()) {
          inCurrentRow.computeIfAbsent(type, t -> new ArrayList<>()).add(index);
        }
      }
    }
    List<Integer> indices = new ArrayList<>(inCurrentRow.getOrDefault(cell.type(), List.of()));
    if (cell.row() instanceof Row.Operation row) {
      indices.addAll(
          others.getOrDefault(new Cell.Destination(row.opcode(), cell.type()), List.of()));
    }
    return known.computeIfAbsent(indices, all -> describe(new TreeSet<>(all)));
  }

  List<Origin> of(Fact fact) {
    Map<Integer, Origin> found = new TreeMap<>();
    for (Cell cell : fact.sources()) {
      List<Integer> indices = others.getOrDefault(cell, List.of());
      for (int index : indices) {
        String wrote = valueOf(index);
        if (cell instanceof Cell.RegisterClass legal) {
          wrote = legal.type() + " is in " + wrote;
        }
        found.put(index, origin(index, wrote, index < indices.get(indices.size() - 1)));
      }
    }
    return List.copyOf(found.values());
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
    return writes.get(index).effect() instanceof Effect.Destination;
  }

  private String valueOf(int index) {
    Object value = Cell.valueOf(writes.get(index).effect());
    if (value instanceof TypeConversion conversion) {
      return conversion.action() + " to " + conversion.type();
    }
    return value instanceof Optional<?> name
        ? name.map(Object::toString).orElse("none")
        : value.toString();
  }

  private Origin origin(int index, String wrote, boolean overwritten) {
    Write write = writes.get(index);
    List<Frame> way =
        Stream.ofNullable(write.frame())
            .flatMap(frame -> frame.chain().stream())
            .filter(frame -> frame.kind() != Frame.Kind.DEF)
            .toList();
    return new Origin(write.rule(), wrote, way, write.isDefault(), overwritten);
  }
}
