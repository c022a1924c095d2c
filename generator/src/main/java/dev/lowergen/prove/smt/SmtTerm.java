package dev.lowergen.prove.smt;

import dev.lowergen.runtime.bits.BitVector;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * A bit vector that may depend on variables. Equal terms of one {@link TermPool} are one object.
 */
public final class SmtTerm implements BitVector<SmtTerm> {
  /**
   * All that tells one term from another.
   *
   * @param number a constant's value, a variable's number, or where an extract starts
   * @param text for the operators that have none of their own
   */
  record Parts(
      SmtOperator operator, int width, List<SmtTerm> operands, BigInteger number, String text) {}

  private final TermPool pool;
  final Parts parts;

  /** It is greater than those of its operands. */
  final int id;

  SmtTerm(TermPool pool, Parts parts, int id) {
    this.pool = pool;
    this.parts = parts;
    this.id = id;
  }

  /** Its bits, if it depends on no variable. */
  public Optional<BigInteger> value() {
    return is(SmtOperator.CONSTANT) ? Optional.of(parts.number()) : Optional.empty();
  }

  public boolean isFalse() {
    return is(SmtOperator.CONSTANT) && parts.number().signum() == 0;
  }

  boolean isAllOnes() {
    return is(SmtOperator.CONSTANT) && parts.number().bitCount() == width();
  }

  boolean is(SmtOperator operator) {
    return parts.operator() == operator;
  }

  SmtTerm operand(int index) {
    return parts.operands().get(index);
  }

  int position() {
    return parts.number().intValue();
  }

  @Override
  public int width() {
    return parts.width();
  }

  @Override
  public SmtTerm constant(long number) {
    return pool.constant(width(), BigInteger.valueOf(number));
  }

  @Override
  public SmtTerm add(SmtTerm other) {
    return binary(SmtOperator.ADD, other);
  }

  @Override
  public SmtTerm subtract(SmtTerm other) {
    return binary(SmtOperator.SUBTRACT, other);
  }

  @Override
  public SmtTerm negate() {
    return constant(0).subtract(this);
  }

  @Override
  public SmtTerm multiply(SmtTerm other) {
    return binary(SmtOperator.MULTIPLY, other);
  }

  @Override
  public SmtTerm multiplyHigh(SmtTerm other, boolean signed) {
    return extend(2 * width(), signed)
        .multiply(other.extend(2 * width(), signed))
        .extract(width(), width());
  }

  @Override
  public SmtTerm divide(SmtTerm divisor, boolean signed) {
    return binary(signed ? SmtOperator.SIGNED_DIVIDE : SmtOperator.UNSIGNED_DIVIDE, divisor);
  }

  @Override
  public SmtTerm remainder(SmtTerm divisor, boolean signed) {
    return binary(signed ? SmtOperator.SIGNED_REMAINDER : SmtOperator.UNSIGNED_REMAINDER, divisor);
  }

  @Override
  public SmtTerm and(SmtTerm other) {
    return binary(SmtOperator.AND, other);
  }

  @Override
  public SmtTerm or(SmtTerm other) {
    return binary(SmtOperator.OR, other);
  }

  @Override
  public SmtTerm xor(SmtTerm other) {
    return binary(SmtOperator.XOR, other);
  }

  @Override
  public SmtTerm shiftLeft(SmtTerm amount) {
    return binary(SmtOperator.SHIFT_LEFT, amount);
  }

  @Override
  public SmtTerm shiftRight(SmtTerm amount, boolean signed) {
    return binary(signed ? SmtOperator.ARITHMETIC_SHIFT : SmtOperator.LOGICAL_SHIFT, amount);
  }

  @Override
  public SmtTerm countOnes() {
    return narrowCountOfOnes().resize(width());
  }

  /** A tree of short sums, which is what a solver finds in the usual expansions too. */
  private SmtTerm narrowCountOfOnes() {
    if (width() == 1) {
      return this;
    }
    int half = width() / 2;
    int bits = Integer.SIZE - Integer.numberOfLeadingZeros(width());
    return extract(0, half)
        .narrowCountOfOnes()
        .resize(bits)
        .add(extract(half, width() - half).narrowCountOfOnes().resize(bits));
  }

  @Override
  public SmtTerm countLeadingZeros() {
    SmtTerm count = constant(width());
    for (int bit = 0; bit < width(); bit++) {
      count = extract(bit, 1).select(constant(width() - 1L - bit), count);
    }
    return count;
  }

  @Override
  public SmtTerm reverse(int group) {
    SmtTerm reversed = extract(0, group);
    for (int position = group; position < width(); position += group) {
      reversed = extract(position, group).append(reversed);
    }
    return reversed;
  }

  @Override
  public SmtTerm isEqualTo(SmtTerm other) {
    return pool.apply(SmtOperator.EQUAL, 1, 0, this, other);
  }

  @Override
  public SmtTerm isLessThan(SmtTerm other, boolean signed) {
    return pool.apply(
        signed ? SmtOperator.SIGNED_LESS : SmtOperator.UNSIGNED_LESS, 1, 0, this, other);
  }

  @Override
  public SmtTerm select(SmtTerm ifSet, SmtTerm ifClear) {
    return pool.apply(SmtOperator.SELECT, ifSet.width(), 0, this, ifSet, ifClear);
  }

  @Override
  public SmtTerm extract(int position, int width) {
    return pool.apply(SmtOperator.EXTRACT, width, position, this);
  }

  @Override
  public SmtTerm append(SmtTerm high) {
    return pool.apply(SmtOperator.APPEND, width() + high.width(), 0, this, high);
  }

  @Override
  public SmtTerm extend(int width, boolean signed) {
    if (width == width()) {
      return this;
    }
    return signed
        ? pool.apply(SmtOperator.SIGN_EXTEND, width, 0, this)
        : append(pool.constant(width - width(), BigInteger.ZERO));
  }

  private SmtTerm binary(SmtOperator operator, SmtTerm other) {
    return pool.apply(operator, width(), 0, this, other);
  }
}
