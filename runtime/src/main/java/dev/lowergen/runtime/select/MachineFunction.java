package dev.lowergen.runtime.select;

import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.function.Function;
import java.util.List;

/**
 * A function as lists of instructions on virtual registers, ready for a register allocator.
 *
 * @param name its symbol
 * @param isExported whether other programs can name it
 * @param type where its arguments and results travel
 * @param frame its stack objects
 * @param blocks the entry first
 * @param registerCount how many virtual registers it has
 */
public record MachineFunction(
    String name,
    boolean isExported,
    FunctionType type,
    List<Attribute.Slot> frame,
    List<MachineBlock> blocks,
    int registerCount) {
  /** Orders the instructions of a function that a {@link Selector} has given. */
  public static MachineFunction of(Function selected) {
    VirtualRegisters registers = new VirtualRegisters();
    List<MachineBlock> blocks =
        selected.blocks().stream().map(block -> new BlockEmitter(block, registers).emit()).toList();
    return new MachineFunction(
        selected.name(),
        selected.isExported(),
        selected.type(),
        selected.frame(),
        blocks,
        registers.count());
  }

  @Override
  public String toString() {
    return "function "
        + new Attribute.Symbol(name)
        + type
        + "\n"
        + blocks.stream().map(MachineBlock::toString).collect(joining());
  }
}
