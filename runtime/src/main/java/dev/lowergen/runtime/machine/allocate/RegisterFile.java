package dev.lowergen.runtime.machine.allocate;

import dev.lowergen.runtime.EVT;
import java.util.List;

/** The registers that one function may use. Two with different names must not overlap. */
public interface RegisterFile {
  /** Returns the registers for values of a type, with those to prefer first. */
  List<String> allocatable(EVT type);

  /** Returns whether a call leaves a register as it was, so that a function must restore it. */
  boolean isCalleeSaved(String register);

  /** Returns a register for a type that is not allocatable, and in no calling convention. */
  String scratch(EVT type);

  /** Returns the register for the address of an indirect call. No argument may travel in it. */
  String callee();
}
