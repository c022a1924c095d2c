package dev.lowergen.samples.riscv;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.machine.MachineBlock;
import dev.lowergen.runtime.machine.MachineFunction;
import dev.lowergen.runtime.machine.MachineInstr;
import dev.lowergen.runtime.machine.MachineOperand;
import dev.lowergen.runtime.machine.MachineOperand.Edge;
import dev.lowergen.runtime.machine.MachineOperand.Physical;
import dev.lowergen.runtime.machine.emit.ElfAssembly;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Writes a finished function, with a longer form for each branch that might not reach its block.
 */
final class Printer {
  private static final int BRANCH_REACH = 1 << 12;
  private static final int JUMP_REACH = 1 << 20;
  private static final int INSTRUCTION_BYTES = 4;

  /** A branch around a jump in two instructions. */
  private static final int LONGEST_BRANCH = 3;

  private final MachineFunction function;
  private final RiscVMachineTarget instructions;
  private final ElfAssembly assembly;

  /**
   * Where each block would start if every instruction had its longest form, so no distance is
   * underestimated.
   */
  private final Map<String, Long> starts = new HashMap<>();

  Printer(MachineFunction function, RiscVMachineTarget instructions, ElfAssembly assembly) {
    this.function = function;
    this.instructions = instructions;
    this.assembly = assembly;
  }

  void print() {
    long end = 0;
    Set<String> targets = new HashSet<>();
    for (MachineBlock block : function.blocks()) {
      starts.put(block.name(), end);
      for (MachineInstr each : block.instructions()) {
        end += mostBytes(each);
        if (each.leaves()) {
          each.edges().forEach(edge -> targets.add(edge.block()));
        }
      }
    }
    long place = 0;
    for (MachineBlock block : function.blocks()) {
      if (targets.contains(block.name())) {
        assembly.beginBlock(block.name());
      }
      for (MachineInstr each : block.instructions()) {
        assembly.add(isDirectBranch(each) ? branch(each, place) : text(each));
        place += mostBytes(each);
      }
    }
  }

  private String text(MachineInstr instruction) {
    if (instruction.isCall()) {
      return transfer(instruction, "call ", "jalr ");
    } else if (instruction.opcode() == FunctionOpcode.RETURN) {
      return instruction.operands().isEmpty() ? "ret" : transfer(instruction, "tail ", "jr ");
    }
    return instruction.opcode() == FunctionOpcode.UNREACHABLE
        ? "unimp"
        : instruction.text(assembly::spell);
  }

  private String transfer(MachineInstr call, String direct, String indirect) {
    MachineOperand callee = call.operands().get(0);
    return (callee instanceof Physical ? indirect : direct) + assembly.spell(callee);
  }

  private String branch(MachineInstr branch, long place) {
    Edge edge = branch.edges().get(0);
    long distance = Math.abs(requireNonNull(starts.get(edge.block())) - place) + mostBytes(branch);
    String jump =
        distance < JUMP_REACH
            ? "j " + assembly.spell(edge)
            : "jump " + assembly.spell(edge) + ", " + RiscVRegisters.SCRATCH;
    if (branch.opcode() == instructions.jump()) {
      return jump;
    } else if (distance < BRANCH_REACH) {
      return text(branch);
    }
    String around =
        instructions
            .inverse(branch)
            .orElseThrow()
            .text(operand -> operand instanceof Edge ? "1f" : assembly.spell(operand));
    return around + "\n" + jump + "\n1:";
  }

  private long mostBytes(MachineInstr instruction) {
    return (long) INSTRUCTION_BYTES
        * (isDirectBranch(instruction) ? LONGEST_BRANCH : instructions.length(instruction));
  }

  private static boolean isDirectBranch(MachineInstr instruction) {
    return instruction.leaves()
        && !instruction.edges().isEmpty()
        && !instruction.isIndirectBranch();
  }
}
