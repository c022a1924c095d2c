package dev.lowergen.runtime.tables;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;

/**
 * The opcodes that a target combines, as a switch.
 *
 * @param <K> the opcodes that it takes
 */
public abstract class CombineSwitch<K extends Opcode> {
  /**
   * A filled table.
   *
   * @param combined for each opcode's index, whether the target combines it
   */
  @SuppressWarnings("ArrayRecordComponent") // The JIT takes only a record's fields for constants.
  public record Rows(boolean[] combined) {}

  /** For generated classes. */
  protected CombineSwitch() {}

  /** Returns whether the target wants to see nodes with an opcode. */
  protected boolean combines(K opcode) {
    return false;
  }

  /** Runs the switch for all opcodes, which are in order. */
  public final Rows fill(SwitchTables tables, K[] opcodes) {
    boolean[] combined = new boolean[opcodes.length];
    for (int place = 0; place < opcodes.length; place++) {
      K opcode = opcodes[place];
      combined[place] =
          combines(opcode)
              && (!(opcode instanceof ISD) || tables.getRelease().opcodes().contains(opcode));
    }
    return new Rows(combined);
  }
}
