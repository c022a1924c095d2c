package dev.lowergen.runtime.select;

import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.legalize.engine.ValueMap;
import dev.lowergen.runtime.rewrite.Instruction;
import dev.lowergen.runtime.rewrite.Rewriting;
import dev.lowergen.runtime.rewrite.RuleSet;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/**
 * Finds what replaces each node that a graph needs. Users come before their operands, so a node
 * that every user's pattern has taken in is never selected by itself. The graph only grows.
 */
final class Cover {
  /** A pattern's result may have nodes that need patterns in turn. */
  private static final int MOST_STEPS_FOR_ONE_NODE = 10_000;

  private final SelectionDAG work;
  private final TargetLoweringBase tables;
  private final RuleSet rules;
  private final Rewriting rewriting;
  private final ValueMap replacements;
  private final BitSet needed = new BitSet();
  private final BitSet folded = new BitSet();

  /** The needed nodes that the walk from the root has passed, or will never come to. */
  private final Deque<SDNode> late = new ArrayDeque<>();

  private int turn;

  Cover(SelectionDAG work, TargetLowering lowering) {
    this.work = work;
    this.replacements = new ValueMap(work.getIdLimit());
    this.tables = lowering.tables();
    this.rules = RuleSet.of(tables);
    this.rewriting = new Rewriting(lowering, work);
  }

  /** The graph must be numbered with each node after its operands. */
  ValueMap find() {
    List<SDNode> nodes = work.getNodes();
    needed.set(work.getRoot().getId());
    for (turn = nodes.size() - 1; turn >= 0; turn--) {
      if (needed.get(turn) && !folded.get(turn)) {
        late.push(nodes.get(turn));
      }
      for (int steps = 0; !late.isEmpty(); steps++) {
        if (steps == MOST_STEPS_FOR_ONE_NODE + nodes.get(turn).getNumOperands()) {
          throw new SelectionException(
              nodes.get(turn), "its patterns make new nodes without end", List.of());
        }
        select(late.pop());
      }
    }
    return replacements;
  }

  private void select(SDNode node) {
    if (!(node.getOpcode() instanceof Instruction)
        && node.getNumValues() > 0
        && rules.select(rewriting.of(node))) {
      for (int i = 0; i < node.getNumValues(); i++) {
        replace(node.getValue(i), rewriting.replacement().get(i));
      }
      rewriting
          .foldedChain()
          .ifPresent(
              chains -> {
                folded.set(chains.getKey().node().getId());
                replace(chains.getKey(), chains.getValue());
              });
    } else if (GenericNodes.stays(node.getOpcode()) || GenericNodes.passesOn(node, tables)) {
      for (int i = 0; i < node.getNumOperands(); i++) {
        if (!GenericNodes.takesDirectly(node, i)) {
          need(node.getOperand(i).node());
        }
      }
    } else {
      throw new SelectionException(
          node, "no pattern matches it", rules.patternsFor(node.getOpcode()));
    }
  }

  private void replace(SDValue old, SDValue value) {
    replacements.put(old.node(), old.resNo(), value);
    need(value.node());
  }

  private void need(SDNode node) {
    if (!needed.get(node.getId()) && !folded.get(node.getId())) {
      needed.set(node.getId());
      if (node.getId() > turn) {
        late.push(node);
      }
    }
  }
}
