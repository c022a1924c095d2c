package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.bits.Concrete;
import dev.lowergen.runtime.semantics.Poisonable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A value at run time: the bits of one result of a node. Any of them may be poison. A float is its
 * bit pattern.
 *
 * @param type its type
 * @param bits its pattern as a non-negative number, with lane 0 in the low bits
 * @param poison a mask of the bits that have no value, as after a shift by the width or more
 */
public record Value(EVT type, BigInteger bits, BigInteger poison) {
  /** What a chain holds. */
  public static final Value CHAIN = of(MVT.Other, 0);

  /** Keeps the low bits, and clears those that are poison. */
  public Value {
    poison = Bits.low(poison, widthOf(type));
    bits = Bits.low(poison.signum() == 0 ? bits : bits.andNot(poison), widthOf(type));
  }

  /** Returns the low bits of a number in two's complement. */
  public static Value of(EVT type, BigInteger bits) {
    return new Value(type, bits, BigInteger.ZERO);
  }

  /** Like {@link #of(EVT, BigInteger)}. */
  public static Value of(EVT type, long bits) {
    return of(type, BigInteger.valueOf(bits));
  }

  /** Returns the value that is poison throughout. */
  public static Value poison(EVT type) {
    return new Value(type, BigInteger.ZERO, BigInteger.ONE.negate());
  }

  /** Lays values end to end, the first in the low bits, and keeps as many bits as the type has. */
  public static Value join(EVT type, List<Value> pieces) {
    BigInteger bits = BigInteger.ZERO;
    BigInteger poison = BigInteger.ZERO;
    int at = 0;
    for (Value piece : pieces) {
      bits = bits.or(piece.bits.shiftLeft(at));
      poison = poison.or(piece.poison.shiftLeft(at));
      at += piece.width();
    }
    return new Value(type, bits, poison);
  }

  /** Returns the number of bits. Glue has one, for the carry that it may hold. */
  public int width() {
    return widthOf(type);
  }

  private static int widthOf(EVT type) {
    return type == MVT.Glue ? 1 : type.getSizeInBits();
  }

  /** Returns whether any bit is poison. */
  public boolean isPoison() {
    return poison.signum() != 0;
  }

  /** Returns the number that the bits spell in two's complement. */
  public BigInteger signed() {
    return Bits.signed(bits, width());
  }

  /**
   * Returns the bits from a position upwards, as another type. Bits past the end of this value are
   * zeros.
   */
  public Value slice(EVT as, int position) {
    return new Value(as, bits.shiftRight(position), poison.shiftRight(position));
  }

  /** Returns one lane; a scalar is its own lane 0. */
  public Value lane(int index) {
    return type.isVector() ? slice(type.getScalarType(), index * type.getScalarSizeInBits()) : this;
  }

  /** Returns all lanes. */
  public List<Value> lanes() {
    return IntStream.range(0, type.getLaneCount()).mapToObj(this::lane).toList();
  }

  /** A run keeps its values in this form, which needs no BigInteger up to 64 bits. */
  Poisonable<Concrete> toConcrete() {
    return Poisonable.of(type, width(), bits, poison);
  }

  static Value from(Poisonable<Concrete> value) {
    return new Value(value.type(), value.bits().toBigInteger(), value.poison().toBigInteger());
  }

  static List<Poisonable<Concrete>> toConcrete(List<Value> values) {
    List<Poisonable<Concrete>> all = new ArrayList<>(values.size());
    values.forEach(value -> all.add(value.toConcrete()));
    return all;
  }

  static List<Value> from(List<Poisonable<Concrete>> values) {
    List<Value> all = new ArrayList<>(values.size());
    values.forEach(value -> all.add(from(value)));
    return List.copyOf(all);
  }

  /** Returns the bits in hexadecimal, or the word {@code poison}. */
  @Override
  public String toString() {
    return isPoison() ? "poison" : "0x" + bits.toString(16);
  }
}
