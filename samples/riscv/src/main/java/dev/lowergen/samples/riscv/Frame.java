package dev.lowergen.samples.riscv;

import static dev.lowergen.samples.riscv.RiscVInstructions.ADD;
import static dev.lowergen.samples.riscv.RiscVInstructions.ADDI;
import static dev.lowergen.samples.riscv.RiscVInstructions.FRAME;
import static dev.lowergen.samples.riscv.RiscVInstructions.GET_STACK;
import static dev.lowergen.samples.riscv.RiscVInstructions.LI;
import static dev.lowergen.samples.riscv.RiscVInstructions.SET_STACK;
import static dev.lowergen.samples.riscv.RiscVInstructions.SLLI;
import static dev.lowergen.samples.riscv.RiscVInstructions.SRLI;

import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.machine.MachineBlock;
import dev.lowergen.runtime.machine.MachineFunction;
import dev.lowergen.runtime.machine.MachineInstr;
import dev.lowergen.runtime.machine.MachineOperand;
import dev.lowergen.runtime.machine.MachineOperand.Compound;
import dev.lowergen.runtime.machine.MachineOperand.Immediate;
import dev.lowergen.runtime.machine.MachineOperand.Outgoing;
import dev.lowergen.runtime.machine.MachineOperand.Physical;
import dev.lowergen.runtime.machine.MachineOperand.Slot;
import dev.lowergen.runtime.machine.emit.StackLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Makes a function's frame on entry, frees it at each return, and gives its objects addresses.
 *
 * <pre>
 * the caller's arguments on the stack
 * the registers with variadic arguments
 * the saved registers
 * the objects and what is spilled
 * the arguments of calls               &lt;- sp, and s0 if sp moves later on
 * </pre>
 */
final class Frame {
  private static final int ALIGNMENT = 16;

  /** Room for all the saved and variadic registers. */
  private static final int MOST_BYTES_SAVED = 192;

  private final MachineFunction function;
  private final RiscVMachineTarget instructions;
  private final boolean hasPointer;
  private final StackLayout objects;
  private final int word;
  private final List<Physical> saved;
  private final long variadicBytes;
  private final long size;
  private final List<MachineInstr> code = new ArrayList<>();

  /** Takes a function whose registers are allocated. */
  Frame(MachineFunction function, RiscVMachineTarget instructions, RiscVRegisters registers) {
    this.function = function;
    this.instructions = instructions;
    hasPointer = registers.hasFramePointer();
    objects = new StackLayout(function, ALIGNMENT);
    word = function.pointer().getStoreSize();
    if (objects.size() > Integer.MAX_VALUE - MOST_BYTES_SAVED) {
      throw new CompileException("the frame of " + function.name() + " needs more than 2 GiB");
    }
    saved = registersToSave(registers);
    variadicBytes =
        (long) word * (function.type().parameters().size() - function.type().declared().size());
    size =
        StackLayout.roundUp(objects.size() + (long) word * saved.size() + variadicBytes, ALIGNMENT);
  }

  /** The callee-saved registers that the function writes, and ra if it calls or borrows that. */
  private List<Physical> registersToSave(RiscVRegisters registers) {
    Set<String> names = new TreeSet<>();
    for (MachineInstr each : function.instructions().toList()) {
      for (MachineOperand result : each.results()) {
        if (result instanceof Physical written && registers.isCalleeSaved(written.name())) {
          names.add(written.name());
        }
      }
    }
    if (function.instructions().anyMatch(each -> each.isCall() || mayBeOutOfReach(each))) {
      names.add("ra");
    }
    if (hasPointer) {
      names.add(RiscVRegisters.FRAME_POINTER);
    }
    return names.stream().map(this::register).toList();
  }

  /**
   * Whether the stack pointer moves within the function, as it does for an array of a variable
   * size.
   */
  static boolean needsPointer(MachineFunction function) {
    return function.instructions().anyMatch(each -> each.opcode() == SET_STACK);
  }

  void insert() {
    addPrologue();
    for (MachineBlock block : function.blocks()) {
      block.instructions().forEach(this::rewrite);
      block.setInstructions(code);
      code.clear();
    }
  }

  private void addPrologue() {
    add(register("sp"), register("sp"), -firstStep());
    for (int i = 0; i < saved.size(); i++) {
      code.add(instructions.storeRegister(saved.get(i), register("sp"), offsetOfSaved(i)));
    }
    add(register("sp"), register("sp"), firstStep() - size);
    if (hasPointer) {
      add(base(), register("sp"), 0);
    }
  }

  private void addEpilogue() {
    add(register("sp"), base(), size - firstStep());
    for (int i = 0; i < saved.size(); i++) {
      code.add(instructions.loadRegister(saved.get(i), register("sp"), offsetOfSaved(i)));
    }
    add(register("sp"), register("sp"), firstStep());
  }

  /** A large frame is made in two steps, so that the saved registers are within reach. */
  private long firstStep() {
    return RiscVMachineTarget.fitsImmediate(size) ? size : MOST_BYTES_SAVED;
  }

  private long offsetOfSaved(int index) {
    return firstStep() - variadicBytes - (long) word * (index + 1);
  }

  private void rewrite(MachineInstr instruction) {
    // What is allocated at run time goes above the arguments of calls, which stay at the bottom.
    if (instruction.opcode() == GET_STACK) {
      add((Physical) instruction.results().get(0), register("sp"), objects.outgoingBytes());
    } else if (instruction.opcode() == SET_STACK) {
      add(register("sp"), instruction.operands().get(0), -objects.outgoingBytes());
    } else if (instruction.opcode() == FunctionOpcode.RETURN) {
      addEpilogue();
      code.add(instruction);
    } else {
      code.add(
          Access.of(instruction).map(access -> resolve(instruction, access)).orElse(instruction));
    }
  }

  /** An address that no immediate reaches is built in ra, which is free once it is saved. */
  private MachineInstr resolve(MachineInstr instruction, Access access) {
    Physical from = access.place instanceof Outgoing ? register("sp") : base();
    long start = startOf(access.place, size);
    long offset = start + access.offset;
    if (access.alignment() > ALIGNMENT) {
      Immediate bits = new Immediate(Integer.numberOfTrailingZeros(access.alignment()));
      add(register("ra"), from, start + access.alignment() - 1);
      from = register("ra");
      code.add(MachineInstr.of(SRLI, from, from, bits));
      code.add(MachineInstr.of(SLLI, from, from, bits));
      offset = access.offset;
    } else if (!RiscVMachineTarget.fitsImmediate(offset)) {
      add(register("ra"), from, offset);
      from = register("ra");
      offset = 0;
    }
    List<MachineOperand> operands =
        new ArrayList<>(instruction.operands().subList(0, instruction.operands().size() - 2));
    operands.addAll(List.of(from, new Immediate(offset)));
    return instruction.with(instruction.results(), operands);
  }

  private boolean mayBeOutOfReach(MachineInstr instruction) {
    return Access.of(instruction)
        .filter(
            access ->
                access.alignment() > ALIGNMENT
                    || !RiscVMachineTarget.fitsImmediate(
                        startOf(access.place, objects.size() + MOST_BYTES_SAVED) + access.offset))
        .isPresent();
  }

  private long startOf(MachineOperand place, long frameSize) {
    return place instanceof Slot object
        ? objects.offsetOf(object.slot())
        : place instanceof Outgoing argument ? argument.offset() : frameSize;
  }

  private void add(Physical to, MachineOperand from, long amount) {
    if (!RiscVMachineTarget.fitsImmediate(amount)) {
      Physical spare = to.name().equals("ra") ? to : register(RiscVRegisters.SCRATCH);
      code.add(MachineInstr.of(LI, spare, new Immediate(amount)));
      code.add(MachineInstr.of(ADD, to, from, spare));
    } else if (amount != 0 || !to.equals(from)) {
      code.add(MachineInstr.of(ADDI, to, from, new Immediate(amount)));
    }
  }

  private Physical base() {
    return register(hasPointer ? RiscVRegisters.FRAME_POINTER : "sp");
  }

  private Physical register(String name) {
    return new Physical(name, function.pointer());
  }

  /**
   * The last two operands of an instruction that uses the frame: a {@code FRAME}, and an offset.
   */
  private record Access(MachineOperand place, long offset) {
    static Optional<Access> of(MachineInstr instruction) {
      List<MachineOperand> operands = instruction.operands();
      return operands.size() >= 2
              && operands.get(operands.size() - 2) instanceof Compound base
              && base.form() == FRAME
          ? Optional.of(
              new Access(
                  base.operands().get(0), ((Immediate) operands.get(operands.size() - 1)).value()))
          : Optional.empty();
    }

    int alignment() {
      return place instanceof Slot object ? object.slot().alignment() : ALIGNMENT;
    }
  }
}
