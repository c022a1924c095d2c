package dev.lowergen.runtime.dag;

import dev.lowergen.runtime.MVT;
import org.jspecify.annotations.Nullable;

/**
 * Finds the node equal to a given one, for common-subexpression elimination. The chains run through
 * the nodes themselves, so a look-up allocates nothing.
 *
 * <p>A node must be out of the table while its operands change.
 */
final class NodeTable {
  private @Nullable SDNode[] buckets = new SDNode[64];
  private int size;

  /** Returns the node equal to this one, adding and returning this one if there is none. */
  SDNode intern(SDNode node) {
    if (isUnique(node)) {
      return node;
    }
    node.hash = hash(node);
    for (SDNode old = buckets[bucket(node)]; old != null; old = old.nextInBucket) {
      if (old.hash == node.hash && equal(old, node)) {
        return old;
      }
    }
    if (++size > buckets.length) {
      grow();
    }
    push(node);
    return node;
  }

  /** Takes the node out, if it is in. */
  void remove(SDNode node) {
    SDNode before = null;
    for (SDNode at = buckets[bucket(node)]; at != null; before = at, at = at.nextInBucket) {
      if (at == node) {
        if (before == null) {
          buckets[bucket(node)] = at.nextInBucket;
        } else {
          before.nextInBucket = at.nextInBucket;
        }
        size--;
        return;
      }
    }
  }

  /** Glue ties its node to one user, and each volatile access must happen. */
  private static boolean isUnique(SDNode node) {
    return node.getValueTypes().contains(MVT.Glue)
        || (node instanceof MemSDNode access && access.isVolatile());
  }

  private static int hash(SDNode node) {
    int hash = node.getOpcode().hashCode() * 31 + node.getAttribute().hashCode();
    hash = hash * 31 + node.getValueTypes().hashCode();
    for (SDUse operand : node.operands) {
      hash = hash * 0x9E3779B1 + operand.get().node().getId() * 4 + operand.get().resNo();
    }
    return hash ^ (hash >>> 15);
  }

  private static boolean equal(SDNode a, SDNode b) {
    boolean equal =
        a.getOpcode().equals(b.getOpcode())
            && a.operands.length == b.operands.length
            && a.getValueTypes().equals(b.getValueTypes())
            && a.getAttribute().equals(b.getAttribute());
    for (int i = 0; equal && i < a.operands.length; i++) {
      equal = a.getOperand(i).equals(b.getOperand(i));
    }
    return equal;
  }

  private int bucket(SDNode node) {
    return node.hash & (buckets.length - 1);
  }

  private void push(SDNode node) {
    node.nextInBucket = buckets[bucket(node)];
    buckets[bucket(node)] = node;
  }

  private void grow() {
    @Nullable SDNode[] old = buckets;
    buckets = new SDNode[old.length * 4];
    for (SDNode node : old) {
      while (node != null) {
        SDNode next = node.nextInBucket;
        push(node);
        node = next;
      }
    }
  }
}
