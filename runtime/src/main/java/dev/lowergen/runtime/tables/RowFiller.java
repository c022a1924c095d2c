package dev.lowergen.runtime.tables;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.Release;
import java.util.Arrays;
import java.util.IdentityHashMap;

/** Runs the switches of one table, once for each row that they select and row that is inherited. */
final class RowFiller {
  /** The JIT compiles a loop early only if it is entered often, so a row is filled in pieces. */
  private static final int STRIDE = 10;

  private final ActionSwitches<?> switches;
  private final Release release;
  private final ActionSwitches.Rows inherited;
  private final EVT[] types;
  private final int[] ordinals;
  private final byte[] noCells;
  private final byte[] allLegal;
  private final byte[] allCustom;

  /** For each inherited row, what became of it under each row of the switches. */
  private final IdentityHashMap<byte[], byte[][]> filled = new IdentityHashMap<>();

  RowFiller(ActionSwitches<?> switches, Release release, ActionSwitches.Rows inherited) {
    this.switches = switches;
    this.release = release;
    this.inherited = inherited;
    types = release.types().toArray(new EVT[0]);
    ordinals = new int[types.length];
    noCells = new byte[release.typesByOrdinal().size()];
    Arrays.fill(noCells, ActionSwitches.bit(LegalizeAction.EXPAND));
    allCustom = new byte[noCells.length];
    Arrays.fill(allCustom, ActionSwitches.bit(LegalizeAction.CUSTOM));
    allLegal = noCells.clone();
    for (int i = 0; i < types.length; i++) {
      ordinals[i] = release.ordinalOf(types[i]);
      allLegal[ordinals[i]] = ActionSwitches.bit(LegalizeAction.LEGAL);
    }
  }

  /** Whether the release has a key. It has all but some opcodes and types. */
  boolean hasCells(Object key) {
    return key instanceof EVT type
        ? release.hasCells(type)
        : !(key instanceof ISD) || release.opcodes().contains(key);
  }

  /** The row of a key that the release lacks. */
  byte[] noCells() {
    return noCells;
  }

  /** The row of a node, which is Custom even on types without cells. */
  byte[] allCustom() {
    return allCustom;
  }

  /** The place of a key in the inherited table, where a type may have to stand in for another. */
  int inheritedPlace(Object key, int place) {
    return key instanceof EVT type ? inheritedOrdinal(type) : place;
  }

  /** Applies a row of the switches to an inherited row. One past the last of those is all Legal. */
  byte[] fill(int row, int inheritedPlace) {
    boolean inherits = inheritedPlace < inherited.cells().length;
    byte[] under = inherits ? inherited.cells()[inheritedPlace] : allLegal;
    boolean fits = !inherits || release.equals(inherited.release());
    if (fits && row == ActionSwitches.INHERITED) {
      return under;
    }
    byte[][] byRow = filled.get(under);
    if (byRow == null || row >= byRow.length) {
      byRow = byRow == null ? new byte[2 * row + 1][] : Arrays.copyOf(byRow, 2 * row);
      filled.put(under, byRow);
    }
    if (byRow[row] == null) {
      byRow[row] = fits ? under.clone() : withOwnColumns(under);
      for (int type = 0; type < types.length; type += STRIDE) {
        run(row, byRow[row], type, Math.min(type + STRIDE, types.length));
      }
    }
    return byRow[row];
  }

  private byte[] withOwnColumns(byte[] under) {
    byte[] cells = noCells.clone();
    for (int i = 0; i < types.length; i++) {
      cells[ordinals[i]] = under[inheritedOrdinal(types[i])];
    }
    return cells;
  }

  private int inheritedOrdinal(EVT type) {
    return inherited.release().ordinalOf(inherited.release().standInFor(type));
  }

  private void run(int row, byte[] cells, int from, int to) {
    for (int i = from; i < to; i++) {
      LegalizeAction under = ActionSwitches.action(cells[ordinals[i]]);
      cells[ordinals[i]] = ActionSwitches.bit(switches.action(row, types[i], under));
    }
  }
}
