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
 * One instruction of a {@link MachineBlock}. Its opcode is an {@link Instruction}, or one of these:
 *
 * <ul>
 *   <li>{@code Argument} gives the part of an argument that its attribute names. These come first.
 *   <li>{@code CALL} takes an address, and then a value for each piece in its attribute's type.
 *   <li>{@code RETURN} takes one for each piece of the function's results.
 *   <li>{@code UNREACHABLE} ends a block.
 *   <li>{@code FREEZE} is a {@linkplain #copy copy}.
 * </ul>
 *
 * @param opcode what it does
 * @param results the registers that it writes
 * @param operands those that the spec names; an indirect branch has its edges after them
 * @param attribute that of its node, such as the access that it makes
 * @param hasEffect whether it keeps its order with others that have, as accesses and branches do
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

  /** Returns an instruction that reads all its operands, and then writes each to its register. */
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

  /** Returns it with other results and operands. */
  public MachineInstr with(List<? extends Register> written, List<? extends MachineOperand> read) {
    return new MachineInstr(
        opcode, List.copyOf(written), List.copyOf(read), attribute, hasEffect, location);
  }

  /** Returns it with something in place of each virtual register that it reads. */
  public MachineInstr mapReads(Function<Virtual, MachineOperand> change) {
    return withOperands(Operands.mapRegisters(operands, change));
  }

  /** Returns it with each edge changed. */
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
   * Returns the text of one of the spec's instructions, with each result and operand spelled. An
   * {@code operand} of the spec is written out in turn. {@code $$} is a dollar.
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
