package dev.lowergen.runtime.legalize.engine;

import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.legalize.Cell;
import dev.lowergen.runtime.legalize.context.RuleContext;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One rule applied to one node, linked to the rewrites that led to that node. */
public final class Rewrite implements RuleContext.Causes {
  private final SDNode node;
  private final Decision decision;
  private final int firstNewId;
  private final @Nullable Rewrite cause;
  private final int depth;

  Rewrite(SDNode node, Decision decision, int firstNewId, @Nullable Rewrite cause) {
    this.node = node;
    this.decision = decision;
    this.firstNewId = firstNewId;
    this.cause = cause;
    this.depth = cause == null ? 0 : cause.depth + 1;
  }

  public SDNode node() {
    return node;
  }

  public Cell cell() {
    return decision.cell();
  }

  public List<SDValue> replacement() {
    return decision.replacement();
  }

  public boolean isInexact() {
    return decision.inexact();
  }

  /** The rewrite that made the node; null if it is one of the graph's own. */
  public @Nullable Rewrite cause() {
    return cause;
  }

  @Override
  public boolean involves(Cell cell) {
    for (Rewrite at = this; at != null; at = at.cause) {
      if (at.cell().equals(cell)) {
        return true;
      }
    }
    return false;
  }

  /** Whether more than so many rewrites in the chain that ends here expand this one's cell. */
  boolean expandsItsCellMoreOftenThan(int most) {
    if (depth < most || !isExpansion()) {
      return false;
    }
    int times = 0;
    for (Rewrite at = this; at != null; at = at.cause) {
      times += at.isExpansion() && at.cell().equals(cell()) ? 1 : 0;
    }
    return times > most;
  }

  boolean keepsNode() {
    return replacement().get(0).node() == node
        && (node.getNumValues() == 1 || replacement().equals(node.getValues()));
  }

  public boolean isExpansion() {
    return decision.rule().equals(Decision.EXPANDED);
  }

  int depth() {
    return depth;
  }

  String headline() {
    return node + "  // " + cell() + ": " + decision.rule();
  }

  /** Returns the node, the reason, the rule and the new nodes, indented by the depth. */
  @Override
  public String toString() {
    return describe(headline(), replacement(), firstNewId).indent(2 * depth).stripTrailing();
  }

  /** A step of a trace: its headline, the new nodes of the replacement, and its values. */
  public static String describe(String headline, List<SDValue> replacement, int firstNewId) {
    SortedMap<Integer, SDNode> made = new TreeMap<>();
    Deque<SDValue> pending = new ArrayDeque<>(replacement);
    while (!pending.isEmpty()) {
      SDNode next = pending.pop().node();
      if (next.getId() >= firstNewId && made.put(next.getId(), next) == null) {
        pending.addAll(next.getOperands());
      }
    }
    String lines = made.values().stream().map(line -> "  + " + line + "\n").collect(joining());
    String values = replacement.stream().map(SDValue::toString).collect(joining(", "));
    return headline + "\n" + lines + "  = " + values;
  }
}
