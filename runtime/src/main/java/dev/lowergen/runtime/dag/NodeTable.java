package dev.lowergen.runtime.dag;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.PseudoOpcode;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the node with given parts, for common-subexpression elimination.
 *
 * <p>A node is filed under its youngest operand, which has few such users and has just been in the
 * cache, however large the graph. Only leaves, and the users of an operand that has many, go to a
 * hash table. All chains run through the nodes themselves, so a look-up allocates nothing.
 *
 * <p>A node must be out of the table while its operands change.
 */
final class NodeTable {
  private static final int MOST_UNDER_ONE_OPERAND = 12;
  private static final int MOST_JOINED = 64;

  private @Nullable SDNode[] buckets = new SDNode[32];
  private int everHashed;

  /** {@code home} is the {@link #youngest} of the operands. */
  @Nullable SDNode find(
      @Nullable SDNode home,
      Opcode opcode,
      List<EVT> types,
      SDValue[] operands,
      Attribute attribute) {
    SDNode found = home == null ? null : among(home.firstFiled, opcode, types, operands, attribute);
    return found != null || !overflows(home)
        ? found
        : among(
            buckets[bucket(opcode, types, operands, attribute)],
            opcode,
            types,
            operands,
            attribute);
  }

  /** Adds a node that is not in the table, unless it must never be merged with another. */
  void add(@Nullable SDNode home, SDNode node) {
    if (isUnique(node)) {
      return;
    }
    if (home != null && !overflows(home)) {
      node.nextInChain = home.firstFiled;
      home.firstFiled = node;
      home.everFiled++;
      return;
    }
    if (++everHashed > buckets.length) {
      grow();
    }
    push(node);
  }

  /** Puts a node back after its operands have changed, or returns the one that it now equals. */
  SDNode restore(SDNode node) {
    SDNode home = youngest(node.operands);
    SDNode twin =
        isUnique(node)
            ? null
            : find(
                home, node.getOpcode(), node.getValueTypes(), node.operands, node.getAttribute());
    if (twin == null) {
      add(home, node);
    }
    return twin == null ? node : twin;
  }

  /** Takes the node out, if it is in. */
  void remove(SDNode node) {
    if (isLongJoin(node)) {
      return;
    }
    SDNode home = youngest(node.operands);
    if (home != null) {
      home.firstFiled = without(home.firstFiled, node);
    }
    if (overflows(home)) {
      int bucket = bucket(node);
      buckets[bucket] = without(buckets[bucket], node);
    }
  }

  /** Glue ties its node to one user, and each volatile or atomic access must happen. */
  private static boolean isUnique(SDNode node) {
    for (int i = 0; i < node.getNumValues(); i++) {
      if (node.getValueType(i) == MVT.Glue) {
        return true;
      }
    }
    return isLongJoin(node)
        || node.hasFlag(NodeFlag.UNIQUE)
        || (node.getAttribute() instanceof Attribute.Access access
            && (access.memOperand().flags().contains(MemOperand.Flag.VOLATILE)
                || access.memOperand().ordering() != MemOperand.Ordering.NOT_ATOMIC));
  }

  /** Filing such a node anew for each operand that is replaced would take quadratic time. */
  private static boolean isLongJoin(SDNode node) {
    return node.operands.length > MOST_JOINED
        && (node.getOpcode() == PseudoOpcode.Return || node.getOpcode() == ISD.TokenFactor);
  }

  static @Nullable SDNode youngest(SDValue[] operands) {
    SDNode youngest = null;
    int id = -1;
    for (SDValue operand : operands) {
      youngest = operand.node().id > id ? operand.node() : youngest;
      id = Math.max(id, operand.node().id);
    }
    return youngest;
  }

  private static boolean overflows(@Nullable SDNode home) {
    return home == null || home.everFiled >= MOST_UNDER_ONE_OPERAND;
  }

  private static @Nullable SDNode among(
      @Nullable SDNode chain,
      Opcode opcode,
      List<EVT> types,
      SDValue[] operands,
      Attribute attribute) {
    for (SDNode old = chain; old != null; old = old.nextInChain) {
      if (areEqual(old.operands, operands)
          && Objects.equals(old.getOpcode(), opcode)
          && Objects.equals(old.getValueTypes(), types)
          && Objects.equals(old.getAttribute(), attribute)) {
        return old;
      }
    }
    return null;
  }

  /** The JIT cannot inline the calls in {@link Arrays#equals}, which all programs share. */
  private static boolean areEqual(SDValue[] these, SDValue[] those) {
    boolean equal = these.length == those.length;
    for (int i = 0; equal && i < these.length; i++) {
      equal = these[i].equals(those[i]);
    }
    return equal;
  }

  private static @Nullable SDNode without(@Nullable SDNode chain, SDNode node) {
    if (chain == node) {
      return node.nextInChain;
    }
    for (SDNode at = chain; at != null; at = at.nextInChain) {
      if (at.nextInChain == node) {
        at.nextInChain = node.nextInChain;
      }
    }
    return chain;
  }

  private int bucket(SDNode node) {
    return bucket(node.getOpcode(), node.getValueTypes(), node.operands, node.getAttribute());
  }

  private int bucket(Opcode opcode, List<EVT> types, SDValue[] operands, Attribute attribute) {
    int hash =
        (opcode.hashCode() * 31 + attribute.hashCode()) * 31
            + (types.isEmpty() ? 0 : types.get(0).hashCode());
    for (SDValue operand : operands) {
      hash = hash * 0x9E3779B1 + operand.hashCode();
    }
    return (hash ^ (hash >>> 15)) & (buckets.length - 1);
  }

  private void push(SDNode node) {
    int bucket = bucket(node);
    node.nextInChain = buckets[bucket];
    buckets[bucket] = node;
  }

  private void grow() {
    @Nullable SDNode[] old = buckets;
    buckets = new SDNode[old.length * 4];
    for (SDNode node : old) {
      while (node != null) {
        SDNode next = node.nextInChain;
        push(node);
        node = next;
      }
    }
  }
}
