package dev.lowergen.runtime.dag;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the node with given parts, for common-subexpression elimination. The chains run through the
 * nodes themselves, so a look-up allocates nothing.
 *
 * <p>A node must be out of the table while its operands change.
 */
final class NodeTable {
  private @Nullable SDNode[] buckets = new SDNode[256];
  private int size;

  static int hash(Opcode opcode, List<EVT> types, SDValue[] operands, Attribute attribute) {
    int hash =
        opcode.hashCode() + (attribute instanceof Attribute.None ? 0 : 31 * attribute.hashCode());
    hash = hash * 31 + (types.isEmpty() ? 0 : types.get(0).hashCode());
    for (SDValue operand : operands) {
      hash = hash * 0x9E3779B1 + operand.node().getId() * 4 + operand.resNo();
    }
    return hash ^ (hash >>> 15);
  }

  @Nullable SDNode find(
      int hash, Opcode opcode, List<EVT> types, SDValue[] operands, Attribute attribute) {
    for (SDNode old = buckets[bucket(hash)]; old != null; old = old.nextInBucket) {
      if (old.hash == hash
          && old.getOpcode().equals(opcode)
          && Arrays.equals(old.operands, operands)
          && old.getValueTypes().equals(types)
          && old.getAttribute().equals(attribute)) {
        return old;
      }
    }
    return null;
  }

  /** Adds a node that is not in the table, unless it must never be merged with another. */
  void add(SDNode node, int hash) {
    node.hash = hash;
    if (!isUnique(node)) {
      if (++size > buckets.length) {
        grow();
      }
      push(node);
    }
  }

  /** Puts a node back after its operands have changed, or returns the one that it now equals. */
  SDNode restore(SDNode node) {
    int hash = hash(node.getOpcode(), node.getValueTypes(), node.operands, node.getAttribute());
    SDNode twin =
        find(hash, node.getOpcode(), node.getValueTypes(), node.operands, node.getAttribute());
    if (twin == null) {
      add(node, hash);
    }
    return twin == null ? node : twin;
  }

  /** Takes the node out, if it is in. */
  void remove(SDNode node) {
    SDNode before = null;
    for (SDNode at = buckets[bucket(node.hash)]; at != null; before = at, at = at.nextInBucket) {
      if (at == node) {
        if (before == null) {
          buckets[bucket(node.hash)] = at.nextInBucket;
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

  private int bucket(int hash) {
    return hash & (buckets.length - 1);
  }

  private void push(SDNode node) {
    node.nextInBucket = buckets[bucket(node.hash)];
    buckets[bucket(node.hash)] = node;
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
