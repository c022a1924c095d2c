package dev.lowergen.runtime;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The part of a target's tables that says how functions pass values. The defaults are like RISC-V's
 * convention, with eight registers each for integers, floats and vectors.
 */
public interface CallTables extends TypeTables {
  /**
   * Returns the registers that arguments of a legal type take in turn, before they go on the stack.
   * Types whose lists have the same names share those registers. By default integers and pointers
   * have a0 to a7, floats f0 to f7, and vectors v0 to v7.
   */
  default List<String> getArgumentRegisters(EVT type) {
    String bank = type.isVector() ? "v" : type.isFloatingPoint() ? "f" : "a";
    return IntStream.range(0, 8).mapToObj(number -> bank + number).toList();
  }

  /**
   * Returns the registers for results of a legal type; by default the first two for arguments.
   * Results that do not all fit go by reference.
   */
  default List<String> getResultRegisters(EVT type) {
    return getArgumentRegisters(type).stream().limit(2).toList();
  }

  /** Returns the integer that a scalar is passed as, if it is not passed as itself. */
  default Optional<EVT> getPassedAs(EVT type) {
    return Optional.empty();
  }

  /** Returns whether a scalar in two parts starts at an even place among the registers. */
  default boolean alignsRegisterPairs() {
    return false;
  }

  /** Returns in how many parts an argument is passed at most. One of more goes by reference. */
  default int getMostArgumentParts() {
    return 2;
  }

  /** Returns the alignment of the stack pointer, in bytes, which no argument's exceeds. */
  default int getStackAlignment() {
    return 16;
  }
}
