package dev.lowergen.runtime.tables;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.Release;
import dev.lowergen.runtime.TargetOpcode;
import java.util.Arrays;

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

  /** Masking an index with this lets the JIT drop the bounds check on {@link #ACTIONS}. */
  private static final int ANY_ACTION = 7;

  static final LegalizeAction[] ACTIONS = Arrays.copyOf(LegalizeAction.values(), ANY_ACTION + 1);

  /**
   * A filled table. A cell is the ordinal of an action.
   *
   * @param starts for each key's index, where its row starts in {@code cells}. Keys with equal rows
   *     mostly share one
   * @param cells the rows end to end, each in the order of the types' ordinals
   * @param release tells which types have cells. The other columns are Expand
   */
  @SuppressWarnings("ArrayRecordComponent") // The JIT takes only a record's fields for constants.
  public record Rows(int[] starts, byte[] cells, Release release) {
    /**
     * Returns the table that a release's defaults inherit from. It has no rows, so every cell
     * starts as Legal.
     */
    public static Rows none(SwitchTables tables) {
      return new Rows(new int[0], new byte[0], tables.getRelease());
    }

    boolean hasRow(int key) {
      return key < starts.length;
    }

    int cell(int key, int type) {
      return cells[starts[key] + type];
    }

    LegalizeAction action(int key, int type) {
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
  protected LegalizeAction action(int row, EVT type, LegalizeAction inherited) {
    return inherited;
  }

  /** Runs the switches for all keys, which are in the order of their rows. */
  public final Rows fill(SwitchTables tables, K[] keys, Rows inherited) {
    RowFiller filler = new RowFiller(this, tables.getRelease(), inherited);
    int[] starts = new int[keys.length];
    for (int place = 0; place < keys.length; place++) {
      K key = keys[place];
      // Testing for ISD first saves most tables from loading TargetOpcode.
      if (!(key instanceof ISD) && key instanceof TargetOpcode own && own.isNode()) {
        starts[place] = filler.allCustom();
      } else if (filler.hasCells(key)) {
        starts[place] = filler.fill(row(key), filler.inheritedPlace(key, place));
      }
    }
    return filler.finish(starts);
  }

  static LegalizeAction action(int cell) {
    return ACTIONS[cell & ANY_ACTION];
  }

  static byte cell(LegalizeAction action) {
    return (byte) action.ordinal();
  }
}
