package dev.lowergen.runtime.machine;

import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SourceLocation;
import dev.lowergen.runtime.machine.MachineOperand.Compound;
import dev.lowergen.runtime.machine.MachineOperand.Edge;
import dev.lowergen.runtime.machine.MachineOperand.Register;
import dev.lowergen.runtime.machine.MachineOperand.Undefined;
import dev.lowergen.runtime.machine.MachineOperand.Virtual;
import dev.lowergen.runtime.rewrite.Instruction;
import dev.lowergen.runtime.util.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * One instruction of a {@link MachineBlock}. It is immutable, so a pass replaces it in the block's
 * list. Its opcode is an {@link Instruction} from the spec, or one of these:
 *
 * <ul>
 *   <li>{@code Argument} gives the part of an argument that its attribute names. These come first
 *       in the entry block.
 *   <li>{@code CALL} takes an address, and then a value for each piece in its attribute's type.
 *   <li>{@code RETURN} takes a value for each piece of the function's results.
 *   <li>{@code UNREACHABLE} ends a block.
 *   <li>{@code FREEZE} is a {@linkplain #copy copy}.
 * </ul>
 *
 * @param opcode what it does
 * @param results the registers that it writes
 * @param operands in the order in which the spec declares them. An indirect branch has its edges
 *     after them
 * @param attribute that of the node which it was selected from, such as a description of its memory
 *     access
 * @param hasEffect whether it must keep its order with other such instructions, as accesses, calls
 *     and branches must
 * @param location its place in the user's program
 */
public record MachineInstr(
    Opcode opcode,
    List<Register> results,
    List<MachineOperand> operands,
    Attribute attribute,
    boolean hasEffect,
    Optional<SourceLocation> location) {

  /** Returns an instruction that only computes a result. */
  public static MachineInstr of(Instruction opcode, Register result, MachineOperand... operands) {
    return new MachineInstr(
        opcode, List.of(result), List.of(operands), Attribute.NONE, false, Optional.empty());
  }

  /** Returns an instruction that has an effect and no result. */
  public static MachineInstr effect(Opcode opcode, MachineOperand... operands) {
    return new MachineInstr(
        opcode, List.of(), List.of(operands), Attribute.NONE, true, Optional.empty());
  }

  /**
   * Returns a parallel copy, which reads all its operands before it writes each to its register.
   */
  public static MachineInstr copy(
      List<? extends Register> to, List<? extends MachineOperand> from) {
    return new MachineInstr(
        ISD.FREEZE, List.copyOf(to), List.copyOf(from), Attribute.NONE, false, Optional.empty());
  }

  /** Returns whether it is a {@link #copy}. */
  public boolean isCopy() {
    return opcode == ISD.FREEZE;
  }

  /** Returns whether it is a call. */
  public boolean isCall() {
    return opcode == FunctionOpcode.CALL;
  }

  /** Returns whether it is one of the spec's, and its results follow from its operands alone. */
  public boolean isPure() {
    return !hasEffect && opcode instanceof Instruction && !has(operands, Undefined.class);
  }

  /** Returns whether it can leave its block. */
  public boolean leaves() {
    return opcode == FunctionOpcode.RETURN
        || opcode == FunctionOpcode.UNREACHABLE
        || (hasEffect && has(operands, Edge.class));
  }

  /** Returns whether it branches to an address, so that its edges only say where that may be. */
  public boolean isIndirectBranch() {
    return opcode instanceof Instruction own && operands.size() > own.operands().size();
  }

  /** Returns the edges among its operands. */
  public List<Edge> edges() {
    return Lists.only(operands, Edge.class);
  }

  /** Returns the virtual registers that it reads, with those inside its operands. */
  public List<Virtual> reads() {
    List<Virtual> found = new ArrayList<>(operands.size());
    Operands.addRegisters(operands, found);
    return found;
  }

  /** Returns the virtual registers among its results. */
  public List<Virtual> writes() {
    return Lists.only(results, Virtual.class);
  }

  /** Returns the same instruction with other results and operands. */
  public MachineInstr with(List<? extends Register> written, List<? extends MachineOperand> read) {
    return new MachineInstr(
        opcode, List.copyOf(written), List.copyOf(read), attribute, hasEffect, location);
  }

  /**
   * Returns the same instruction with each virtual register that it reads replaced by what {@code
   * change} returns.
   */
  public MachineInstr mapReads(Function<Virtual, MachineOperand> change) {
    return withOperands(Operands.mapRegisters(operands, change));
  }

  /** Returns the same instruction with each edge replaced by what {@code change} returns. */
  public MachineInstr mapEdges(UnaryOperator<Edge> change) {
    return withOperands(
        Lists.replace(
            operands, operand -> operand instanceof Edge edge ? change.apply(edge) : operand));
  }

  @SuppressWarnings("ReferenceEquality") // Most changes leave most instructions as they are.
  private MachineInstr withOperands(List<MachineOperand> read) {
    return read == operands ? this : with(results, read);
  }

  /**
   * Returns the assembly text that the spec gives for this instruction, with each {@code $name}
   * replaced by what {@code spelling} returns for that result or operand. A {@link Compound}
   * operand is expanded by its own text, and {@code $$} is a dollar. The backend must print calls,
   * returns and the other generic opcodes itself.
   */
  public String text(Function<MachineOperand, String> spelling) {
    return fill((Instruction) opcode, results, operands, spelling);
  }

  static String fill(
      Instruction instruction,
      List<? extends MachineOperand> results,
      List<MachineOperand> operands,
      Function<MachineOperand, String> spelling) {
    return instruction.fill(
        name -> {
          MachineOperand named = find(name, instruction, results, operands);
          return named instanceof Compound inner
              ? fill(inner.form(), List.of(), inner.operands(), spelling)
              : spelling.apply(named);
        });
  }

  private static MachineOperand find(
      String name,
      Instruction instruction,
      List<? extends MachineOperand> results,
      List<MachineOperand> operands) {
    for (int i = 0; i < instruction.operands().size(); i++) {
      if (instruction.operands().get(i).name().equals(name)) {
        return operands.get(i);
      }
    }
    for (int i = 0; i < results.size(); i++) {
      if (Instruction.resultName(i).equals(name)) {
        return results.get(i);
      }
    }
    throw new IllegalStateException(instruction + " has no operand or result $" + name);
  }

  private static boolean has(List<MachineOperand> operands, Class<? extends MachineOperand> kind) {
    for (int i = 0; i < operands.size(); i++) {
      MachineOperand operand = operands.get(i);
      if (operand.getClass() == kind
          || (operand instanceof Compound inner && has(inner.operands(), kind))) {
        return true;
      }
    }
    return false;
  }

  @Override
  public String toString() {
    if (opcode instanceof Instruction) {
      return text(Object::toString).replace("\n", "; ");
    }
    String written = results.stream().map(Object::toString).collect(joining(", "));
    String what =
        attribute instanceof Attribute.Input input
            ? "argument " + input.index() + "." + input.part()
            : isCopy() ? "copy" : opcode.toString();
    return ((results.isEmpty() ? "" : written + " = ")
            + what
            + " "
            + operands.stream().map(Object::toString).collect(joining(", ")))
        .strip();
  }
}
