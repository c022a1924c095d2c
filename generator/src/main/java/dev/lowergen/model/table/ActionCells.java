package dev.lowergen.model.table;

import static java.util.Objects.requireNonNull;

import dev.lowergen.model.action.Row;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.Release;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Stores the cells of all action tables, at a byte each. */
final class ActionCells {
  private final Release release;

  /**
   * The ordinals of the actions, in the order of the types. A row that no rule wrote is missing.
   */
  private final Map<Row, byte[]> rows = new HashMap<>();

  /** The list for each array that rows share, once the writing has ended. */
  private final IdentityHashMap<byte[], ActionRow> shared = new IdentityHashMap<>();

  private final Map<LegalizeAction, ActionRow> uniform = new EnumMap<>(LegalizeAction.class);

  ActionCells(Release release) {
    this.release = release;
    for (LegalizeAction action : LegalizeAction.values()) {
      uniform.put(action, new ActionRow(filledWith(action)));
    }
  }

  void set(Effect.Actions effect) {
    int[] columns = effect.columnsIn(release);
    byte action = (byte) effect.action().ordinal();
    for (Row row : effect.rows()) {
      byte[] cells = rows.computeIfAbsent(row, fresh -> filledWith(fresh.table().initialAction()));
      for (int column : columns) {
        cells[column] = action;
      }
    }
  }

  private byte[] filledWith(LegalizeAction action) {
    byte[] cells = new byte[release.types().size()];
    Arrays.fill(cells, (byte) action.ordinal());
    return cells;
  }

  LegalizeAction get(Row row, EVT type) {
    int index = release.types().indexOf(type);
    if (index < 0) {
      return LegalizeAction.EXPAND;
    }
    byte[] cells = rows.get(row);
    return cells == null ? unwritten(row) : ActionRow.action(cells[index]);
  }

  List<LegalizeAction> get(Row row) {
    byte[] cells = rows.get(row);
    if (cells == null) {
      return requireNonNull(uniform.get(unwritten(row)));
    }
    ActionRow finished = shared.get(cells);
    return finished != null ? finished : new ActionRow(cells);
  }

  private LegalizeAction unwritten(Row row) {
    return row.hasCellsIn(release) ? row.table().initialAction() : LegalizeAction.EXPAND;
  }

  /** Lets equal rows share an array, which ends the writing. */
  void shareEqualRows() {
    Map<ByteBuffer, byte[]> distinct = new HashMap<>();
    rows.replaceAll((row, cells) -> distinct.computeIfAbsent(ByteBuffer.wrap(cells), b -> cells));
    distinct.values().forEach(cells -> shared.put(cells, new ActionRow(cells)));
  }
}
