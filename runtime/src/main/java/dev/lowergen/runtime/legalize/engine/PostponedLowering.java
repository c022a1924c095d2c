package dev.lowergen.runtime.legalize.engine;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers the postponed nodes that a value turns out to need, and rebuilds their users. */
final class PostponedLowering {
  /** A node on the path from a result. It needs its replacement first, or else its operands. */
  private static final class Visit {
    final SDNode node;
    final @Nullable List<SDValue> replacement;
    final SDValue[] finished;
    int next;
    boolean isChanged;

    Visit(SDNode node, @Nullable List<SDValue> replacement) {
      this.node = node;
      this.replacement = replacement;
      this.finished = new SDValue[replacement != null ? replacement.size() : node.getNumOperands()];
    }

    SDValue needed() {
      return replacement != null ? replacement.get(next) : node.getOperand(next);
    }
  }

  private final SelectionDAG work;
  private final Rewriter rewriter;
  private final Deque<Visit> path = new ArrayDeque<>();
  private final BitSet entered = new BitSet();
  private final ValueMap finished;

  PostponedLowering(SelectionDAG work, Rewriter rewriter) {
    this.work = work;
    this.rewriter = rewriter;
    this.finished = new ValueMap(work.getIdLimit());
  }

  SDValue finish(SDValue value) {

    isFinishedElseEnter(value.node());
    while (!path.isEmpty()) {
      Visit visit = path.element();
      if (visit.next == visit.finished.length) {
        List<SDValue> outcome = outcome(path.pop());
        for (int i = 0; i < outcome.size(); i++) {
          finished.put(visit.node, i, outcome.get(i));
        }
      } else if (isFinishedElseEnter(visit.needed().node())) {
        visit.finished[visit.next] = finished.get(visit.needed());
        visit.isChanged |= !visit.finished[visit.next].equals(visit.needed());
        visit.next++;
      }
    }
    return finished.get(value);
  }

  private boolean isFinishedElseEnter(SDNode node) {
    if (finished.has(node)) {
      return true;
    } else if (entered.get(node.getId())) {
      throw rewriter.cycleAt(node);
    }
    entered.set(node.getId());
    path.push(new Visit(node, rewriter.finish(node)));
    return false;
  }

  private List<SDValue> outcome(Visit visit) {
    if (visit.replacement != null) {
      return List.of(visit.finished);
    }
    return undoesBitcast(visit.node, visit.finished)
        ? List.of(visit.finished[0].getOperand(0))
        : (visit.isChanged ? work.getNodeLike(visit.node, visit.finished) : visit.node).getValues();
  }

  /** A vector that is built in another type and bitcast is often bitcast straight back. */
  private static boolean undoesBitcast(SDNode node, SDValue[] operands) {
    return node.getOpcode() == ISD.BITCAST
        && operands[0].getOpcode() == ISD.BITCAST
        && operands[0].getOperand(0).getValueType().equals(node.getValueType(0));
  }
}
