package dev.lowergen.runtime.dag;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.bits.Bits;
import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One result of a node, which is what other nodes take as an operand. A load has two: the value,
 * and the chain. Compare values with {@link #equals}, not with {@code ==}.
 */
public final class SDValue {
  private final SDNode node;
  private final int resNo;

  /** The node has it too, but no question is asked more often, and it fits the object's padding. */
  private final EVT type;

  /** Names one of a node's results, as {@link SDNode#getValue} does. */
  public SDValue(SDNode node, int resNo) {
    this(node, resNo, node.getValueType(resNo));
  }

  SDValue(SDNode node, int resNo, EVT type) {
    this.node = node;
    this.resNo = resNo;
    this.type = type;
  }

  /** Returns the node that computes it. */
  public SDNode node() {
    return node;
  }

  /** Returns which of that node's results it is. */
  public int resNo() {
    return resNo;
  }

  /** Returns the type of this result. */
  public EVT getValueType() {
    return type;
  }

  /** Returns the opcode of the node. */
  public Opcode getOpcode() {
    return node.getOpcode();
  }

  /** Returns an operand of the node. */
  public SDValue getOperand(int index) {
    return node.getOperand(index);
  }

  /** Returns another result of the same node. */
  public SDValue getValue(int otherResNo) {
    return node.getValue(otherResNo);
  }

  /** Returns how many operands in the graph are this result, leaving out the node's others. */
  public int getNumUses() {
    return countUses(Integer.MAX_VALUE);
  }

  /** Returns whether this result is used. */
  public boolean hasUses() {
    return countUses(1) == 1;
  }

  /**
   * Returns whether this result has exactly one use. That of a load may, whatever its chain has.
   */
  public boolean hasOneUse() {
    return countUses(2) == 1;
  }

  private int countUses(int most) {
    int count = 0;
    for (SDUse use = node.getFirstUse(); use != null && count < most; use = use.next) {
      count += use.get().resNo == resNo ? 1 : 0;
    }
    return count;
  }

  /** Returns the bits of a {@code Constant} or {@code ConstantFP}, as an unsigned number. */
  public Optional<BigInteger> asConstant() {
    return node.getAttribute() instanceof Attribute.Bits bits
        ? Optional.of(bits.value())
        : Optional.empty();
  }

  /**
   * Like {@link #asConstant}, but also for a {@code BUILD_VECTOR} with one constant in every lane.
   * It is null for any other value, since matchers ask this of most nodes.
   */
  @SuppressWarnings("exports") // Users need not have the nullness annotations.
  public @Nullable BigInteger getLaneConstant() {
    if (node.getOpcode() != ISD.BUILD_VECTOR) {
      return node.getAttribute() instanceof Attribute.Bits bits ? bits.value() : null;
    }
    SDValue first = getOperand(0);
    for (SDValue lane : node.operands) {
      if (!lane.equals(first)) {
        return null;
      }
    }
    return first.node.getAttribute() instanceof Attribute.Bits bits
        ? Bits.low(bits.value(), type.getScalarSizeInBits())
        : null;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof SDValue value && node == value.node && resNo == value.resNo;
  }

  @Override
  public int hashCode() {
    return node.getId() * 4 + resNo;
  }

  @Override
  public String toString() {
    return "t" + node.getId() + (resNo == 0 ? "" : ":" + resNo);
  }
}
