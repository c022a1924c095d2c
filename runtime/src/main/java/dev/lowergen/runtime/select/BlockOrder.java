package dev.lowergen.runtime.select;

import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.function.Block;
import dev.lowergen.runtime.rewrite.Instruction;
import dev.lowergen.runtime.rewrite.Rewriting;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;

/**
 * Orders the nodes of a selected block. They keep the order of their lines in the user's program,
 * which seldom has many values live at once. What reads at most one register waits for its first
 * user, since that can only shorten the time for which a register is needed.
 */
final class BlockOrder {
  private final List<SDNode> order;
  private final Deque<SDNode> pending = new ArrayDeque<>();

  // These are by id.
  private final boolean[] entered;
  private final boolean[] placed;

  /** Whether it is an instruction that reads no register. */
  private final boolean[] isCheap;

  /** Whether it may leave the block, or waits for one that may. */
  private final boolean[] afterExit;

  private BlockOrder(int idLimit) {
    order = new ArrayList<>(idLimit);
    entered = new boolean[idLimit];
    placed = new boolean[idLimit];
    isCheap = new boolean[idLimit];
    afterExit = new boolean[idLimit];
  }

  static List<SDNode> of(SelectionDAG graph) {
    return new BlockOrder(graph.getIdLimit()).run(graph);
  }

  private List<SDNode> run(SelectionDAG graph) {
    List<SDNode> nodes = graph.getLiveNodes();
    List<SDNode> exits = new ArrayList<>();
    List<SDNode> urgent = new ArrayList<>();
    for (SDNode node : nodes) {
      classify(node);
      if (node.getOpcode() == PseudoOpcode.Argument) {
        place(node);
      } else if (leaves(node)) {
        afterExit[node.getId()] = true;
        exits.add(node);
      } else if (!afterExit[node.getId()] && node.getLocation().isPresent() && isUrgent(node)) {
        urgent.add(node);
      }
    }
    urgent.sort(Comparator.comparingInt(node -> node.getLocation().orElseThrow().line()));
    urgent.forEach(this::place);
    // All that any way out needs is done before the first is tried, and its own operands last.
    placeEarlyOperands(graph.getRoot());
    for (SDNode last : nodes) {
      if (afterExit[last.getId()]) {
        placeEarlyOperands(last);
      }
    }
    exits.forEach(this::place);
    place(graph.getRoot());
    return order;
  }

  private void classify(SDNode node) {
    isCheap[node.getId()] = node.getOpcode() instanceof Instruction;
    for (int i = 0; i < node.getNumOperands(); i++) {
      isCheap[node.getId()] = isCheap[node.getId()] && GenericNodes.takesDirectly(node, i);
      afterExit[node.getId()] |= afterExit[node.getOperand(i).node().getId()];
    }
  }

  private static boolean leaves(SDNode node) {
    if (!(node.getOpcode() instanceof Instruction)) {
      return Block.leaves(node);
    }
    for (int i = 0; i < node.getNumOperands(); i++) {
      if (node.getOperand(i).getOpcode() == ISD.BasicBlock) {
        return true;
      }
    }
    return false;
  }

  private void placeEarlyOperands(SDNode user) {
    for (int i = 0; i < user.getNumOperands(); i++) {
      SDNode operand = user.getOperand(i).node();
      if (!afterExit[operand.getId()]) {
        place(operand);
      }
    }
  }

  private void place(SDNode start) {
    push(start);
    while (!pending.isEmpty()) {
      SDNode node = pending.element();
      if (!entered[node.getId()]) {
        entered[node.getId()] = true;
        // The chain comes first, then what takes work, and last what only makes a constant.
        for (int i = 0; i < node.getNumOperands(); i++) {
          if (isCheap(node, i)) {
            push(node.getOperand(i).node());
          }
        }
        for (int i = node.getNumOperands() - 1; i >= 0; i--) {
          if (!isCheap(node, i)) {
            push(node.getOperand(i).node());
          }
        }
      } else if (!placed[pending.pop().getId()]) {
        placed[node.getId()] = true;
        order.add(node);
      }
    }
  }

  private void push(SDNode node) {
    if (!placed[node.getId()]) {
      pending.push(node);
    }
  }

  private boolean isUrgent(SDNode node) {
    if (!(node.getOpcode() instanceof Instruction instruction) || instruction.isOperand()) {
      return node.getOpcode() == FunctionOpcode.CALL;
    }
    int registers = 0;
    for (int i = 0; i < node.getNumOperands(); i++) {
      registers += GenericNodes.takesDirectly(node, i) || isCheap(node, i) ? 0 : 1;
    }
    return registers > 1 || Rewriting.takesChain(node);
  }

  private boolean isCheap(SDNode user, int operand) {
    return isCheap[user.getOperand(operand).node().getId()];
  }
}
