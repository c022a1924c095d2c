package dev.lowergen.runtime.machine;

import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.machine.MachineOperand.Edge;
import dev.lowergen.runtime.machine.MachineOperand.Virtual;
import java.util.ArrayList;
import java.util.List;

/**
 * A basic block of a {@link MachineFunction}. Its branches and returns, the <i>exits</i>, come
 * last. It has parameters where LLVM has phis.
 */
public final class MachineBlock {
  private final String name;
  private final List<Virtual> parameters = new ArrayList<>();
  private final List<MachineInstr> instructions = new ArrayList<>();

  MachineBlock(String name) {
    this.name = name;
  }

  /** Returns its name, which is unique within the function. */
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

  /** Replaces all of its instructions. */
  public void setInstructions(List<MachineInstr> others) {
    List<MachineInstr> kept = new ArrayList<>(others);
    instructions.clear();
    instructions.addAll(kept);
  }

  /** Returns the instructions at its end that may leave it, as a view of {@link #instructions}. */
  public List<MachineInstr> exits() {
    return instructions.subList(firstExit(), instructions.size());
  }

  private int firstExit() {
    int first = instructions.size();
    while (first > 0 && instructions.get(first - 1).leaves()) {
      first--;
    }
    return first;
  }

  /** Adds an instruction just before those that leave the block. */
  public void addBeforeExits(MachineInstr instruction) {
    instructions.add(firstExit(), instruction);
  }

  /** Returns the edges that leave it. */
  public List<Edge> edges() {
    List<Edge> edges = new ArrayList<>(2);
    for (int i = firstExit(); i < instructions.size(); i++) {
      List<MachineOperand> operands = instructions.get(i).operands();
      for (int k = 0; k < operands.size(); k++) {
        if (operands.get(k) instanceof Edge edge) {
          edges.add(edge);
        }
      }
    }
    return edges;
  }

  /** Returns an edge into this block, with these values for its parameters. */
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
