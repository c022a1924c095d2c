package dev.lowergen.runtime.semantics;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.bits.BitVector;

/**
 * The integer operations that need only a formula, since poison anywhere in an operand makes their
 * whole result poison. Most new opcodes belong here.
 *
 * <p>No formula widens its operands, so that 64 bits stay in a {@code long}.
 */
final class Arithmetic {
  private Arithmetic() {}

  static <V extends BitVector<V>> V unary(Operation operation, V a) {
    return switch (operation.opcode()) {
      case ABS -> a.isNegative().select(a.negate(), a);
      case CTPOP -> a.countOnes();
      case PARITY -> a.countOnes().and(a.constant(1));
      case CTLZ, CTLZ_ZERO_UNDEF -> a.countLeadingZeros();
      case CTTZ, CTTZ_ZERO_UNDEF -> a.reverse(1).countLeadingZeros();
      case CTLS -> a.isNegative().select(a.not(), a).countLeadingZeros().subtract(a.constant(1));
      case TRUNCATE_SSAT_S -> narrowed(a, operation.type().getSizeInBits(), true);
      case TRUNCATE_USAT_U -> narrowed(a, operation.type().getSizeInBits(), false);
      case TRUNCATE_SSAT_U ->
          narrowed(
              a.isNegative().select(a.constant(0), a), operation.type().getSizeInBits(), false);
      default -> throw operation.noMeaning();
    };
  }

  static <V extends BitVector<V>> V binary(Operation operation, V a, V b) {
    boolean signed = operation.isSigned();
    return switch (operation.opcode()) {
      case SDIV, UDIV -> a.divide(b, signed);
      case SREM, UREM -> a.remainder(b, signed);
      case MULHS, MULHU -> a.multiplyHigh(b, signed);
      case CLMULR -> carrylessProduct(a.reverse(1), b.reverse(1)).reverse(1);
      case CLMULH ->
          carrylessProduct(a.reverse(1), b.reverse(1)).shiftLeft(a.constant(1)).reverse(1);
      case SMIN, UMIN -> a.isLessThan(b, signed).select(a, b);
      case SMAX, UMAX -> a.isLessThan(b, signed).select(b, a);
      case ABDS, ABDU -> a.isLessThan(b, signed).select(b.subtract(a), a.subtract(b));
      case AVGFLOORS, AVGFLOORU -> mean(a, b, a.and(b), signed);
      case AVGCEILS, AVGCEILU -> mean(a, b, a.or(b), signed);
      case SADDSAT, UADDSAT -> sum(a, b, a.constant(0), signed).or(limit(a, signed));
      case SSUBSAT -> difference(a, b, a.constant(0), true).or(limit(a, true));
      case USUBSAT -> difference(a, b, a.constant(0), false).or(a.constant(0));
      case SCMP, UCMP -> {
        int width = operation.type().getSizeInBits();
        V greater = b.isLessThan(a, signed).resize(width);
        yield greater.subtract(a.isLessThan(b, signed).resize(width));
      }
      default -> throw operation.noMeaning();
    };
  }

  /** The low bits of a result, and one bit that is set if they are not the whole of it. */
  record Wrapped<V extends BitVector<V>>(V bits, V overflows) {
    V or(V ifItOverflows) {
      return overflows.select(ifItOverflows, bits);
    }
  }

  /** An operation that reports overflow. The carry is 0 or 1, at the width of the operands. */
  static <V extends BitVector<V>> Wrapped<V> checked(Operation operation, V a, V b, V carry) {
    ISD plain = operation.opcode().base();
    return switch (plain) {
      case ADD -> sum(a, b, carry, operation.isSigned());
      case SUB -> difference(a, b, carry, operation.isSigned());
      case MUL -> product(a, b, operation.isSigned());
      default -> throw operation.noMeaning();
    };
  }

  /** A left shift that stops at the limits, by an amount that is less than the width. */
  static <V extends BitVector<V>> V saturatingShift(V a, V amount, boolean signed) {
    V shifted = a.shiftLeft(amount);
    return shifted.shiftRight(amount, signed).isEqualTo(a).select(shifted, limit(a, signed));
  }

  /** The low half of a product in which XOR takes the place of addition. */
  static <V extends BitVector<V>> V carrylessProduct(V a, V b) {
    V product = a.constant(0);
    for (int bit = 0; bit < a.width(); bit++) {
      product = b.extract(bit, 1).select(product.xor(a.shiftLeft(a.constant(bit))), product);
    }
    return product;
  }

  /** Clamps a number to the range of a narrower width, and truncates it. */
  static <V extends BitVector<V>> V narrowed(V a, int width, boolean signed) {
    V low = a.resize(width);
    V fits = low.extend(a.width(), signed).isEqualTo(a);
    return fits.select(low, limit(a.isNegative().extend(width, true), signed));
  }

  private static <V extends BitVector<V>> Wrapped<V> sum(V a, V b, V carry, boolean signed) {
    V sum = a.add(b).add(carry);
    // Signed terms of one sign overflow if their sum has the other. Unsigned ones carry out of the
    // top bit if both have it, or if one has it and the sum does not.
    V top = signed ? sum.xor(a).and(sum.xor(b)) : a.and(b).or(a.or(b).and(sum.not()));
    return new Wrapped<>(sum, top.isNegative());
  }

  /** This is {@code a + ~b + 1}, less the borrow. It borrows just when that sum does not carry. */
  private static <V extends BitVector<V>> Wrapped<V> difference(
      V a, V b, V borrow, boolean signed) {
    Wrapped<V> sum = sum(a, b.not(), borrow.xor(a.constant(1)), signed);
    return signed ? sum : new Wrapped<>(sum.bits, sum.overflows.not());
  }

  private static <V extends BitVector<V>> Wrapped<V> product(V a, V b, boolean signed) {
    V low = a.multiply(b);
    V extension = signed ? low.isNegative().extend(a.width(), true) : a.constant(0);
    return new Wrapped<>(low, a.multiplyHigh(b, signed).isEqualTo(extension).not());
  }

  /** The sum of the halves, and 1 more if the lowest bit of {@code roundsUp} is set. */
  private static <V extends BitVector<V>> V mean(V a, V b, V roundsUp, boolean signed) {
    V one = a.constant(1);
    return a.shiftRight(one, signed).add(b.shiftRight(one, signed)).add(roundsUp.and(one));
  }

  /**
   * The value to saturate to. If it is signed, that is the least number for a negative {@code
   * side}, and otherwise the greatest.
   */
  private static <V extends BitVector<V>> V limit(V side, boolean signed) {
    V ones = side.constant(-1);
    V greatest = ones.shiftRight(side.constant(1), false);
    return signed ? side.isNegative().select(greatest.not(), greatest) : ones;
  }
}
