package dev.lowergen.runtime.semantics;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.bits.BitVector;
import dev.lowergen.runtime.dag.Attribute;
import java.util.List;

/**
 * How values lie in memory. Bytes are given as an integer with the first in its low bits. A type
 * that is no whole number of bytes lies in the low bits of its bytes; a store clears the others,
 * and a load ignores them.
 *
 * @param <V> the representation of a bit vector
 * @param semantics extends and truncates, and knows the byte order
 */
public record AccessMeanings<V extends BitVector<V>>(Semantics<V> semantics) {
  /** Returns what a load gives if it reads these bytes. */
  public Poisonable<V> loaded(Attribute.Access access, EVT type, Poisonable<V> bytes) {
    Poisonable<V> value = fromBytes(bytes, access.memoryType());
    ISD extension = type.isFloatingPoint() ? ISD.FP_EXTEND : access.extension().extension();
    return type.equals(value.type()) ? value : semantics.apply(extension, type, List.of(value));
  }

  /** Returns the bytes that a store writes. */
  public Poisonable<V> stored(Attribute.Access access, Poisonable<V> value) {
    EVT held = access.memoryType();
    ISD narrowing = value.type().isFloatingPoint() ? ISD.FP_ROUND : ISD.TRUNCATE;
    return toBytes(
        held.equals(value.type()) ? value : semantics.apply(narrowing, held, List.of(value)));
  }

  /** Returns the value that some bytes hold. */
  public Poisonable<V> fromBytes(Poisonable<V> bytes, EVT type) {
    return semantics.inMemoryOrder(inByteOrder(bytes).resize(type));
  }

  /** Returns the bytes that hold a value. */
  public Poisonable<V> toBytes(Poisonable<V> value) {
    return inByteOrder(
        semantics
            .inMemoryOrder(value)
            .resize(EVT.getIntegerVT(Byte.SIZE * value.type().getStoreSize())));
  }

  private Poisonable<V> inByteOrder(Poisonable<V> bytes) {
    return semantics.conventions().littleEndian() ? bytes : bytes.reverse(Byte.SIZE);
  }
}
