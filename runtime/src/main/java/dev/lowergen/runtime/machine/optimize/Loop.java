package dev.lowergen.runtime.machine.optimize;

import dev.lowergen.runtime.machine.BlockSet;
import dev.lowergen.runtime.machine.ControlFlow;
import dev.lowergen.runtime.machine.MachineBlock;
import dev.lowergen.runtime.machine.MachineInstr;
import dev.lowergen.runtime.machine.MachineOperand;
import dev.lowergen.runtime.machine.MachineOperand.Edge;
import dev.lowergen.runtime.machine.MachineOperand.Virtual;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A loop with one edge into it and one back edge, in a function without critical edges.
 *
 * @param preheader the block that jumps into it
 * @param latch the block with the back edge
 */
record Loop(ControlFlow flow, BlockSet body, int header, int preheader, int latch) {
  /** The loops of this form that contain no other. */
  static List<Loop> innermost(ControlFlow flow) {
    List<Loop> found = new ArrayList<>();
    flow.loops()
        .forEach(
            (header, body) -> {
              List<Integer> from = flow.predecessors(header);
              if (from.size() == 2
                  && from.stream().allMatch(block -> flow.successors(block).size() == 1)
                  && body.stream().filter(flow.loops()::containsKey).count() == 1) {
                found.add(new Loop(flow, body, header, from.get(0), from.get(1)));
              }
            });
    return found;
  }

  MachineBlock block(int index) {
    return flow.blocks().get(index);
  }

  List<Virtual> parameters() {
    return block(header).parameters();
  }

  /** What a parameter gets from {@link #preheader} or from the {@link #latch}. */
  MachineOperand argument(int from, Virtual parameter) {
    return block(from).edges().get(0).arguments().get(parameters().indexOf(parameter));
  }

  void addParameter(Virtual parameter, MachineOperand first, MachineOperand next) {
    parameters().add(parameter);
    pass(preheader, first);
    pass(latch, next);
  }

  /** The loop's instructions, each after those that compute its operands. */
  Stream<MachineInstr> instructions() {
    return body.stream().boxed().flatMap(index -> block(index).instructions().stream());
  }

  boolean runsInEachIteration(int block) {
    return flow.dominators().dominates(block, latch);
  }

  /** The source of each edge that leaves the loop. */
  List<Integer> exits() {
    return body.stream()
        .boxed()
        .flatMap(
            from -> flow.successors(from).stream().filter(to -> !body.contains(to)).map(to -> from))
        .toList();
  }

  private void pass(int from, MachineOperand more) {
    block(from)
        .exits()
        .replaceAll(
            jump ->
                jump.mapEdges(
                    edge ->
                        new Edge(
                            edge.block(),
                            Stream.concat(edge.arguments().stream(), Stream.of(more)).toList())));
  }
}
