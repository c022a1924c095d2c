package dev.lowergen.runtime.semantics;

import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.bits.Algebra;
import dev.lowergen.runtime.bits.BitVector;
import dev.lowergen.runtime.dag.NodeFlag;
import java.util.List;
import java.util.stream.Stream;

/**
 * Applies a node's flags to one lane of its result. A broken promise, such as an overflow under
 * {@code nsw}, gives poison.
 */
record FlagMeanings<V extends BitVector<V>>(Algebra<V> algebra) {
  Poisonable<V> apply(Operation operation, List<Poisonable<V>> in, Poisonable<V> plain) {
    Poisonable<V> result = plain;
    for (NodeFlag flag : operation.flags()) {
      result =
          switch (flag) {
            case NSW, NUW ->
                result.poisonIf(
                    wraps(operation.opcode(), in, plain.bits(), flag == NodeFlag.NSW)
                        .or(isAnyPoison(in)));
            case EXACT ->
                result.poisonIf(
                    isInexact(operation.opcode(), in, plain.bits()).or(isAnyPoison(in)));
            case NNAN, NINF -> withoutSpecials(result, in, flag == NodeFlag.NNAN);
            case NSZ -> withEitherZero(result);
            // The exact result is among those that these allow.
            case ARCP, CONTRACT, AFN, REASSOC, UNIQUE -> result;
          };
    }
    return result;
  }

  private V isAnyPoison(List<Poisonable<V>> in) {
    return in.get(0).isPoison().or(in.get(1).isPoison());
  }

  private V wraps(ISD opcode, List<Poisonable<V>> in, V result, boolean signed) {
    V a = in.get(0).bits();
    V b = in.get(1).bits();
    return switch (opcode) {
      case ADD ->
          signed ? result.xor(a).and(result.xor(b)).isNegative() : result.isLessThan(a, false);
      case SUB -> signed ? a.xor(b).and(result.xor(a)).isNegative() : a.isLessThan(b, false);
      case MUL ->
          a.multiplyHigh(b, signed)
              .isEqualTo(signed ? result.isNegative().extend(a.width(), true) : a.constant(0))
              .not();
      case SHL -> result.shiftRight(b.resize(a.width()), signed).isEqualTo(a).not();
      default -> throw new IllegalArgumentException(opcode + " cannot wrap");
    };
  }

  private V isInexact(ISD opcode, List<Poisonable<V>> in, V result) {
    V a = in.get(0).bits();
    V b = in.get(1).bits().resize(a.width());
    return (opcode.has(Property.DIVIDES) ? result.multiply(b) : result.shiftLeft(b))
        .isEqualTo(a)
        .not();
  }

  private Poisonable<V> withoutSpecials(
      Poisonable<V> result, List<Poisonable<V>> in, boolean nans) {
    Poisonable<V> checked = result;
    for (Poisonable<V> value : Stream.concat(in.stream(), Stream.of(result)).toList()) {
      if (value.type().isFloatingPoint()) {
        V magnitude = magnitude(value);
        V infinity = algebra.constant(magnitude.width(), FloatFormat.of(value.type()).infinity());
        checked =
            checked.poisonIf(
                nans ? infinity.isLessThan(magnitude, false) : infinity.isEqualTo(magnitude));
      }
    }
    return checked;
  }

  private Poisonable<V> withEitherZero(Poisonable<V> result) {
    if (!result.type().isFloatingPoint()) {
      return result;
    }
    V magnitude = magnitude(result);
    V isZero = magnitude.isZero();
    V sign = isZero.select(algebra.junk(1, isZero), result.bits().isNegative());
    return new Poisonable<>(result.type(), magnitude.append(sign), result.poison());
  }

  private V magnitude(Poisonable<V> value) {
    return value.bits().extract(0, value.width() - 1);
  }
}
