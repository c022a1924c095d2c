package dev.lowergen.runtime.function.convention;

import dev.lowergen.runtime.EVT;

/**
 * Where variadic arguments lie in the memory that a {@code va_list} points into. Each has one slot
 * as wide as a pointer, or two that start at an even slot. A wider argument is passed by reference.
 *
 * @param pointer the type of addresses
 */
public record VariadicLayout(EVT pointer) {
  /**
   * Checks the type.
   *
   * @throws UnsupportedOperationException if slots of that size cannot be aligned
   */
  public VariadicLayout {
    if (Integer.bitCount(pointer.getSizeInBits()) != 1) {
      throw new UnsupportedOperationException(
          "variadic functions need pointers whose size is a power of two");
    }
  }

  /** Returns the bytes in a slot. */
  public int slotBytes() {
    return pointer.getStoreSize();
  }

  /** Returns whether the slot of a type holds only its address. */
  public boolean isByReference(EVT type) {
    return type.getStoreSize() > 2 * slotBytes();
  }

  /** Returns the integer that fills the slots of a type. Its size is also its alignment. */
  public EVT slotsOf(EVT type) {
    return isByReference(type) || type.getStoreSize() <= slotBytes()
        ? pointer
        : EVT.getIntegerVT(2 * pointer.getSizeInBits());
  }
}
