package dev.lowergen.runtime;

/**
 * Whether a load or a store also adds an offset to its base address, or subtracts one, and gives
 * the new address as a result.
 */
public enum MemIndexedMode {
  /** A plain access. */
  UNINDEXED,
  /** Adds the offset, and accesses the new address. */
  PRE_INC,
  /** Subtracts the offset, and accesses the new address. */
  PRE_DEC,
  /** Accesses the base, and then adds the offset. */
  POST_INC,
  /** Accesses the base, and then subtracts the offset. */
  POST_DEC;

  /** Returns whether the access uses the new address. */
  public boolean stepsFirst() {
    return this == PRE_INC || this == PRE_DEC;
  }

  /** Returns the operation that gives the new address from the base and the offset. */
  public ISD step() {
    return this == PRE_DEC || this == POST_DEC ? ISD.SUB : ISD.ADD;
  }
}
