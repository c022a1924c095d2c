package dev.lowergen.runtime.machine;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.machine.MachineOperand.Outgoing;
import dev.lowergen.runtime.machine.MachineOperand.Register;
import dev.lowergen.runtime.machine.MachineOperand.Slot;
import dev.lowergen.runtime.rewrite.Instruction;
import java.util.Optional;

/**
 * Tells the stages after selection what the spec does not say about a target's instructions: how to
 * jump, invert a branch, and move, load and store a register. A backend implements it.
 */
public interface MachineTarget {
  /** Returns the unconditional jump. Its only operand is an edge. */
  Instruction jump();

  /**
   * Returns a conditional branch with the opposite condition and the same edge, or nothing if the
   * target has none.
   */
  Optional<MachineInstr> inverse(MachineInstr branch);

  /**
   * Estimates the probability that a conditional branch is taken. It must be above 0 and below 1.
   */
  default double chanceTaken(MachineInstr branch) {
    return 0.5;
  }

  /**
   * Lets a target without a conditional move select a pseudo-instruction, which the optimizer then
   * turns into a branch. Returns that branch for such an instruction, and nothing for any other.
   *
   * <p>The last two operands of {@code choice} are the values that it chooses between. The branch
   * takes the other operands and an edge, and is taken if the first value is chosen.
   */
  default Optional<Instruction> branchFor(Instruction choice) {
    return Optional.empty();
  }

  /**
   * Returns what the optimizer needs for strength reduction in loops. By default it is empty, and
   * that step is skipped.
   */
  default Optional<LinearInstructions> linearInstructions() {
    return Optional.empty();
  }

  /**
   * Returns whether an instruction without an effect may trap, as many divisions do. Such an
   * instruction is never hoisted.
   */
  boolean mayTrap(Instruction instruction);

  /**
   * Returns the most machine instructions that this one assembles to. The allocator uses it as the
   * cost of computing a constant again.
   */
  int length(MachineInstr instruction);

  /**
   * Returns an instruction that copies to a register. {@code from} is a register, or an {@code
   * operand} of the spec that stands for one, such as a zero register.
   */
  MachineInstr move(EVT type, Register to, MachineOperand from);

  /** Returns an instruction that reloads a register from a stack object. */
  MachineInstr load(EVT type, Register to, Slot from);

  /**
   * Returns an instruction that stores a register to a {@link Slot} or to an {@link Outgoing}
   * argument.
   */
  MachineInstr store(EVT type, MachineOperand from, MachineOperand to);
}
