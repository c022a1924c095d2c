package dev.lowergen.runtime.semantics;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.bits.BitVector;
import dev.lowergen.runtime.bits.Concrete;
import java.math.BigInteger;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * What one result of a node holds: bits, any of which may be poison.
 *
 * @param <V> the representation of a bit vector
 * @param type its type
 * @param bits its pattern, with lane 0 in the low bits; anything where there is poison
 * @param poison a one for each bit that has no value
 */
public record Poisonable<V extends BitVector<V>>(EVT type, V bits, V poison) {
  /** Returns bits of which none is poison. */
  public static <V extends BitVector<V>> Poisonable<V> of(EVT type, V bits) {
    return new Poisonable<>(type, bits, bits.constant(0));
  }

  /**
   * Returns bits that are all poison if the single bit {@code isPoison} is set, and otherwise free
   * of poison.
   */
  public static <V extends BitVector<V>> Poisonable<V> of(EVT type, V bits, V isPoison) {
    return new Poisonable<>(type, bits, isPoison.extend(bits.width(), true));
  }

  /** Returns a concrete value of a width, from its bits and its mask of poison. */
  public static Poisonable<Concrete> of(EVT type, int width, BigInteger bits, BigInteger poison) {
    return new Poisonable<>(type, Concrete.of(width, bits), Concrete.of(width, poison));
  }

  /** Lays values end to end, the first in the low bits. */
  public static <V extends BitVector<V>> Poisonable<V> join(EVT type, List<Poisonable<V>> pieces) {
    V bits = pieces.get(0).bits;
    V poison = pieces.get(0).poison;
    for (int i = 1; i < pieces.size(); i++) {
      bits = bits.append(pieces.get(i).bits);
      poison = poison.append(pieces.get(i).poison);
    }
    return new Poisonable<>(type, bits, poison);
  }

  /** Returns one of two values, by a single bit. */
  public static <V extends BitVector<V>> Poisonable<V> select(
      V condition, Poisonable<V> ifSet, Poisonable<V> ifClear) {
    return new Poisonable<>(
        ifSet.type,
        condition.select(ifSet.bits, ifClear.bits),
        condition.select(ifSet.poison, ifClear.poison));
  }

  /** Returns a single bit, which is set if any is poison. */
  public V isPoison() {
    return poison.isZero().not();
  }

  /** Reverses the order of groups of {@code group} bits. */
  public Poisonable<V> reverse(int group) {
    return move(type, v -> v.reverse(group));
  }

  /** Returns the number of bits. */
  public int width() {
    return bits.width();
  }

  /** One bit, which is set if both have poison in the same places and are equal elsewhere. */
  V isIdenticalTo(Poisonable<V> other) {
    return knownOnes().isEqualTo(other.knownOnes()).and(poison.isEqualTo(other.poison));
  }

  /** The bits that are surely ones. */
  V knownOnes() {
    return bits.andNot(poison);
  }

  /** The same, but all poison if a bit is set. */
  public Poisonable<V> poisonIf(V condition) {
    return new Poisonable<>(type, bits, poison.or(condition.extend(width(), true)));
  }

  /** Applies a function that only moves, copies or clears bits. Each keeps its own poison. */
  Poisonable<V> move(EVT result, UnaryOperator<V> function) {
    return new Poisonable<>(result, function.apply(bits), function.apply(poison));
  }

  /** The bits from a position upwards, as another type. */
  public Poisonable<V> slice(EVT result, int position) {
    return move(result, v -> v.extract(position, result.getSizeInBits()));
  }

  /** The low bits as another type, with zeros above them if that is wider. */
  public Poisonable<V> resize(EVT result) {
    int width = result.getSizeInBits();
    return width == width()
        ? new Poisonable<>(result, bits, poison)
        : move(result, v -> v.resize(width));
  }

  /** One lane. A scalar stands for itself in every lane. */
  public Poisonable<V> lane(int index) {
    return type.isVector() ? slice(type.getScalarType(), index * type.getScalarSizeInBits()) : this;
  }
}
