package dev.lowergen.runtime.dag;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MemIndexedMode;
import java.util.List;

/**
 * A load or a store. An indexed one takes an offset after its address, and gives the new address
 * before its chain.
 */
public abstract sealed class MemSDNode extends SDNode permits LoadSDNode, StoreSDNode {
  final Attribute.Access access;

  MemSDNode(
      SelectionDAG dag,
      int id,
      ISD opcode,
      List<EVT> types,
      SDValue[] operands,
      Attribute.Access access) {
    super(dag, id, opcode, types, operands, access);
    this.access = access;
  }

  /** Returns the chain that the access waits for. */
  public final SDValue getChain() {
    return getOperand(0);
  }

  /** Returns the address; for an indexed access, the one before its step. */
  public final SDValue getBasePtr() {
    return getOperand(getNumOperands() - (isIndexed() ? 2 : 1));
  }

  /** Returns whether and how the access steps its address. */
  public final MemIndexedMode getAddressingMode() {
    return access.mode();
  }

  /** Returns whether the access steps its address. */
  public final boolean isIndexed() {
    return access.mode() != MemIndexedMode.UNINDEXED;
  }

  /**
   * Returns what an indexed access adds to its address, or subtracts from it.
   *
   * @throws IllegalStateException if the access is not indexed
   */
  public final SDValue getIndexOffset() {
    if (!isIndexed()) {
      throw new IllegalStateException(this + " is not indexed");
    }
    return getOperand(getNumOperands() - 1);
  }

  /** Returns the type in memory. */
  public final EVT getMemoryVT() {
    return access.memoryType();
  }

  /** Returns all that is known of the place, to hand on to the accesses that replace this one. */
  public final MemOperand getMemOperand() {
    return access.memOperand();
  }

  /** Returns the alignment of the address, in bytes. */
  public final int getAlignment() {
    return getMemOperand().alignment();
  }

  /** Returns the address space. */
  public final int getAddressSpace() {
    return getMemOperand().addressSpace();
  }

  /** Returns {@link MemOperand#offset}. */
  public final long getOffset() {
    return getMemOperand().offset();
  }

  /** Returns whether the access is {@link MemOperand.Flag#VOLATILE}. */
  public final boolean isVolatile() {
    return getMemOperand().flags().contains(MemOperand.Flag.VOLATILE);
  }

  /** Returns whether the access is {@link MemOperand.Flag#NON_TEMPORAL}. */
  public final boolean isNonTemporal() {
    return getMemOperand().flags().contains(MemOperand.Flag.NON_TEMPORAL);
  }

  /** Returns whether the access is {@link MemOperand.Flag#INVARIANT}. */
  public final boolean isInvariant() {
    return getMemOperand().flags().contains(MemOperand.Flag.INVARIANT);
  }
}
