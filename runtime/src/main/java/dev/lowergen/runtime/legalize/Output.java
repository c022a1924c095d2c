package dev.lowergen.runtime.legalize;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Copies what the results need out of the working graph, finishing postponed nodes on the way. */
final class Output {
  /**
   * A node on the path from a result. It needs its replacement copied first, or else its operands.
   */
  private static final class Visit {
    final SDNode node;
    final @Nullable List<SDValue> replacement;
    final SDValue[] copied;
    int next;

    Visit(SDNode node, @Nullable List<SDValue> replacement) {
      this.node = node;
      this.replacement = replacement;
      this.copied = new SDValue[replacement != null ? replacement.size() : node.getNumOperands()];
    }

    SDValue needed() {
      return replacement != null ? replacement.get(next) : node.getOperand(next);
    }
  }

  private final SelectionDAG work;
  private final Rewriter rewriter;
  private final SelectionDAG legal;

  /** By id: the copy of each node, or the values that took its place. */
  private @Nullable SDNode[] copies = {};

  private final Map<SDNode, SDValue[]> replaced = new HashMap<>();
  private boolean[] entered = {};
  private final Deque<Visit> path = new ArrayDeque<>();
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
    SDValue copy = copiedOrEntered(value);
    while (!path.isEmpty()) {
      Visit visit = path.element();
      if (visit.next == visit.copied.length) {
        leave(path.pop());
      } else {
        SDValue done = copiedOrEntered(visit.needed());
        if (done != null) {
          visit.copied[visit.next++] = done;
        }
      }
    }
    return copy != null ? copy : requireNonNull(copiedOrEntered(value));
  }

  /** The copy of a value or, if there is none yet, null, with its node put on the path. */
  private @Nullable SDValue copiedOrEntered(SDValue value) {
    SDNode node = value.node();
    SDNode copy = node.getId() < copies.length ? copies[node.getId()] : null;
    return copy != null ? copy.getValue(value.resNo()) : replacedOrEntered(value);
  }

  private @Nullable SDValue replacedOrEntered(SDValue value) {
    SDNode node = value.node();
    if (node.getId() >= copies.length) {
      copies = Arrays.copyOf(copies, work.getIdLimit() * 9 / 8);
      entered = Arrays.copyOf(entered, copies.length);
    }
    if (!entered[node.getId()]) {
      entered[node.getId()] = true;
      path.push(new Visit(node, rewriter.finish(node)));
      return null;
    }
    SDValue[] values = replaced.get(node);
    if (values == null) {
      throw rewriter.cycleAt(node);
    }
    return values[value.resNo()];
  }

  private void leave(Visit visit) {
    SDNode node = visit.node;
    if (visit.replacement != null) {
      replaced.put(node, visit.copied);
    } else if (undoesBitcast(node, visit.copied)) {
      leftDeadNodes = true;
      replaced.put(node, new SDValue[] {visit.copied[0].getOperand(0)});
    } else {
      copies[node.getId()] = legal.getNodeLike(node, visit.copied);
    }
  }

  /** Finishing a vector in another type often meets a user that wanted just that type. */
  private static boolean undoesBitcast(SDNode node, SDValue[] operands) {
    return node.getOpcode() == ISD.BITCAST
        && operands[0].getOpcode() == ISD.BITCAST
        && operands[0].getOperand(0).getValueType().equals(node.getValueType(0));
  }
}
