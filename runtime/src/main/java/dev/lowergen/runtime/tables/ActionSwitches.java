package dev.lowergen.runtime.tables;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.Release;
import dev.lowergen.runtime.TargetOpcode;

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

  /** Masking a cell takes the place of a bounds check. */
  private static final int ANY_ACTION = 31;

  private static final LegalizeAction[] BY_BIT = new LegalizeAction[ANY_ACTION + 1];

  static {
    for (LegalizeAction action : LegalizeAction.values()) {
      BY_BIT[bit(action)] = action;
    }
  }

  /**
   * A filled table. A cell has one bit for each action, so "Legal or Custom" is a single test.
   *
   * @param cells by the places of the key and of the type; equal rows are mostly one array
   * @param release says which of them are cells. The rest are Expand
   */
  @SuppressWarnings("ArrayRecordComponent") // The JIT takes only a record's fields for constants.
  public record Rows(byte[][] cells, Release release) {
    /** Returns what stands under a release's defaults: no rows, so that all start from Legal. */
    public static Rows none(SwitchTables tables) {
      return new Rows(new byte[0][], tables.getRelease());
    }

    int cell(int key, int type) {
      return cells[key][type];
    }

    LegalizeAction action(int key, int type) {
      return ActionSwitches.action(cells[key][type]);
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
    byte[][] cells = new byte[keys.length][];
    for (int place = 0; place < keys.length; place++) {
      K key = keys[place];
      if (key instanceof TargetOpcode own && own.isNode()) {
        cells[place] = filler.allCustom();
      } else {
        cells[place] =
            filler.hasCells(key)
                ? filler.fill(row(key), filler.inheritedPlace(key, place))
                : filler.noCells();
      }
    }
    return new Rows(cells, tables.getRelease());
  }

  static LegalizeAction action(int cell) {
    return BY_BIT[cell & ANY_ACTION];
  }

  static byte bit(LegalizeAction action) {
    return (byte) (1 << action.ordinal());
  }
}
