package dev.lowergen.samples.riscv;

import static dev.lowergen.samples.riscv.RiscVInstructions.BRANCH;
import static dev.lowergen.samples.riscv.RiscVInstructions.CHOOSE;
import static dev.lowergen.samples.riscv.RiscVInstructions.EQ;
import static dev.lowergen.samples.riscv.RiscVInstructions.FRAME;
import static dev.lowergen.samples.riscv.RiscVInstructions.GE;
import static dev.lowergen.samples.riscv.RiscVInstructions.GEU;
import static dev.lowergen.samples.riscv.RiscVInstructions.J;
import static dev.lowergen.samples.riscv.RiscVInstructions.LD;
import static dev.lowergen.samples.riscv.RiscVInstructions.LI;
import static dev.lowergen.samples.riscv.RiscVInstructions.LT;
import static dev.lowergen.samples.riscv.RiscVInstructions.LTU;
import static dev.lowergen.samples.riscv.RiscVInstructions.LW;
import static dev.lowergen.samples.riscv.RiscVInstructions.MV;
import static dev.lowergen.samples.riscv.RiscVInstructions.NE;
import static dev.lowergen.samples.riscv.RiscVInstructions.SD;
import static dev.lowergen.samples.riscv.RiscVInstructions.SW;
import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.machine.LinearInstructions;
import dev.lowergen.runtime.machine.MachineInstr;
import dev.lowergen.runtime.machine.MachineOperand;
import dev.lowergen.runtime.machine.MachineOperand.Compound;
import dev.lowergen.runtime.machine.MachineOperand.Immediate;
import dev.lowergen.runtime.machine.MachineOperand.Register;
import dev.lowergen.runtime.machine.MachineOperand.Slot;
import dev.lowergen.runtime.machine.MachineTarget;
import dev.lowergen.runtime.rewrite.Instruction;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Tells the runtime's stages about the spec's instructions. */
record RiscVMachineTarget(RiscVSubtarget tables) implements MachineTarget {
  private static final Map<Instruction, Instruction> OPPOSITES =
      Map.of(EQ, NE, NE, EQ, LT, GE, GE, LT, LTU, GEU, GEU, LTU);

  /** The estimated probability that an equality test holds. */
  private static final double CHANCE_EQUAL = 0.35;

  static boolean fitsImmediate(long value) {
    return -2048 <= value && value <= 2047;
  }

  static Compound conditionOf(MachineInstr branch) {
    return (Compound) branch.operands().get(0);
  }

  @Override
  public Instruction jump() {
    return J;
  }

  @Override
  public Optional<MachineInstr> inverse(MachineInstr branch) {
    Compound condition = conditionOf(branch);
    Compound opposite =
        new Compound(requireNonNull(OPPOSITES.get(condition.form())), condition.operands());
    return Optional.of(branch.with(List.of(), List.of(opposite, branch.operands().get(1))));
  }

  @Override
  public double chanceTaken(MachineInstr branch) {
    Instruction test = conditionOf(branch).form();
    return test == EQ ? CHANCE_EQUAL : test == NE ? 1 - CHANCE_EQUAL : 0.5;
  }

  @Override
  public Optional<Instruction> branchFor(Instruction choice) {
    return choice == CHOOSE ? Optional.of(BRANCH) : Optional.empty();
  }

  @Override
  public Optional<LinearInstructions> linearInstructions() {
    return Optional.of(new RiscVLinearInstructions());
  }

  /** No RISC-V arithmetic traps, not even a division by zero. */
  @Override
  public boolean mayTrap(Instruction instruction) {
    return false;
  }

  @Override
  public int length(MachineInstr instruction) {
    if (!(instruction.opcode() instanceof Instruction own)) {
      return instruction.operands().isEmpty() ? 1 : 2; // A call, or a return that is one.
    } else if (own == LI) {
      // The assembler builds a constant twelve bits at a time, from the top twenty.
      long value = ((Immediate) instruction.operands().get(0)).value();
      return value != (int) value ? 8 : fitsImmediate(value) || value % 4096 == 0 ? 1 : 2;
    }
    return own.lineCount();
  }

  @Override
  public MachineInstr move(EVT type, Register to, MachineOperand from) {
    return MachineInstr.of(MV, to, from);
  }

  @Override
  public MachineInstr load(EVT type, Register to, Slot from) {
    return loadRegister(to, new Compound(FRAME, List.of(from)), 0);
  }

  @Override
  public MachineInstr store(EVT type, MachineOperand from, MachineOperand to) {
    return storeRegister(from, new Compound(FRAME, List.of(to)), 0);
  }

  MachineInstr loadRegister(Register to, MachineOperand base, long offset) {
    return MachineInstr.of(tables.xlen() == MVT.i64 ? LD : LW, to, base, new Immediate(offset));
  }

  MachineInstr storeRegister(MachineOperand from, MachineOperand base, long offset) {
    return MachineInstr.effect(
        tables.xlen() == MVT.i64 ? SD : SW, from, base, new Immediate(offset));
  }
}
