package dev.lowergen.runtime.tables;

import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MVT;
import java.util.Arrays;
import java.util.IdentityHashMap;

/**
 * One table of actions as two switches: a key selects a row, and the row has a case for each type.
 *
 * <p>A compiler asks in an order that no processor predicts, so a switch costs ten times as much as
 * a load. The switches therefore run once, to {@linkplain #fill fill} the rows that answer. Rows
 * have numbers so that each is worked out once, however many keys share it.
 *
 * @param <K> what selects a row, such as an opcode or a condition code
 */
public abstract class ActionSwitches<K> {
  /** The row that changes nothing. */
  protected static final int INHERITED = 0;

  private static final MVT[] TYPES = MVT.values();

  /** The JIT compiles a loop early only if it is entered often, so a row is filled in pieces. */
  private static final int STRIDE = 10;

  /** Masking a cell takes the place of a bounds check. */
  private static final int ANY_ACTION = 31;

  private static final LegalizeAction[] BY_BIT = new LegalizeAction[ANY_ACTION + 1];

  private static final byte[] ALL_LEGAL = new byte[TYPES.length];

  static {
    Arrays.fill(ALL_LEGAL, bit(LegalizeAction.LEGAL));
    for (LegalizeAction action : LegalizeAction.values()) {
      BY_BIT[bit(action)] = action;
    }
  }

  /**
   * A filled table. A cell has one bit for each action, so "Legal or Custom" is a single test.
   *
   * @param cells by the places of the key and of the type; equal rows are mostly one array
   */
  @SuppressWarnings("ArrayRecordComponent") // The JIT takes only a record's fields for constants.
  public record Rows(byte[][] cells) {
    /** Stands under LLVM's defaults. A key that has no row to inherit starts from Legal. */
    public static final Rows NONE = new Rows(new byte[0][]);

    int cell(int key, MVT type) {
      return cells[key][type.ordinal()];
    }

    LegalizeAction action(int key, MVT type) {
      return ActionSwitches.action(cell(key, type));
    }
  }

  /** For generated classes. */
  protected ActionSwitches() {}

  /** Returns the number of a key's row. */
  protected int row(K key) {
    return INHERITED;
  }

  /** Returns one cell of a row, given what it would be if the spec said nothing. */
  protected LegalizeAction action(int row, MVT type, LegalizeAction inherited) {
    return inherited;
  }

  /** Runs the switches for all keys, which are in the order of their rows. */
  public final Rows fill(K[] keys, Rows inherited) {
    int[] rows = new int[keys.length];
    for (int key = 0; key < rows.length; key++) {
      rows[key] = row(keys[key]);
    }
    return fill(rows, inherited);
  }

  /** Keys share an array if they select one row and inherit one array. */
  final Rows fill(int[] rows, Rows inherited) {
    byte[][] cells = new byte[rows.length][];
    IdentityHashMap<byte[], byte[][]> filled = new IdentityHashMap<>();
    for (int key = 0; key < rows.length; key++) {
      byte[] under = key < inherited.cells.length ? inherited.cells[key] : ALL_LEGAL;
      cells[key] = rows[key] == INHERITED ? under : shared(rows[key], under, filled);
    }
    return new Rows(cells);
  }

  private byte[] shared(int row, byte[] inherited, IdentityHashMap<byte[], byte[][]> filled) {
    byte[][] byRow = filled.getOrDefault(inherited, Rows.NONE.cells);
    if (row >= byRow.length) {
      byRow = Arrays.copyOf(byRow, 2 * row);
      filled.put(inherited, byRow);
    }
    if (byRow[row] == null) {
      byRow[row] = inherited.clone();
      for (int type = 0; type < TYPES.length; type += STRIDE) {
        run(row, byRow[row], type, Math.min(type + STRIDE, TYPES.length));
      }
    }
    return byRow[row];
  }

  private void run(int row, byte[] cells, int from, int to) {
    for (int type = from; type < to; type++) {
      cells[type] = bit(action(row, TYPES[type], BY_BIT[cells[type]]));
    }
  }

  static LegalizeAction action(int cell) {
    return BY_BIT[cell & ANY_ACTION];
  }

  static byte bit(LegalizeAction action) {
    return (byte) (1 << action.ordinal());
  }
}
