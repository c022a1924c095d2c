package dev.lowergen.runtime;

/**
 * An opcode that a spec declares with {@code node} or {@code opcode}. The generator writes an enum
 * of them, which implements this.
 */
public non-sealed interface TargetOpcode extends Opcode {
  /**
   * Returns true for a {@code node}, which is always Custom and already fit for instruction
   * selection, and false for an {@code opcode}, which has ordinary cells.
   */
  boolean isNode();
}
