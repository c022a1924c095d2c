package dev.lowergen.samples.riscv;

import static dev.lowergen.samples.riscv.RiscVInstructions.ADD;
import static dev.lowergen.samples.riscv.RiscVInstructions.ADDI;
import static dev.lowergen.samples.riscv.RiscVInstructions.EQ;
import static dev.lowergen.samples.riscv.RiscVInstructions.NE;
import static dev.lowergen.samples.riscv.RiscVInstructions.SLLI;
import static dev.lowergen.samples.riscv.RiscVInstructions.SUB;
import static dev.lowergen.samples.riscv.RiscVInstructions.ZERO;

import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.machine.LinearInstructions;
import dev.lowergen.runtime.machine.MachineInstr;
import dev.lowergen.runtime.machine.MachineOperand;
import dev.lowergen.runtime.machine.MachineOperand.Compound;
import dev.lowergen.runtime.machine.MachineOperand.Immediate;
import dev.lowergen.runtime.machine.MachineOperand.Virtual;
import dev.lowergen.runtime.rewrite.Instruction;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Describes additions, shifts and equality tests to the optimizer's strength reduction. */
final class RiscVLinearInstructions implements LinearInstructions {
  @Override
  public OptionalLong slope(MachineInstr instruction, int operand) {
    Opcode opcode = instruction.opcode();
    if (opcode == SLLI && instruction.operands().get(1) instanceof Immediate places) {
      return OptionalLong.of(1L << places.value());
    } else if (opcode == SUB) {
      return OptionalLong.of(operand == 0 ? 1 : -1);
    }
    return opcode == ADD || addend(instruction).isPresent()
        ? OptionalLong.of(1)
        : OptionalLong.empty();
  }

  @Override
  public OptionalLong addend(MachineInstr instruction) {
    return instruction.opcode() == ADDI && instruction.operands().get(1) instanceof Immediate addend
        ? OptionalLong.of(addend.value())
        : OptionalLong.empty();
  }

  @Override
  public Optional<MachineInstr> add(Virtual to, Virtual from, long addend) {
    return RiscVMachineTarget.fitsImmediate(addend)
        ? Optional.of(MachineInstr.of(ADDI, to, from, new Immediate(addend)))
        : Optional.empty();
  }

  @Override
  public Optional<MachineOperand> unchangedOperand(MachineInstr instruction) {
    List<MachineOperand> operands = instruction.operands();
    int zero = operands.indexOf(new Compound(ZERO, List.of()));
    if (instruction.opcode() == ADD && zero >= 0) {
      return Optional.of(operands.get(1 - zero));
    }
    return instruction.opcode() == SLLI && zero == 0
        ? Optional.of(operands.get(0))
        : Optional.empty();
  }

  @Override
  public Test testOf(MachineInstr branch) {
    Instruction test = RiscVMachineTarget.conditionOf(branch).form();
    return test == EQ ? Test.EQUAL : test == NE ? Test.UNEQUAL : Test.OTHER;
  }

  /** A plain load or store ends in its base and an offset. */
  @Override
  public boolean accessesAt(MachineInstr instruction, Virtual address) {
    List<MachineOperand> operands = instruction.operands();
    return instruction.attribute() instanceof Attribute.Access
        && operands.indexOf(address) == operands.size() - 2
        && operands.size() >= 2
        && operands.get(operands.size() - 1) instanceof Immediate;
  }
}
