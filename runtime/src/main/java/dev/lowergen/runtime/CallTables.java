package dev.lowergen.runtime;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The part of {@link TargetLoweringBase} that describes the calling convention: how functions pass
 * arguments and results. The defaults are like RISC-V's convention, with eight registers each for
 * integers, floats and vectors.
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
   * Returns the registers for results of a legal type; by default the first two argument registers.
   * If the results do not all fit, the caller passes an address for each.
   */
  default List<String> getResultRegisters(EVT type) {
    return getArgumentRegisters(type).stream().limit(2).toList();
  }

  /**
   * Returns the integer type in which a scalar is passed, such as i32 for an f32 under a soft-float
   * ABI. It is empty if the scalar is passed as itself.
   */
  default Optional<EVT> getPassedAs(EVT type) {
    return Optional.empty();
  }

  /**
   * Returns whether a scalar that takes two registers must start at an even position in the list of
   * registers, as on ARM.
   */
  default boolean alignsRegisterPairs() {
    return false;
  }

  /**
   * Returns the most registers or stack slots that one argument may take. A larger argument is
   * passed by reference.
   */
  default int getMostArgumentParts() {
    return 2;
  }

  /**
   * Returns the alignment of the stack pointer, in bytes. No argument is aligned to more than this.
   */
  default int getStackAlignment() {
    return 16;
  }
}
