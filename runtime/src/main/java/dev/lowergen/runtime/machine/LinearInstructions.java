package dev.lowergen.runtime.machine;

import dev.lowergen.runtime.machine.MachineOperand.Virtual;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * Describes a target's additions, shifts and tests to the optimizer's strength reduction, which
 * turns an address such as {@code base + 4 * i} into a pointer that each iteration advances. All
 * arithmetic wraps around.
 */
public interface LinearInstructions {
  /** How a conditional branch compares the two registers that it reads. */
  enum Test {
    /** It is taken if they are equal. */
    EQUAL,
    /** It is taken unless they are. */
    UNEQUAL,
    /** In any other way. */
    OTHER
  }

  /**
   * Returns how much the result grows when the operand at this index grows by 1, if that is
   * constant. It is 1 for either operand of an addition, and 4 for the value that is shifted left
   * by 2.
   */
  OptionalLong slope(MachineInstr instruction, int operand);

  /** Returns the constant that an instruction adds to its first operand, if that is all it does. */
  OptionalLong addend(MachineInstr instruction);

  /**
   * Returns an instruction for {@code to = from + addend}, or nothing if the constant does not fit
   * one.
   */
  Optional<MachineInstr> add(Virtual to, Virtual from, long addend);

  /** Returns the operand that an instruction's result is sure to equal, as where it adds zero. */
  Optional<MachineOperand> unchangedOperand(MachineInstr instruction);

  /** Returns how a conditional branch compares its two registers. */
  Test testOf(MachineInstr branch);

  /**
   * Returns whether an instruction accesses memory at a constant offset from the value of {@code
   * address}.
   */
  boolean accessesAt(MachineInstr instruction, Virtual address);
}
