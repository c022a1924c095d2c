package dev.lowergen.runtime.machine;

import dev.lowergen.runtime.machine.MachineOperand.Edge;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Splits edges, so that a pass has a place for instructions that must run on one edge alone. */
public final class EdgeSplitter {
  private EdgeSplitter() {}

  /**
   * Puts a new block, which only jumps, on each edge of a conditional branch that has arguments or
   * leads to a block with other predecessors. Afterwards only a block with one successor, or an
   * indirect branch, passes arguments.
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
