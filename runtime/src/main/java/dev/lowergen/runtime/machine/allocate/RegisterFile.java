package dev.lowergen.runtime.machine.allocate;

import dev.lowergen.runtime.EVT;
import java.util.List;

/**
 * Tells the {@link RegisterAllocator} which registers a function may use. Registers with different
 * names must not overlap.
 */
public interface RegisterFile {
  /** Returns the registers for values of a type, with those to prefer first. */
  List<String> allocatable(EVT type);

  /**
   * Returns whether calls preserve a register, so that a function which writes it must restore it.
   */
  boolean isCalleeSaved(String register);

  /**
   * Returns a register that the allocator may overwrite for a moment, to move a value of this type.
   * It must be neither allocatable nor part of the calling convention.
   */
  String scratch(EVT type);

  /**
   * Returns the register that holds the address of an indirect call. It must not be an argument
   * register.
   */
  String callee();
}
