package dev.lowergen.runtime.tables;

import static dev.lowergen.runtime.tables.ActionSwitches.ACTIONS;
import static dev.lowergen.runtime.tables.ActionSwitches.cell;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.Release;
import java.util.Arrays;

/**
 * Fills the rows of one table from its switches. Keys that select the same row of the switches and
 * inherit the same row share the result, which is computed once.
 *
 * <p>A filled row is identified by its start in {@code cells}. The row at 0 is all Expand, for the
 * keys that the release lacks.
 */
final class RowFiller {
  /** The JIT compiles a loop early only if it is entered often, so a row is filled in pieces. */
  private static final int STRIDE = 10;

  private final ActionSwitches<?> switches;
  private final Release release;
  private final ActionSwitches.Rows inherited;
  private final int width;
  private final int inheritedWidth;
  private final EVT[] types;
  private final int[] ordinals;

  /**
   * The start of each filled row, or 0 if it is not filled yet. The first index is the inherited
   * row, where the last stands for an all-Legal row. The second is the row of the switches.
   */
  private final int[][] filled;

  private byte[] cells;
  private int end;
  private int allCustom;

  RowFiller(ActionSwitches<?> switches, Release release, ActionSwitches.Rows inherited) {
    this.switches = switches;
    this.release = release;
    this.inherited = inherited;
    width = release.ordinalCount();
    inheritedWidth = inherited.release().ordinalCount();
    Object[] listed = release.types().toArray();
    types = Arrays.copyOf(listed, listed.length, EVT[].class);
    ordinals = new int[types.length];
    for (int i = 0; i < types.length; i++) {
      ordinals[i] = release.ordinalOf(types[i]);
    }
    filled = new int[inherited.cells().length / inheritedWidth + 1][0];
    cells = new byte[width];
    Arrays.fill(cells, cell(LegalizeAction.EXPAND));
    end = width;
  }

  /** Whether the release has a key. Only opcodes and types can be missing. */
  boolean hasCells(Object key) {
    return key instanceof EVT type
        ? release.hasCells(type)
        : !(key instanceof ISD) || release.opcodes().contains(key);
  }

  /** The row of a target's {@code node}, which is Custom even on types without cells. */
  int allCustom() {
    if (allCustom == 0) {
      allCustom = append(cells, 0);
      Arrays.fill(cells, allCustom, end, cell(LegalizeAction.CUSTOM));
    }
    return allCustom;
  }

  /**
   * The index of a key in the inherited table. A type that has no cells there uses its stand-in's.
   */
  int inheritedPlace(Object key, int place) {
    return key instanceof EVT type ? inheritedOrdinal(type) : place;
  }

  /**
   * Applies a row of the switches to the inherited row of a key, and returns the start of the
   * result. A key that the inherited table lacks starts as all Legal.
   */
  int fill(int row, int inheritedPlace) {
    int[] starts = inherited.starts();
    int under =
        inheritedPlace < starts.length
            ? starts[inheritedPlace] / inheritedWidth
            : filled.length - 1;
    if (row >= filled[under].length) {
      filled[under] = Arrays.copyOf(filled[under], 2 * row + 1);
    }
    if (filled[under][row] == 0) {
      int start = under == filled.length - 1 ? appendAllLegal() : appendInherited(under);
      for (int i = 0; i < types.length && row != ActionSwitches.INHERITED; i += STRIDE) {
        run(row, start, i, Math.min(i + STRIDE, types.length));
      }
      filled[under][row] = start;
    }
    return filled[under][row];
  }

  ActionSwitches.Rows finish(int[] starts) {
    return new ActionSwitches.Rows(starts, Arrays.copyOf(cells, end), release);
  }

  private int appendAllLegal() {
    int start = append(cells, 0);
    byte legal = cell(LegalizeAction.LEGAL);
    for (int ordinal : ordinals) {
      cells[start + ordinal] = legal;
    }
    return start;
  }

  private int appendInherited(int under) {
    int from = under * inheritedWidth;
    if (release.equals(inherited.release())) {
      return append(inherited.cells(), from);
    }
    int start = append(cells, 0);
    for (int i = 0; i < types.length; i++) {
      cells[start + ordinals[i]] = inherited.cells()[from + inheritedOrdinal(types[i])];
    }
    return start;
  }

  /** Adds a copy of a row, and returns its start. */
  private int append(byte[] rows, int from) {
    if (end == cells.length) {
      cells = Arrays.copyOf(cells, 2 * end);
    }
    System.arraycopy(rows, from, cells, end, width);
    end += width;
    return end - width;
  }

  private int inheritedOrdinal(EVT type) {
    return inherited.release().ordinalOf(inherited.release().standInFor(type));
  }

  /**
   * Writes only the cells that change, since the JVM is still interpreting and each call is slow.
   */
  private void run(int row, int start, int from, int to) {
    for (int i = from; i < to; i++) {
      LegalizeAction under = ACTIONS[cells[start + ordinals[i]]];
      LegalizeAction action = switches.action(row, types[i], under);
      if (action != under) {
        cells[start + ordinals[i]] = cell(action);
      }
    }
  }
}
