package dev.lowergen.check;

import dev.lowergen.model.Cell;
import dev.lowergen.model.Row;
import dev.lowergen.runtime.MVT;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The step that wrote each cell last. Sweeps write whole rows, so those are arrays. */
final class Writers {
  private final Map<Row, List<@Nullable Step>> rows = new HashMap<>();
  private final Map<Cell, Step> others = new HashMap<>();

  /** Gives the step that had the cell before. */
  @Nullable Step put(Cell cell, Step step) {
    return cell instanceof Cell.Action action
        ? rows.computeIfAbsent(action.row(), row -> Arrays.asList(new Step[MVT.all().size()]))
            .set(action.type().ordinal(), step)
        : others.put(cell, step);
  }

  @Nullable Step get(Cell cell) {
    if (cell instanceof Cell.Action action) {
      List<@Nullable Step> row = rows.get(action.row());
      return row == null ? null : row.get(action.type().ordinal());
    }
    return others.get(cell);
  }

  /** Each step that has a cell, at least once. */
  Stream<Step> steps() {
    return Stream.concat(rows.values().stream().flatMap(List::stream), others.values().stream())
        .filter(Objects::nonNull);
  }

  /** Lets equal rows share an array, which ends the writing. Gives the bytes held, by estimate. */
  long compact() {
    Map<List<@Nullable Step>, List<@Nullable Step>> distinct = new HashMap<>();
    rows.replaceAll((row, steps) -> distinct.computeIfAbsent(steps, first -> first));
    return 4L * MVT.all().size() * distinct.size() + 40L * rows.size() + 64L * others.size();
  }
}
