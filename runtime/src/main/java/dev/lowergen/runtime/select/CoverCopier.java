package dev.lowergen.runtime.select;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Copies what a {@link Cover} has chosen into a graph of its own, without recursion. */
final class CoverCopier {
  private final SelectionDAG work;
  private final Map<SDValue, SDValue> replacements;
  private final SelectionDAG selected;
  private final @Nullable SDNode[] copies;
  private final BitSet entered = new BitSet();

  CoverCopier(SelectionDAG work, Map<SDValue, SDValue> replacements) {
    this.work = work;
    this.replacements = replacements;
    this.selected = new SelectionDAG(work.getConventions());
    this.copies = new SDNode[work.getIdLimit()];
  }

  SelectionDAG copy() {
    work.getNodes().stream()
        .filter(node -> node.getOpcode() == PseudoOpcode.Argument)
        .forEach(this::copyWithOperands);
    selected.setRoot(
        work.getRoot().getOperands().stream()
            .map(this::chosen)
            .map(value -> copyWithOperands(value.node()).getValue(value.resNo()))
            .toList());
    work.getPrototype().ifPresent(selected::setPrototype);
    return selected;
  }

  private SDNode copyWithOperands(SDNode start) {
    Deque<SDNode> pending = new ArrayDeque<>(List.of(start));
    while (!pending.isEmpty()) {
      SDNode node = pending.element();
      if (copies[node.getId()] != null) {
        pending.pop();
      } else if (entered.get(node.getId())) {
        SDValue[] operands = new SDValue[node.getNumOperands()];
        Arrays.setAll(operands, i -> copyOfOperand(node, i));
        copies[node.getId()] = selected.getNodeLike(node, operands);
      } else {
        entered.set(node.getId());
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
    return selected
        .getNodeLike(
            leaf.node(),
            leaf.node().getOperands().stream().map(this::asItIs).toArray(SDValue[]::new))
        .getValue(leaf.resNo());
  }

  private SDValue chosen(SDValue original) {
    SDValue value = original;
    for (int steps = 0; replacements.containsKey(value); steps++) {
      if (steps > replacements.size()) {
        throw cycleAt(original);
      }
      value = requireNonNull(replacements.get(value));
    }
    return value;
  }

  private static SelectionException cycleAt(SDValue value) {
    return new SelectionException(value.node(), "its patterns lead back to it", List.of());
  }
}
