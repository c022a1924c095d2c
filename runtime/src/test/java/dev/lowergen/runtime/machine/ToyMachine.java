package dev.lowergen.runtime.machine;

import static dev.lowergen.runtime.MVT.i32;
import static dev.lowergen.runtime.rewrite.Instruction.Kind.BLOCK;
import static dev.lowergen.runtime.rewrite.Instruction.Kind.IMMEDIATE;
import static dev.lowergen.runtime.rewrite.Instruction.Kind.REGISTER;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LibcallSignature;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.machine.MachineOperand.Immediate;
import dev.lowergen.runtime.machine.MachineOperand.Register;
import dev.lowergen.runtime.machine.MachineOperand.Slot;
import dev.lowergen.runtime.machine.MachineOperand.Virtual;
import dev.lowergen.runtime.machine.allocate.RegisterFile;
import dev.lowergen.runtime.rewrite.Instruction;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/**
 * A machine with so few registers that most functions spill. Calls take two arguments in registers
 * and one on the stack, and give two results.
 */
record ToyMachine(List<String> general) implements MachineTarget, RegisterFile, LinearInstructions {
  static final Instruction LI = declare("li $dst, $a", IMMEDIATE);
  static final Instruction WIDE = declare("wide $dst, $a\nwide", IMMEDIATE);
  static final Instruction MIX = declare("mix $dst, $a, $b", REGISTER, REGISTER);

  /** Like {@link #MIX}, but spoils its result before it reads. */
  static final Instruction EARLY = declare("early $dst\nmix $dst, $a, $b", REGISTER, REGISTER);

  static final Instruction DIVIDE = declare("divide $dst, $a, $b", REGISTER, REGISTER);
  static final Instruction MOVE = declare("move $dst, $a", REGISTER);
  static final Instruction LOAD = declare("load $dst, $a", REGISTER);
  static final Instruction STORE = declare("store $a, $b", REGISTER, REGISTER);
  static final Instruction PRINT = declare("print $a", REGISTER);
  static final Instruction CHOOSE =
      declare("choose $dst, $a, $b, $c", REGISTER, REGISTER, REGISTER);
  static final Instruction JUMP = declare("jump $a", BLOCK);
  static final Instruction IF_ODD = declare("odd $a, $b", REGISTER, BLOCK);
  static final Instruction IF_EVEN = declare("even $a, $b", REGISTER, BLOCK);
  static final Instruction ADD = declare("add $dst, $a, $b", REGISTER, REGISTER);
  static final Instruction STEP = declare("step $dst, $a, $b", REGISTER, IMMEDIATE);
  static final Instruction SCALE = declare("scale $dst, $a, $b", REGISTER, IMMEDIATE);

  /** Counts as an access, and only prints its address. */
  static final Instruction TOUCH = declare("touch $a", REGISTER);

  static final Instruction IF_SAME = declare("same $a, $b, $c", REGISTER, REGISTER, BLOCK);
  static final Instruction DISPATCH = declare("dispatch $a", REGISTER);

  static final ToyMachine SMALL = new ToyMachine(List.of("a0", "a1", "s0"));
  static final ToyMachine LARGE =
      new ToyMachine(List.of("t0", "t1", "t2", "a1", "a0", "s0", "s1", "s2"));

  static final FunctionType FUNCTION =
      new FunctionType(
          List.of(in("a0"), in("a1")), List.of(in("a0"), in("a1")), OptionalInt.empty());
  static final FunctionType CALLEE =
      new FunctionType(
          List.of(in("a0"), in("a1"), in(null)), FUNCTION.results(), OptionalInt.empty());

  private static FunctionType.Parameter in(String register) {
    return new FunctionType.Parameter(
        i32,
        LibcallSignature.Extension.NONE,
        List.of(new FunctionType.Piece(i32, Optional.ofNullable(register), 0)),
        false);
  }

  private static Instruction declare(String text, Instruction.Kind... kinds) {
    return new Instruction(
        text.substring(0, text.indexOf(' ')),
        false,
        text,
        IntStream.range(0, kinds.length)
            .mapToObj(i -> new Instruction.Operand("abc".substring(i, i + 1), kinds[i]))
            .toArray(Instruction.Operand[]::new));
  }

  @Override
  public Instruction jump() {
    return JUMP;
  }

  @Override
  public Optional<MachineInstr> inverse(MachineInstr branch) {
    return branch.opcode() == IF_SAME
        ? Optional.empty()
        : Optional.of(
            MachineInstr.effect(
                branch.opcode() == IF_ODD ? IF_EVEN : IF_ODD,
                branch.operands().toArray(MachineOperand[]::new)));
  }

  @Override
  public Optional<Instruction> branchFor(Instruction choice) {
    return choice == CHOOSE ? Optional.of(IF_ODD) : Optional.empty();
  }

  @Override
  public boolean mayTrap(Instruction instruction) {
    return instruction == DIVIDE;
  }

  @Override
  public int length(MachineInstr instruction) {
    return (int) ((Instruction) instruction.opcode()).text().lines().count();
  }

  @Override
  public MachineInstr move(EVT type, Register to, MachineOperand from) {
    return MachineInstr.of(MOVE, to, from);
  }

  @Override
  public MachineInstr load(EVT type, Register to, Slot from) {
    return MachineInstr.of(LOAD, to, from);
  }

  @Override
  public MachineInstr store(EVT type, MachineOperand from, MachineOperand to) {
    return MachineInstr.effect(STORE, from, to);
  }

  @Override
  public List<String> allocatable(EVT type) {
    return general;
  }

  @Override
  public boolean isCalleeSaved(String register) {
    return register.startsWith("s");
  }

  @Override
  public String scratch(EVT type) {
    return "x";
  }

  @Override
  public String callee() {
    return "t0";
  }

  @Override
  public Optional<LinearInstructions> linearInstructions() {
    return Optional.of(this);
  }

  @Override
  public OptionalLong slope(MachineInstr instruction, int operand) {
    if (instruction.opcode() == SCALE) {
      return OptionalLong.of(((Immediate) instruction.operands().get(1)).value());
    }
    return instruction.opcode() == ADD || instruction.opcode() == STEP
        ? OptionalLong.of(1)
        : OptionalLong.empty();
  }

  @Override
  public OptionalLong addend(MachineInstr instruction) {
    return instruction.opcode() == STEP
        ? OptionalLong.of(((Immediate) instruction.operands().get(1)).value())
        : OptionalLong.empty();
  }

  @Override
  public Optional<MachineInstr> add(Virtual to, Virtual from, long addend) {
    return Optional.of(MachineInstr.of(STEP, to, from, new Immediate(addend)))
        .filter(step -> Math.abs(addend) < 50);
  }

  @Override
  public Optional<MachineOperand> unchangedOperand(MachineInstr instruction) {
    return addend(instruction).equals(OptionalLong.of(0))
        ? Optional.of(instruction.operands().get(0))
        : Optional.empty();
  }

  @Override
  public Test testOf(MachineInstr branch) {
    return branch.opcode() == IF_SAME ? Test.EQUAL : Test.OTHER;
  }

  @Override
  public boolean accessesAt(MachineInstr instruction, Virtual address) {
    return instruction.opcode() == TOUCH && instruction.operands().contains(address);
  }
}
