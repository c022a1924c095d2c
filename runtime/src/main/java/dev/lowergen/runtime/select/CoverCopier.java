package dev.lowergen.runtime.select;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.legalize.engine.ValueMap;
import dev.lowergen.runtime.util.Lists;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Copies what a {@link Cover} has chosen into a graph of its own, without recursion. */
final class CoverCopier {
  private final SelectionDAG work;
  private final ValueMap replacements;
  private final SelectionDAG selected;
  private final @Nullable SDNode[] copies;
  private final boolean[] entered;
  private final Deque<SDNode> pending = new ArrayDeque<>();

  CoverCopier(SelectionDAG work, ValueMap replacements) {
    this.work = work;
    this.replacements = replacements;
    this.selected = new SelectionDAG(work.getConventions(), work.getIdLimit());
    this.copies = new SDNode[work.getIdLimit()];
    this.entered = new boolean[work.getIdLimit()];
  }

  SelectionDAG copy() {
    for (SDNode node : work.getNodes()) {
      if (node.getOpcode() == PseudoOpcode.Argument) {
        copyWithOperands(node);
      }
    }
    selected.setRoot(
        Lists.map(
            Lists.map(work.getRoot().getOperands(), this::chosen),
            value -> copyWithOperands(value.node()).getValue(value.resNo())));
    work.getPrototype().ifPresent(selected::setPrototype);
    return selected;
  }

  private SDNode copyWithOperands(SDNode start) {
    pending.push(start);
    while (!pending.isEmpty()) {
      SDNode node = pending.element();
      if (copies[node.getId()] != null) {
        pending.pop();
      } else if (entered[node.getId()]) {
        SDValue[] operands = new SDValue[node.getNumOperands()];
        for (int i = 0; i < operands.length; i++) {
          operands[i] = copyOfOperand(node, i);
        }
        copies[node.getId()] = selected.getNodeLike(node, operands);
      } else {
        entered[node.getId()] = true;
        for (int i = node.getNumOperands() - 1; i >= 0; i--) {
          if (!GenericNodes.takesDirectly(node, i)) {
            pending.push(chosen(node.getOperand(i)).node());
          }
        }
      }
    }
    return requireNonNull(copies[start.getId()]);
  }

  private SDValue copyOfOperand(SDNode user, int index) {
    if (GenericNodes.takesDirectly(user, index)) {
      return asItIs(user.getOperand(index));
    }
    SDValue value = chosen(user.getOperand(index));
    SDNode copy = copies[value.node().getId()];
    if (copy == null) {
      throw cycleAt(user.getOperand(index));
    }
    return copy.getValue(value.resNo());
  }

  private SDValue asItIs(SDValue leaf) {
    SDValue[] operands = new SDValue[leaf.node().getNumOperands()];
    for (int i = 0; i < operands.length; i++) {
      operands[i] = asItIs(leaf.getOperand(i));
    }
    return selected.getNodeLike(leaf.node(), operands).getValue(leaf.resNo());
  }

  private SDValue chosen(SDValue original) {
    SDValue value = original;
    int steps = 0;
    for (SDValue next = replacements.find(value); next != null; next = replacements.find(value)) {
      if (++steps > copies.length) {
        throw cycleAt(original);
      }
      value = next;
    }
    return value;
  }

  private static SelectionException cycleAt(SDValue value) {
    return new SelectionException(value.node(), "its patterns lead back to it", List.of());
  }
}
