package dev.lowergen.runtime.machine;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.machine.MachineOperand.Outgoing;
import dev.lowergen.runtime.machine.MachineOperand.Register;
import dev.lowergen.runtime.machine.MachineOperand.Slot;
import dev.lowergen.runtime.rewrite.Instruction;
import java.util.Optional;

/** What the stages after selection must know of a machine's instructions. */
public interface MachineTarget {
  /** Returns the instruction whose one operand is the edge that it always takes. */
  Instruction jump();

  /** Returns the branch that is taken whenever a conditional one is not, if there is one. */
  Optional<MachineInstr> inverse(MachineInstr branch);

  /** Returns a guess of how often a conditional branch is taken, above 0 and below 1. */
  default double chanceTaken(MachineInstr branch) {
    return 0.5;
  }

  /**
   * Returns the conditional branch for an instruction that chooses between its last two operands,
   * if the machine can only do that by branching. The branch takes the other operands and an edge,
   * and is taken if the first of the two is chosen.
   */
  default Optional<Instruction> branchFor(Instruction choice) {
    return Optional.empty();
  }

  /** Returns what lets the optimizer change the counters of loops. Without it, they stay. */
  default Optional<LinearInstructions> linearInstructions() {
    return Optional.empty();
  }

  /** Returns whether an instruction without an effect may trap, as many divisions do. */
  boolean mayTrap(Instruction instruction);

  /** Returns how many of the machine's instructions the text of one stands for, at most. */
  int length(MachineInstr instruction);

  /** Returns an instruction that copies a register, or an {@code operand} that stands for one. */
  MachineInstr move(EVT type, Register to, MachineOperand from);

  /** Returns an instruction that loads a whole stack object. */
  MachineInstr load(EVT type, Register to, Slot from);

  /** Returns an instruction that stores to a {@link Slot} or to an {@link Outgoing} argument. */
  MachineInstr store(EVT type, MachineOperand from, MachineOperand to);
}
