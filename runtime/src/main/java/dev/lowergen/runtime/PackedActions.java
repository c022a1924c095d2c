package dev.lowergen.runtime;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * The operation actions of a generated class, in a form that answers without a branch. A compiler
 * asks in an order that no processor predicts, and so a switch costs ten times as much as a load.
 *
 * <p>Opcodes with equal rows share one, which keeps the table of a large backend in the first-level
 * cache. It is immutable. It is built at start-up, in the interpreter, where decoding each cell
 * would take longer than loading the class; so the letters of the text are the cells.
 */
public final class PackedActions {
  /** The letter of each action in a row's text, by ordinal. Their low five bits differ. */
  public static final String LETTERS = ".PEFC";

  /** Masking a letter takes the place of a bounds check. */
  private static final int MASK = 31;

  private static final LegalizeAction[] BY_LETTER = new LegalizeAction[MASK + 1];

  static {
    for (LegalizeAction action : LegalizeAction.values()) {
      BY_LETTER[LETTERS.charAt(action.ordinal()) & MASK] = action;
    }
  }

  private final int[] rowStarts = new int[ISD.values().length];
  private final byte[] cells;

  /**
   * Takes rows such as {@code "..EE.C 7 30-32"}: a letter for each type, in order, and then the
   * ordinals of the opcodes that have this row. An opcode that no row names has the first. The
   * caller vouches for those orders through {@link Vocabulary#require}.
   */
  public PackedActions(String... rows) {
    int types = MVT.all().size();
    cells = new byte[rows.length * types];
    for (int row = 0; row < rows.length; row++) {
      byte[] text = rows[row].getBytes(StandardCharsets.ISO_8859_1);
      System.arraycopy(text, 0, cells, row * types, types);
      assignOpcodes(text, types, row * types);
    }
  }

  private void assignOpcodes(byte[] text, int from, int rowStart) {
    int previous = 0;
    for (int at = from; at < text.length; ) {
      boolean endsRange = text[at++] == '-';
      int opcode = 0;
      while (at < text.length && text[at] >= '0') {
        opcode = opcode * 10 + text[at++] - '0';
      }
      Arrays.fill(rowStarts, endsRange ? previous : opcode, opcode + 1, rowStart);
      previous = opcode;
    }
  }

  /** Returns a cell. */
  public LegalizeAction get(ISD opcode, MVT type) {
    return BY_LETTER[cells[rowStarts[opcode.ordinal()] + type.ordinal()] & MASK];
  }
}
