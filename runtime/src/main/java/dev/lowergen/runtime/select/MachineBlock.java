package dev.lowergen.runtime.select;

import static java.util.stream.Collectors.joining;

import java.util.List;

/**
 * A block of instructions in their order. Those that leave it come last.
 *
 * @param name that of the block in the function that was selected
 * @param parameters the registers that each edge into it writes
 * @param instructions at least one
 */
public record MachineBlock(
    String name, List<MachineOperand.Register> parameters, List<MachineInstr> instructions) {
  @Override
  public String toString() {
    return new MachineOperand.Edge(name, List.copyOf(parameters))
        + ":\n"
        + instructions.stream().map(each -> "  " + each + "\n").collect(joining());
  }
}
