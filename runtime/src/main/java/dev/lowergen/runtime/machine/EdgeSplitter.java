package dev.lowergen.runtime.machine;

import dev.lowergen.runtime.machine.MachineOperand.Edge;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Makes room for instructions that run on one edge alone. */
public final class EdgeSplitter {
  private EdgeSplitter() {}

  /**
   * Gives a block of its own, which only jumps, to each edge of a direct branch that has arguments
   * or leads where other edges do. Afterwards only a block with one way out, or an indirect branch,
   * passes arguments.
   */
  public static void splitCriticalEdges(MachineFunction function, MachineTarget target) {
    Map<String, Integer> entering = new HashMap<>();
    List<MachineBlock> blocks = function.blocks();
    blocks.forEach(
        block -> block.edges().forEach(edge -> entering.merge(edge.block(), 1, Integer::sum)));
    UnaryOperator<Edge> split =
        edge -> {
          if (edge.arguments().isEmpty() && entering.getOrDefault(edge.block(), 0) == 1) {
            return edge;
          }
          MachineBlock between = function.newBlock("to." + edge.block());
          between.instructions().add(MachineInstr.effect(target.jump(), edge));
          return between.with(List.of());
        };
    for (MachineBlock block : blocks) {
      if (block.edges().size() > 1) {
        block.exits().replaceAll(exit -> exit.isIndirectBranch() ? exit : exit.mapEdges(split));
      }
    }
  }
}
