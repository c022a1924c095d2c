package dev.lowergen.runtime.select;

import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.function.Block;
import dev.lowergen.runtime.rewrite.Instruction;
import dev.lowergen.runtime.rewrite.Rewriting;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Orders the nodes of a selected block. They keep the order of their lines in the user's program,
 * which seldom has many values live at once. What reads at most one register waits for its first
 * user, since that can only shorten the time for which a register is needed.
 */
final class BlockOrder {
  private final List<SDNode> order = new ArrayList<>();
  private final BitSet entered = new BitSet();
  private final BitSet placed = new BitSet();

  private BlockOrder() {}

  static List<SDNode> of(SelectionDAG graph) {
    List<SDNode> nodes = graph.getLiveNodes();
    List<SDNode> exits = new ArrayList<>();
    BitSet afterExit = new BitSet();
    for (SDNode node : nodes) {
      if (leaves(node)) {
        exits.add(node);
      }
      afterExit.set(
          node.getId(),
          leaves(node)
              || node.getOperands().stream()
                  .anyMatch(operand -> afterExit.get(operand.node().getId())));
    }
    BlockOrder block = new BlockOrder();
    nodes.stream().filter(node -> node.getOpcode() == PseudoOpcode.Argument).forEach(block::place);
    nodes.stream()
        .filter(
            node ->
                !afterExit.get(node.getId()) && node.getLocation().isPresent() && isUrgent(node))
        .sorted(Comparator.comparingInt(node -> node.getLocation().orElseThrow().line()))
        .forEach(block::place);
    // All that any way out needs is done before the first is tried, and its own operands last.
    for (SDValue chain : graph.getRoot().getOperands()) {
      if (!afterExit.get(chain.node().getId())) {
        block.place(chain.node());
      }
    }
    for (SDNode last : nodes) {
      if (afterExit.get(last.getId())) {
        last.getOperands().stream()
            .map(SDValue::node)
            .filter(operand -> !afterExit.get(operand.getId()))
            .forEach(block::place);
      }
    }
    exits.forEach(block::place);
    block.place(graph.getRoot());
    return block.order;
  }

  private static boolean leaves(SDNode node) {
    return Block.leaves(node)
        || (node.getOpcode() instanceof Instruction
            && node.getOperands().stream()
                .anyMatch(operand -> operand.getOpcode() == ISD.BasicBlock));
  }

  private void place(SDNode start) {
    Deque<SDNode> pending = new ArrayDeque<>(List.of(start));
    while (!pending.isEmpty()) {
      SDNode node = pending.element();
      if (!entered.get(node.getId())) {
        entered.set(node.getId());
        // The chain comes first, then what takes work, and last what only makes a constant.
        node.getOperands().stream()
            .map(SDValue::node)
            .filter(BlockOrder::isCheap)
            .forEach(pending::push);
        for (int i = node.getNumOperands() - 1; i >= 0; i--) {
          if (!isCheap(node.getOperand(i).node())) {
            pending.push(node.getOperand(i).node());
          }
        }
      } else if (!placed.get(pending.pop().getId())) {
        placed.set(node.getId());
        order.add(node);
      }
    }
  }

  private static boolean isUrgent(SDNode node) {
    return node.getOpcode() == FunctionOpcode.CALL
        || (node.getOpcode() instanceof Instruction instruction
            && !instruction.isOperand()
            && (Rewriting.takesChain(node)
                || IntStream.range(0, node.getNumOperands())
                        .filter(
                            i ->
                                !GenericNodes.takesDirectly(node, i)
                                    && !isCheap(node.getOperand(i).node()))
                        .count()
                    > 1));
  }

  private static boolean isCheap(SDNode node) {
    return node.getOpcode() instanceof Instruction
        && IntStream.range(0, node.getNumOperands())
            .allMatch(i -> GenericNodes.takesDirectly(node, i));
  }
}
