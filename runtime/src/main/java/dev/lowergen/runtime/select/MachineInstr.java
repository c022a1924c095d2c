package dev.lowergen.runtime.select;

import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SourceLocation;
import dev.lowergen.runtime.rewrite.Instruction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An instruction on virtual registers. Its opcode is an {@link Instruction}, or one of these:
 *
 * <ul>
 *   <li>{@code Argument} gives the part of an argument that its attribute names. These come first.
 *   <li>{@code CALL} takes an address, and then a value for each piece in its attribute's type.
 *   <li>{@code RETURN} takes one for each piece of the function's results.
 *   <li>{@code UNREACHABLE} ends a block.
 *   <li>{@code FREEZE} copies its operand.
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
    List<MachineOperand.Register> results,
    List<MachineOperand> operands,
    Attribute attribute,
    boolean hasEffect,
    Optional<SourceLocation> location) {
  private static final Pattern NAME = Pattern.compile("\\$(\\w+|\\$)");

  /** Returns an instruction's text with each result and operand spelled. {@code $$} is a dollar. */
  public static String fill(
      Instruction instruction,
      List<? extends MachineOperand> results,
      List<? extends MachineOperand> operands,
      Function<MachineOperand, String> spelling) {
    Map<String, MachineOperand> named = new HashMap<>();
    for (int i = 0; i < results.size(); i++) {
      named.put(i == 0 ? "dst" : "dst" + i, results.get(i));
    }
    for (int i = 0; i < instruction.operands().size(); i++) {
      named.put(instruction.operands().get(i).name(), operands.get(i));
    }
    return NAME.matcher(instruction.text())
        .replaceAll(
            name ->
                Matcher.quoteReplacement(
                    name.group(1).equals("$") ? "$" : spelling.apply(named.get(name.group(1)))));
  }

  @Override
  public String toString() {
    if (opcode instanceof Instruction instruction) {
      return fill(instruction, results, operands, Object::toString);
    }
    String written = results.stream().map(Object::toString).collect(joining(", "));
    String what =
        attribute instanceof Attribute.Input input
            ? "argument " + input.index() + "." + input.part()
            : opcode == ISD.FREEZE ? "copy" : opcode.toString();
    return ((results.isEmpty() ? "" : written + " = ")
            + what
            + " "
            + operands.stream().map(Object::toString).collect(joining(", ")))
        .strip();
  }
}
