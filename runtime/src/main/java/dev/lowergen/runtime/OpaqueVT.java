package dev.lowergen.runtime;

import org.jspecify.annotations.Nullable;

/** A type that only a spec or a fork of LLVM names. It has a size, and holds no number. */
record OpaqueVT(String name, int bits) implements EVT {
  OpaqueVT {
    if (bits < 0 || bits > MAX_BITS) {
      throw new IllegalArgumentException("a type has at most " + MAX_BITS + " bits, not " + bits);
    }
  }

  @Override
  public boolean isInteger() {
    return false;
  }

  @Override
  public boolean isFloatingPoint() {
    return false;
  }

  @Override
  public boolean isFixedLengthVector() {
    return false;
  }

  @Override
  public boolean isScalableVector() {
    return false;
  }

  @Override
  public EVT getScalarType() {
    return this;
  }

  @Override
  public int getScalarSizeInBits() {
    return bits;
  }

  @Override
  public int getLaneCount() {
    return 1;
  }

  // Written out for the same reason as in ExtendedVT: the implicit methods are slow to link.

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof OpaqueVT type && name.equals(type.name) && bits == type.bits;
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }
}
