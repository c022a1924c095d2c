package dev.lowergen.runtime.dag;

import java.util.EnumSet;
import java.util.Set;

/**
 * What is known of the place that a node touches.
 *
 * @param alignment a power of two that divides the address, in bytes
 * @param addressSpace the address space
 * @param offset how far the address lies into the object first accessed, in bytes; the node's
 *     address operand includes it already
 * @param flags what a rewrite must preserve
 * @param ordering what an atomic access promises to other threads
 */
public record MemOperand(
    int alignment, int addressSpace, long offset, Set<Flag> flags, Ordering ordering) {
  /** The memory orders of C11, under LLVM's names. */
  public enum Ordering {
    /** A plain access, which may be divided. */
    NOT_ATOMIC,
    /** It is not divided. */
    UNORDERED,
    /** C's relaxed order. */
    MONOTONIC,
    /** No later access moves before it. */
    ACQUIRE,
    /** No earlier access moves after it. */
    RELEASE,
    /** Both of those. */
    ACQ_REL,
    /** All threads see all such accesses in one order. */
    SEQ_CST
  }

  /** A property of an access. */
  public enum Flag {
    /** It must happen, and in order. Two such accesses are never merged. */
    VOLATILE,
    /** Its data will not be wanted again soon. */
    NON_TEMPORAL,
    /** The place never changes. */
    INVARIANT
  }

  /** Checks the numbers, and copies the flags. */
  public MemOperand {
    if (alignment < 1 || Integer.bitCount(alignment) != 1) {
      throw new IllegalArgumentException("alignment " + alignment + " is not a power of two");
    }
    if (addressSpace < 0) {
      throw new IllegalArgumentException("address space " + addressSpace + " is negative");
    }
    flags = Set.copyOf(flags);
  }

  /** Describes an access that is not atomic. */
  public MemOperand(int alignment, int addressSpace, long offset, Set<Flag> flags) {
    this(alignment, addressSpace, offset, flags, Ordering.NOT_ATOMIC);
  }

  /** Returns the same access with another ordering. */
  public MemOperand with(Ordering other) {
    return new MemOperand(alignment, addressSpace, offset, flags, other);
  }

  /** Returns a plain access in address space 0. */
  public static MemOperand aligned(int alignment) {
    return new MemOperand(alignment, 0, 0, Set.of());
  }

  /** Returns the same access in another address space. */
  public MemOperand inAddressSpace(int space) {
    return new MemOperand(alignment, space, offset, flags, ordering);
  }

  /** Returns the same access with one more flag. */
  public MemOperand with(Flag flag) {
    Set<Flag> more = EnumSet.of(flag);
    more.addAll(flags);
    return new MemOperand(alignment, addressSpace, offset, more, ordering);
  }

  /** Returns the access so many bytes further on, with the alignment that is left there. */
  public MemOperand getWithOffset(long bytes) {
    int left = (int) Long.lowestOneBit(alignment | bytes);
    return new MemOperand(left, addressSpace, offset + bytes, flags, ordering);
  }
}
