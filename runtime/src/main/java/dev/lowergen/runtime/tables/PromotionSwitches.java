package dev.lowergen.runtime.tables;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.Opcode;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Where the Promote cells lead, as switches like those of {@link ActionSwitches}. A cell inherits
 * the type that LLVM's defaults name for it, or else the one that {@link PromotionSearch} finds.
 *
 * @param <K> the opcodes that select a row
 */
public abstract class PromotionSwitches<K extends Opcode> {
  /** The row that changes nothing. */
  protected static final int INHERITED = ActionSwitches.INHERITED;

  /**
   * A filled table.
   *
   * @param cells indexed by opcode and then by type. Equal rows share one array
   */
  @SuppressWarnings({
    "ArrayRecordComponent",
    "unchecked"
  }) // The JIT takes only a record's fields for constants, and Java has no arrays of a generic
  // type.
  public record Rows(Optional<EVT>[][] cells) {
    /** Returns the empty table that a release's defaults inherit from. */
    public static Rows none(SwitchTables tables) {
      return of(0, tables);
    }

    /** A table in which no cell has a destination, and all rows share one array. */
    private static Rows of(int count, SwitchTables tables) {
      Optional<?>[] nowhere = new Optional<?>[tables.getRelease().ordinalCount()];
      Arrays.fill(nowhere, Optional.empty());
      Optional<?>[][] cells = new Optional<?>[count][];
      Arrays.fill(cells, nowhere);
      return new Rows((Optional<EVT>[][]) cells);
    }

    private Optional<EVT> get(int key, int type) {
      return key < cells.length && type < cells[key].length ? cells[key][type] : Optional.empty();
    }
  }

  /** For generated classes. */
  protected PromotionSwitches() {}

  /** Returns the number of an opcode's row. */
  protected int row(K opcode) {
    return INHERITED;
  }

  /** Returns where one cell of a row leads, given where it would if the spec named no type. */
  protected Optional<EVT> destination(int row, EVT type, Optional<EVT> inherited) {
    return inherited;
  }

  /** Runs the switches for the Promote cells of some tables. */
  public final Rows fill(SwitchTables tables, K[] opcodes, Rows inherited) {
    ActionSwitches.Rows actions = tables.operationActionRows();
    EVT[] byOrdinal = SwitchTables.typesOf(tables);
    Map<Integer, BitSet> promoted = new HashMap<>();
    Map<List<Optional<EVT>>, Optional<EVT>[]> distinct = new HashMap<>();
    Rows rows = Rows.of(opcodes.length, tables);
    for (int key = 0; key < opcodes.length; key++) {
      BitSet types = promoted.get(actions.starts()[key]);
      if (types == null) {
        types = promotedIn(actions, key);
        promoted.put(actions.starts()[key], types);
      }
      if (!types.isEmpty()) {
        Optional<EVT>[] cells = rows.cells[key].clone();
        for (int at = types.nextSetBit(0); at >= 0; at = types.nextSetBit(at + 1)) {
          cells[at] = run(tables, opcodes[key], byOrdinal[at], inherited.get(key, at));
        }
        Optional<EVT>[] equal = distinct.putIfAbsent(Arrays.asList(cells), cells);
        rows.cells[key] = equal == null ? cells : equal;
      }
    }
    return rows;
  }

  private Optional<EVT> run(SwitchTables tables, K opcode, EVT type, Optional<EVT> named) {
    return destination(
        row(opcode), type, named.isPresent() ? named : PromotionSearch.find(tables, opcode, type));
  }

  private static BitSet promotedIn(ActionSwitches.Rows actions, int key) {
    int width = actions.release().ordinalCount();
    BitSet types = new BitSet();
    for (int type = 0; type < width; type++) {
      if (actions.action(key, type) == LegalizeAction.PROMOTE) {
        types.set(type);
      }
    }
    return types;
  }
}
