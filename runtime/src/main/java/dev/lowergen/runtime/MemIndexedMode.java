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
  POST_DEC
}
