package dev.lowergen.runtime;

/** The part of a target's tables from which the steps of extended types follow. */
public interface TypeTables {
  /** Returns the opcodes and types that the tables have cells for. */
  Release getRelease();

  /** Returns whether the type has a register class. */
  boolean isTypeLegal(EVT type);

  /** Returns the type action together with the type that it leads to. */
  TypeConversion getTypeConversion(EVT type);
}
