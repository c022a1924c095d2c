package dev.lowergen.runtime.machine;

import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.machine.MachineOperand.Edge;
import dev.lowergen.runtime.machine.MachineOperand.Virtual;
import java.util.ArrayList;
import java.util.List;

/** A block of instructions in their order. Those that leave it come last. */
public final class MachineBlock {
  private final String name;
  private final List<Virtual> parameters = new ArrayList<>();
  private final List<MachineInstr> instructions = new ArrayList<>();

  MachineBlock(String name) {
    this.name = name;
  }

  /** Returns the name that tells it from the function's other blocks. */
  public String name() {
    return name;
  }

  /** Returns the registers that each edge into it writes, as a list that you may change. */
  public List<Virtual> parameters() {
    return parameters;
  }

  /** Returns its instructions, as a list that you may change. */
  public List<MachineInstr> instructions() {
    return instructions;
  }

  /** Puts other instructions in place of all that it has. */
  public void setInstructions(List<MachineInstr> others) {
    List<MachineInstr> kept = List.copyOf(others);
    instructions.clear();
    instructions.addAll(kept);
  }

  /** Returns the instructions at its end that may leave it, as a view of {@link #instructions}. */
  public List<MachineInstr> exits() {
    int first = instructions.size();
    while (first > 0 && instructions.get(first - 1).leaves()) {
      first--;
    }
    return instructions.subList(first, instructions.size());
  }

  /** Adds an instruction just before those that leave the block. */
  public void addBeforeExits(MachineInstr instruction) {
    exits().add(0, instruction);
  }

  /** Returns the edges that leave it. */
  public List<Edge> edges() {
    List<Edge> edges = new ArrayList<>();
    exits().forEach(exit -> edges.addAll(exit.edges()));
    return edges;
  }

  /** Returns an edge into it. */
  public Edge with(List<? extends MachineOperand> arguments) {
    return new Edge(name, List.copyOf(arguments));
  }

  @Override
  public String toString() {
    return with(parameters)
        + ":\n"
        + instructions.stream().map(each -> "  " + each + "\n").collect(joining());
  }
}
