package dev.lowergen.check.history;

import dev.lowergen.model.action.Row;
import dev.lowergen.model.table.Cell;
import dev.lowergen.runtime.Release;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The last write of each cell. Sweeps write whole rows, so those are arrays. */
public final class LastWrites {
  /** One row, in the order of the types. Two are equal if they have the same writes. */
  private static final class WrittenRow {
    final @Nullable TrackedWrite[] writes;

    WrittenRow(int size) {
      writes = new TrackedWrite[size];
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof WrittenRow row && Arrays.equals(writes, row.writes);
    }

    @Override
    public int hashCode() {
      int hash = 0;
      for (TrackedWrite write : writes) {
        hash = 31 * hash + (write == null ? 0 : write.index() + 1);
      }
      return hash;
    }
  }

  private final Map<Row, WrittenRow> rows = new HashMap<>();
  private final Map<Cell, TrackedWrite> others = new HashMap<>();

  private final Release release;

  public LastWrites(Release release) {
    this.release = release;
  }

  /** Gives the write that had the cell before. */
  public @Nullable TrackedWrite put(Cell cell, TrackedWrite write) {
    if (!(cell instanceof Cell.Action action)) {
      return others.put(cell, write);
    }
    WrittenRow row =
        rows.computeIfAbsent(action.row(), r -> new WrittenRow(release.types().size()));
    int index = release.indexOf(action.type());
    TrackedWrite earlier = row.writes[index];
    row.writes[index] = write;
    return earlier;
  }

  public @Nullable TrackedWrite get(Cell cell) {
    if (cell instanceof Cell.Action action) {
      WrittenRow row = rows.get(action.row());
      int index = release.types().indexOf(action.type());
      return row == null || index < 0 ? null : row.writes[index];
    }
    return others.get(cell);
  }

  /** Ends the writing: equal rows share an array, and each write that has a cell matters. */
  void finish() {
    Map<WrittenRow, WrittenRow> distinct = new HashMap<>();
    rows.replaceAll((row, written) -> distinct.computeIfAbsent(written, first -> first));
    for (WrittenRow row : distinct.keySet()) {
      for (TrackedWrite write : row.writes) {
        if (write != null) {
          write.markAsMattering();
        }
      }
    }
    others.values().forEach(TrackedWrite::markAsMattering);
  }
}
