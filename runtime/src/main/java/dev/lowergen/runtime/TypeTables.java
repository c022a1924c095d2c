package dev.lowergen.runtime;

/**
 * The part of {@link TargetLoweringBase} that describes types: which are legal, and how the others
 * are converted to legal ones.
 */
public interface TypeTables {
  /** Returns the opcodes and types that the tables have cells for. */
  Release getRelease();

  /** Returns whether the type has a register class. */
  boolean isTypeLegal(EVT type);

  /**
   * Returns the first step towards a legal type: the type action, and the type that it leads to.
   */
  TypeConversion getTypeConversion(EVT type);

  /**
   * Returns the legal type whose registers hold a value. A float that is not legal is held as its
   * bits.
   *
   * @throws IllegalStateException if the type actions lead to no legal type
   */
  default EVT getRegisterType(EVT type) {
    return RegisterBreakdown.holding(type, this).type();
  }

  /**
   * Returns how many of {@linkplain #getRegisterType those registers} hold a value. Padding counts:
   * an i96 has as many as an i128.
   */
  default int getNumRegisters(EVT type) {
    return RegisterBreakdown.holding(type, this).count();
  }
}
