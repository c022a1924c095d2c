package dev.lowergen.runtime.machine;

import dev.lowergen.runtime.machine.MachineOperand.Virtual;
import java.util.Optional;
import java.util.OptionalLong;

/** What the counters of loops are made of on a machine. All arithmetic wraps around. */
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

  /** Returns how much a result grows if an operand grows by 1, if that is always the same. */
  OptionalLong slope(MachineInstr instruction, int operand);

  /** Returns the constant that an instruction adds to its first operand, if that is all it does. */
  OptionalLong addend(MachineInstr instruction);

  /** Returns an instruction that adds a constant, if one can. */
  Optional<MachineInstr> add(Virtual to, Virtual from, long addend);

  /** Returns the operand that an instruction's result is sure to equal, as where it adds zero. */
  Optional<MachineOperand> unchangedOperand(MachineInstr instruction);

  /** Returns what a branch tests. */
  Test testOf(MachineInstr branch);

  /** Returns whether an instruction accesses memory at a fixed distance from a register's value. */
  boolean accessesAt(MachineInstr instruction, Virtual address);
}
