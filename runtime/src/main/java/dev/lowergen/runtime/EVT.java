package dev.lowergen.runtime;

import dev.lowergen.runtime.bits.Bits;
import java.util.Optional;

/**
 * The type of a value. It is a constant of {@link MVT}, any other integer or vector such as i24, or
 * an opaque type that a spec declares.
 *
 * <pre>{@code
 * EVT odd = EVT.getIntegerVT(24);
 * EVT vector = EVT.getVectorVT(MVT.f32, 4);
 * assert !odd.isSimple() && odd.getStoreSize() == 3;
 * assert vector == MVT.v4f32 && vector.changeTypeToInteger() == MVT.v4i32;
 * }</pre>
 *
 * <p>A type that has an {@code MVT} is always that constant. Compare types with {@code equals}, or
 * with {@code ==} against an {@code MVT}. {@code toString} gives LLVM's spelling. The elements of a
 * vector are called its <i>lanes</i>.
 */
public sealed interface EVT permits MVT, ExtendedVT, OpaqueVT {
  /** The size of the largest type, in bits. */
  int MAX_BITS = 1 << 20;

  /**
   * Returns the integer type of a width.
   *
   * @throws IllegalArgumentException unless the width is from 1 to {@link #MAX_BITS}
   */
  static EVT getIntegerVT(int bits) {
    return ExtendedVT.integer(bits);
  }

  /**
   * Returns the fixed-length vector of some integer or floating-point scalars.
   *
   * @throws IllegalArgumentException if there is no such vector, or it is over {@link #MAX_BITS}
   */
  static EVT getVectorVT(EVT element, int lanes) {
    return ExtendedVT.vector(element, lanes, false);
  }

  /**
   * Like {@link #getVectorVT}, for a scalable vector, whose length is a multiple of {@code
   * minimumLanes} that is fixed only at run time.
   */
  static EVT getScalableVectorVT(EVT element, int minimumLanes) {
    return ExtendedVT.vector(element, minimumLanes, true);
  }

  /**
   * Returns the type that a spec declares as in {@code type fatptr = opaque<256>}.
   *
   * @throws IllegalArgumentException unless the size is from 0 to {@link #MAX_BITS}
   */
  static EVT getOpaqueVT(String name, int bits) {
    return new OpaqueVT(name, bits);
  }

  /** Returns the type that LLVM spells so, such as {@code f32}, {@code i24} or {@code v9i8}. */
  static Optional<EVT> parse(String name) {
    return ExtendedVT.parse(name);
  }

  /** Returns whether this is an integer or a vector of integers. */
  boolean isInteger();

  /** Returns whether this is a floating-point type or a vector of one. */
  boolean isFloatingPoint();

  /** Returns whether this is a vector of a known length. */
  boolean isFixedLengthVector();

  /** Returns whether this is a scalable vector, such as {@code nxv4i32}. */
  boolean isScalableVector();

  /** Returns the element of a vector, and any other type itself. */
  EVT getScalarType();

  /** Returns the width of {@link #getScalarType}; 0 for a type with no size, such as a chain. */
  int getScalarSizeInBits();

  /** Returns the number of elements: 1 for a scalar, and the minimum for a scalable vector. */
  int getLaneCount();

  /** Returns whether this is an {@link MVT}. {@link Release#hasCells} tells if it has cells. */
  default boolean isSimple() {
    return this instanceof MVT;
  }

  /** Returns whether this is a vector of either kind. */
  default boolean isVector() {
    return isFixedLengthVector() || isScalableVector();
  }

  /** Returns whether this is an integer and no vector. */
  default boolean isScalarInteger() {
    return isInteger() && !isVector();
  }

  /** Returns whether this holds numbers, unlike a chain, glue or an opaque type. */
  default boolean isNumeric() {
    return isInteger() || isFloatingPoint();
  }

  /** Returns the width of the whole type; for a scalable vector, the minimum. */
  default int getSizeInBits() {
    return getScalarSizeInBits() * getLaneCount();
  }

  /** Returns the number of bytes that a store of this type writes. */
  default int getStoreSize() {
    return (getSizeInBits() + 7) / 8;
  }

  /** Returns the least power of two that is at least the store size. */
  default int getNaturalAlignment() {
    return Bits.roundUpToPowerOfTwo(getStoreSize());
  }

  /** Returns whether the number of lanes is a power of two. */
  default boolean isPow2VectorType() {
    return Integer.bitCount(getLaneCount()) == 1;
  }

  /** Returns whether both types are scalars, or vectors of the same length. */
  default boolean hasSameLanes(EVT other) {
    return isFixedLengthVector() == other.isFixedLengthVector()
        && isScalableVector() == other.isScalableVector()
        && getLaneCount() == other.getLaneCount();
  }

  /** Returns the type with the same lanes and another scalar type. */
  default EVT changeElementType(EVT element) {
    return isVector() ? ExtendedVT.vector(element, getLaneCount(), isScalableVector()) : element;
  }

  /**
   * Returns the vector with this type's scalar and another number of lanes. It is scalable if this
   * type is.
   */
  default EVT changeLaneCount(int lanes) {
    return ExtendedVT.vector(getScalarType(), lanes, isScalableVector());
  }

  /** Returns the integer type with the same lanes and widths. */
  default EVT changeTypeToInteger() {
    return isInteger() ? this : changeElementType(getIntegerVT(getScalarSizeInBits()));
  }

  /** Returns the vector with half the lanes, rounded down. */
  default EVT getHalfNumVectorElementsVT() {
    return changeLaneCount(getLaneCount() / 2);
  }

  /** Returns the vector with its lanes rounded up to a power of two. */
  default EVT getPow2VectorType() {
    return changeLaneCount(Bits.roundUpToPowerOfTwo(getLaneCount()));
  }

  /** Returns whether this type has fewer bits than the other. */
  default boolean bitsLT(EVT other) {
    return getSizeInBits() < other.getSizeInBits();
  }

  /** Returns whether this type has at least as many bits as the other. */
  default boolean bitsGE(EVT other) {
    return !bitsLT(other);
  }
}
