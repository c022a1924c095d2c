package dev.lowergen.runtime.legalize;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Copies what the results need out of the working graph, finishing postponed nodes on the way. */
final class Output {
  /** A node on the path from a result, and the values that must be copied before it. */
  private static final class Visit {
    final SDNode node;
    final List<SDValue> needs;
    final boolean replaced;
    int next;

    Visit(SDNode node, @Nullable List<SDValue> replacement) {
      this.node = node;
      this.needs = replacement != null ? replacement : node.getOperands();
      this.replaced = replacement != null;
    }
  }

  private static final SDValue[] ON_PATH = {};

  private final SelectionDAG work;
  private final Rewriter rewriter;
  private final SelectionDAG legal;

  private final List<SDValue @Nullable []> copies = new ArrayList<>();
  private boolean leftDeadNodes;

  Output(SelectionDAG work, Rewriter rewriter) {
    this.work = work;
    this.rewriter = rewriter;
    this.legal = new SelectionDAG(work.getConventions());
  }

  SelectionDAG copy(List<SDValue> arguments, List<SDValue> results) {
    arguments.forEach(this::copy);
    legal.setRoot(results.stream().map(this::copy).toList());
    if (leftDeadNodes) {
      legal.removeDeadNodes();
    }
    return legal;
  }

  private SDValue copy(SDValue value) {
    Deque<Visit> path = new ArrayDeque<>();
    enter(value.node(), path);
    while (!path.isEmpty()) {
      Visit visit = path.element();
      if (visit.next < visit.needs.size()) {
        enter(visit.needs.get(visit.next++).node(), path);
      } else {
        SDValue[] inputs = new SDValue[visit.needs.size()];
        Arrays.setAll(inputs, i -> copied(visit.needs.get(i)));
        copies.set(path.pop().node.getId(), visit.replaced ? inputs : build(visit.node, inputs));
      }
    }
    return copied(value);
  }

  private void enter(SDNode node, Deque<Visit> path) {
    while (copies.size() < work.getIdLimit()) {
      copies.add(null);
    }
    SDValue[] copy = copies.get(node.getId());
    if (copy == ON_PATH) {
      throw rewriter.cycleAt(node);
    } else if (copy == null) {
      copies.set(node.getId(), ON_PATH);
      path.push(new Visit(node, rewriter.finish(node)));
    }
  }

  private SDValue[] build(SDNode node, SDValue[] operands) {
    // Finishing a vector in another type often meets a user that wanted just that type.
    if (node.getOpcode() == ISD.BITCAST
        && operands[0].getOpcode() == ISD.BITCAST
        && operands[0].getOperand(0).getValueType().equals(node.getValueType(0))) {
      leftDeadNodes = true;
      return new SDValue[] {operands[0].getOperand(0)};
    }
    return legal
        .getNode(node.getOpcode(), node.getValueTypes(), List.of(operands), node.getAttribute())
        .getValues()
        .toArray(SDValue[]::new);
  }

  private SDValue copied(SDValue value) {
    return requireNonNull(copies.get(value.node().getId()))[value.resNo()];
  }
}
