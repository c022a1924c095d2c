package dev.lowergen.runtime.legalize;

import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One rule applied to one node. Its nodes belong to the legalizer's working graph. */
public final class Step {
  private final Decision decision;
  private final SDNode node;
  private final int firstNewId;
  private final @Nullable Step cause;
  private final int depth;

  Step(SDNode node, Decision decision, int firstNewId, @Nullable Step cause) {
    this.node = node;
    this.decision = decision;
    this.firstNewId = firstNewId;
    this.cause = cause;
    this.depth = cause == null ? 0 : cause.depth + 1;
  }

  /** Returns the node that could not stay as it was. */
  public SDNode node() {
    return node;
  }

  /** Returns why. */
  public Cell cell() {
    return decision.cell();
  }

  /** Returns what takes the place of each result; the node's own if a handler kept it. */
  public List<SDValue> replacement() {
    return decision.replacement();
  }

  /** Returns whether the tables ordered a promotion that can change the result. */
  public boolean isInexact() {
    return decision.inexact();
  }

  /** Returns the step that made the node, unless it is one of the graph's own. */
  public Optional<Step> cause() {
    return Optional.ofNullable(cause);
  }

  boolean keepsNode() {
    return replacement().get(0).node() == node && replacement().equals(node.getValues());
  }

  boolean isExpansion() {
    return decision.rule().equals(Decision.EXPANDED);
  }

  int depth() {
    return depth;
  }

  String headline() {
    return node + "  // " + cell() + ": " + decision.rule();
  }

  /** Returns the node, the reason, the rule and the new nodes, indented by the step's depth. */
  @Override
  public String toString() {
    SortedMap<Integer, SDNode> made = new TreeMap<>();
    Deque<SDValue> pending = new ArrayDeque<>(replacement());
    while (!pending.isEmpty()) {
      SDNode next = pending.pop().node();
      if (next.getId() >= firstNewId && made.put(next.getId(), next) == null) {
        pending.addAll(next.getOperands());
      }
    }
    String lines = made.values().stream().map(n -> "  + " + n + "\n").collect(joining());
    String values = replacement().stream().map(SDValue::toString).collect(joining(", "));
    return (headline() + "\n" + lines + "  = " + values).indent(2 * depth).stripTrailing();
  }
}
