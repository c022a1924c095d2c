package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.EVT;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The bytes of one object, any bit of which may be poison. */
final class MemoryObject {
  final int space;
  final long start;
  private final byte[] bytes;

  /** Null until some bit is poison. In most objects none ever is. */
  private byte @Nullable [] poison;

  boolean isConstant;

  MemoryObject(int space, long start, byte[] bytes) {
    this.space = space;
    this.start = start;
    this.bytes = bytes;
  }

  boolean holds(int addressSpace, long address, long size) {
    long from = address - start;
    return space == addressSpace && from >= 0 && size >= 0 && from <= bytes.length - size;
  }

  Value read(long address, int size) {
    int from = (int) (address - start);
    return new Value(
        EVT.getIntegerVT(8 * size),
        number(bytes, from, size),
        poison == null ? BigInteger.ZERO : number(poison, from, size));
  }

  void write(long address, Value value) {
    int from = (int) (address - start);
    int size = value.type().getStoreSize();
    put(value.bits(), bytes, from, size);
    if (poison != null || value.isPoison()) {
      put(value.poison(), poison(), from, size);
    }
  }

  /** Copies bytes from this or another object, as if through a buffer. */
  void copy(long to, MemoryObject source, long from, int size) {
    System.arraycopy(source.bytes, (int) (from - source.start), bytes, (int) (to - start), size);
    if (poison != null || source.poison != null) {
      System.arraycopy(
          source.poison(), (int) (from - source.start), poison(), (int) (to - start), size);
    }
  }

  void fill(long address, Value octet, int size) {
    int from = (int) (address - start);
    Arrays.fill(bytes, from, from + size, octet.bits().byteValue());
    if (poison != null || octet.isPoison()) {
      Arrays.fill(poison(), from, from + size, octet.poison().byteValue());
    }
  }

  int size() {
    return bytes.length;
  }

  private byte[] poison() {
    if (poison == null) {
      poison = new byte[bytes.length];
    }
    return poison;
  }

  /** The first byte is the lowest. */
  private static BigInteger number(byte[] array, int from, int size) {
    byte[] highFirst = new byte[size];
    for (int i = 0; i < size; i++) {
      highFirst[size - 1 - i] = array[from + i];
    }
    return new BigInteger(1, highFirst);
  }

  static void put(BigInteger number, byte[] array, int from, int size) {
    byte[] highFirst = number.toByteArray();
    for (int i = 0; i < size; i++) {
      array[from + i] = i < highFirst.length ? highFirst[highFirst.length - 1 - i] : 0;
    }
  }
}
