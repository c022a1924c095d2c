package dev.lowergen.runtime;

/** Whether an access also steps its address, and when. */
public enum MemIndexedMode {
  /** It does not. */
  UNINDEXED,
  /** Up, before the access. */
  PRE_INC,
  /** Down, before the access. */
  PRE_DEC,
  /** Up, after the access. */
  POST_INC,
  /** Down, after the access. */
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
