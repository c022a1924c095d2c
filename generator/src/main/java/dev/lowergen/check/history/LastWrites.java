package dev.lowergen.check.history;

import dev.lowergen.model.action.Row;
import dev.lowergen.model.table.Cell;
import dev.lowergen.runtime.Release;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The last write of each cell. Sweeps write whole rows, so those are arrays. */
public final class LastWrites {
  private final Map<Row, List<@Nullable TrackedWrite>> rows = new HashMap<>();
  private final Map<Cell, TrackedWrite> others = new HashMap<>();

  private final Release release;

  public LastWrites(Release release) {
    this.release = release;
  }

  /** Gives the write that had the cell before. */
  public @Nullable TrackedWrite put(Cell cell, TrackedWrite write) {
    return cell instanceof Cell.Action action
        ? rows.computeIfAbsent(
                action.row(), row -> Arrays.asList(new TrackedWrite[release.types().size()]))
            .set(release.indexOf(action.type()), write)
        : others.put(cell, write);
  }

  public @Nullable TrackedWrite get(Cell cell) {
    if (cell instanceof Cell.Action action) {
      List<@Nullable TrackedWrite> row = rows.get(action.row());
      int index = release.types().indexOf(action.type());
      return row == null || index < 0 ? null : row.get(index);
    }
    return others.get(cell);
  }

  /** Each write that has a cell, at least once. */
  Stream<TrackedWrite> writes() {
    return Stream.concat(rows.values().stream().flatMap(List::stream), others.values().stream())
        .filter(Objects::nonNull);
  }

  /** Lets equal rows share an array, which ends the writing. */
  void compact() {
    Map<List<@Nullable TrackedWrite>, List<@Nullable TrackedWrite>> distinct = new HashMap<>();
    rows.replaceAll((row, writes) -> distinct.computeIfAbsent(writes, first -> first));
  }
}
