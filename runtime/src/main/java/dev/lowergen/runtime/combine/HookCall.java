package dev.lowergen.runtime.combine;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Dependence;
import dev.lowergen.runtime.dag.LoadSDNode;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One call of a target's combine hook, with the checks that the hook has left a sound graph.
 *
 * <p>The mistake to fear is in folding a load: if the new access does not take over the load's
 * chain, then nothing orders it against a later store, and the graph is wrong only now and then.
 */
final class HookCall {
  static final String REASON = "the target combines it";

  private static final int LEVELS_OF_OPERANDS = 4;
  private static final int MOST_NODES_SEARCHED = 64;

  private final SDNode node;
  private final SelectionDAG graph;
  private final Changes changes;

  HookCall(SDNode node, SelectionDAG graph, Changes changes) {
    this.node = node;
    this.graph = graph;
    this.changes = changes;
  }

  /** The values that are to replace the node's; null if the hook has changed nothing. */
  @Nullable List<SDValue> ask(TargetLowering lowering) {
    SDNode root = graph.getRoot();
    Outcome outcome;
    try {
      outcome = requireNonNull(lowering.performDAGCombine(node, graph), "it returned null");
    } catch (UnsupportedOperationException e) {
      throw failure("does not support this: " + e.getMessage(), e);
    } catch (RuntimeException e) {
      throw failure("failed: " + e, e);
    }
    if (graph.getRoot() != root && changes.created().contains(graph.getRoot())) {
      throw failure("set the root of the graph", null);
    } else if (outcome instanceof Outcome.Replace replace
        && !replace.values().equals(node.getValues())) {
      return replace.values();
    }
    return changes.replaced().isEmpty() ? null : node.getValues();
  }

  /** Replaces the node by what {@link #ask} gave, and deletes what is then dead. */
  void apply(List<SDValue> values) {
    List<EVT> types = values.stream().map(SDValue::getValueType).toList();
    if (!types.equals(node.getValueTypes())) {
      throw failure("gave " + types + " in place of " + node.getValueTypes(), null);
    }
    Set<SDNode> oldAccesses = new LinkedHashSet<>();
    if (changes.created().stream().anyMatch(HookCall::isAccess)) {
      collectOrderedAccesses(node, LEVELS_OF_OPERANDS, oldAccesses);
    }
    List<SDNode> unchained = List.copyOf(changes.unchained());
    try {
      // The hook's own replacements can have merged the node into an equal one.
      if (!node.isDeleted()) {
        graph.replaceAllUsesWith(node, values);
      }
    } catch (IllegalArgumentException e) {
      throw failure("gave a value that cannot be used: " + e.getMessage(), null);
    }
    requireNoCycle();
    changes.deleteDeadNodes();
    oldAccesses.forEach(this::requireOrderedLike);
    unchained.forEach(this::requireStillOrdered);
  }

  /** A long cycle escapes this search, and is found when the run ends. */
  private void requireNoCycle() {
    for (SDNode made : changes.replacements()) {
      if (Dependence.of(made.getOperands(), made, MOST_NODES_SEARCHED) == Dependence.YES) {
        throw failure(
            "made a cycle through " + made + "; before folding a load, ask its canFoldInto", null);
      }
    }
  }

  private void collectOrderedAccesses(SDNode at, int levels, Set<SDNode> found) {
    if (isAccess(at) && (chainOf(at).hasUses() || changes.unchained().contains(at))) {
      found.add(at);
    }
    for (int i = 0; levels > 0 && i < at.getNumOperands(); i++) {
      if (at.getOperand(i).getValueType() != MVT.Other) {
        collectOrderedAccesses(at.getOperand(i).node(), levels - 1, found);
      }
    }
  }

  /** Something waited for an old access, so something must wait for a new one on its chain. */
  private void requireOrderedLike(SDNode old) {
    for (SDNode made : changes.created()) {
      if (isLoose(made)
          && (made.getOperand(0).equals(old.getOperand(0)) || made.getOperand(0).node() == old)) {
        throw failure(
            "left "
                + made
                + " unordered against what comes after "
                + old
                + "; call foldLoad, or mark the access invariant",
            null);
      }
    }
  }

  private void requireStillOrdered(SDNode old) {
    if (isLoose(old)) {
      throw failure("took the chain from " + old + ", whose value is still used", null);
    }
  }

  /** Whether a node reads memory that may change, and nothing waits for it. */
  private static boolean isLoose(SDNode node) {
    return !node.isDeleted() && isAccess(node) && !chainOf(node).hasUses() && !readsConstant(node);
  }

  private static boolean readsConstant(SDNode node) {
    return (node instanceof LoadSDNode load && load.getBasePtr().getOpcode() == ISD.ConstantPool)
        || node.getAccess()
            .filter(access -> access.memOperand().flags().contains(MemOperand.Flag.INVARIANT))
            .isPresent();
  }

  /** A load, or any other node that takes a chain first and gives a value and then a chain. */
  private static boolean isAccess(SDNode node) {
    return node.getNumValues() > 1
        && node.getValueTypes().contains(MVT.Other)
        && node.getNumOperands() > 0
        && node.getOperand(0).getValueType() == MVT.Other;
  }

  private static SDValue chainOf(SDNode access) {
    return access.getValue(access.getValueTypes().indexOf(MVT.Other));
  }

  private CombineException failure(String what, @Nullable Throwable cause) {
    return new CombineException(
        "cannot combine " + node + ": " + REASON + ", and its hook " + what,
        node.getLocation().orElse(null),
        cause);
  }
}
