package dev.lowergen.runtime.combine;

import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDUse;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.UpdateListener;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * What has happened to the graph since one node was offered to a combine. Settling it deletes the
 * nodes that are dead, so that use counts are true again, and queues those that may now combine.
 */
final class Changes implements UpdateListener {
  /**
   * How far up a change can matter: no combine looks at more levels of operands than known bits.
   */
  private static final int LEVELS_OF_USERS = 4;

  private final SelectionDAG graph;
  private final Worklist worklist;
  private final List<SDNode> created = new ArrayList<>();
  private final List<SDNode> replaced = new ArrayList<>();
  private final List<SDNode> replacements = new ArrayList<>();
  private final List<SDNode> unchained = new ArrayList<>();
  private final List<SDNode> updated = new ArrayList<>();
  private final List<SDValue> lessUsed = new ArrayList<>();

  /** The nodes that all rewrites so far have made or changed. */
  private final List<SDNode> touched = new ArrayList<>();

  private boolean onlyGrows;

  Changes(SelectionDAG graph, Worklist worklist) {
    this.graph = graph;
    this.worklist = worklist;
  }

  @Override
  public void created(SDNode node) {
    created.add(node);
  }

  @Override
  public void replacing(SDNode from, List<SDValue> to) {
    if (onlyGrows) {
      throw new IllegalStateException("a handler can replace only its own node");
    }
    replaced.add(from);
    for (int i = 0; i < to.size(); i++) {
      SDValue old = from.getValue(i);
      if (!old.equals(to.get(i))) {
        replacements.add(to.get(i).node());
        if (old.getValueType() == MVT.Other && old.hasUses()) {
          unchained.add(from);
        }
      }
    }
  }

  @Override
  public void updated(SDNode user) {
    updated.add(user);
  }

  /** Runs a handler, which may add nodes and may not replace any. */
  <T> T onlyGrowing(Supplier<T> handler) {
    onlyGrows = true;
    try {
      return handler.get();
    } finally {
      onlyGrows = false;
    }
  }

  /** The new nodes, the oldest first. */
  List<SDNode> created() {
    return created;
  }

  /** The nodes that have lost the uses of some result. */
  List<SDNode> replaced() {
    return replaced;
  }

  /** The nodes that have gained them. */
  List<SDNode> replacements() {
    return replacements;
  }

  /** The replaced nodes that something waited for, and now does not. */
  List<SDNode> unchained() {
    return unchained;
  }

  List<SDNode> touched() {
    return touched;
  }

  /** Deletes the new nodes that nothing uses, and the old ones that have lost their last use. */
  void deleteDeadNodes() {
    for (int i = created.size() - 1; i >= 0; i--) {
      deleteIfDead(created.get(i));
    }
    for (int i = 0; i < replaced.size(); i++) {
      deleteIfDead(replaced.get(i));
    }
    for (int i = 0; i < lessUsed.size(); i++) {
      deleteIfDead(lessUsed.get(i).node());
    }
  }

  private void deleteIfDead(SDNode node) {
    if (!node.isDeleted() && graph.removeIfDead(node)) {
      for (int i = 0; i < node.getNumOperands(); i++) {
        lessUsed.add(node.getOperand(i));
      }
    }
  }

  /** Ends the offer of a node, and returns whether it was a rewrite. */
  boolean settle(SDNode offered) {
    boolean rewritten = !replaced.isEmpty();
    if (!rewritten && created.isEmpty()) {
      return false;
    }
    deleteDeadNodes();
    if (rewritten) {
      worklist.countRewrite(offered);
      worklist.addToFamily(created, offered);
      worklist.pushAll(created);
      created.forEach(touched::add);
      for (SDNode user : updated) {
        queueWithUsers(user, LEVELS_OF_USERS);
        touched.add(user);
      }
      if (!updated.isEmpty()) {
        // It lives on if a user became equal to it, as the outer node does in (x << 0) << 0.
        worklist.push(offered);
      }

      lessUsed.forEach(this::queueForFewerUses);
    }
    created.clear();
    replaced.clear();
    replacements.clear();
    unchained.clear();
    updated.clear();
    lessUsed.clear();
    return rewritten;
  }

  /**
   * Combines ask whether a value has just one use, and whether one result of several has none. The
   * chain of an access is left out, as it may have thousands of users.
   */
  private void queueForFewerUses(SDValue value) {
    SDNode node = value.node();
    boolean hasSeveral = node.getNumValues() > 1;
    if (node.getNumOperands() == 0 || (hasSeveral && value.getValueType() == MVT.Other)) {
      return;
    } else if (value.hasOneUse()) {
      queueUsers(node, LEVELS_OF_USERS);
    } else if (hasSeveral) {
      worklist.push(node);
    }
  }

  /** Mostly the node has not had its first visit yet, and then neither have its users. */
  private void queueWithUsers(SDNode node, int levels) {
    if (!worklist.isWaiting(node)) {
      queueUsers(node, levels);
      worklist.push(node);
    }
  }

  private void queueUsers(SDNode node, int levels) {
    for (SDUse use = node.getFirstUse(); levels > 0 && use != null; use = use.getNext()) {
      queueWithUsers(use.getUser(), levels - 1);
    }
  }
}
