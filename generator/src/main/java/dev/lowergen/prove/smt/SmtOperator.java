package dev.lowergen.prove.smt;

import dev.lowergen.runtime.bits.BitVector;
import java.util.List;

/** What a {@link SmtTerm} computes. A truth value is a vector of one bit. */
enum SmtOperator {
  CONSTANT(""),
  VARIABLE(""),
  ADD("(bvadd %s %s)"),
  SUBTRACT("(bvsub %s %s)"),
  MULTIPLY("(bvmul %s %s)"),
  UNSIGNED_DIVIDE("(bvudiv %s %s)"),
  SIGNED_DIVIDE("(bvsdiv %s %s)"),
  UNSIGNED_REMAINDER("(bvurem %s %s)"),
  SIGNED_REMAINDER("(bvsrem %s %s)"),
  AND("(bvand %s %s)"),
  OR("(bvor %s %s)"),
  XOR("(bvxor %s %s)"),
  SHIFT_LEFT("(bvshl %s %s)"),
  LOGICAL_SHIFT("(bvlshr %s %s)"),
  ARITHMETIC_SHIFT("(bvashr %s %s)"),
  EQUAL("(ite (= %s %s) #b1 #b0)"),
  UNSIGNED_LESS("(ite (bvult %s %s) #b1 #b0)"),
  SIGNED_LESS("(ite (bvslt %s %s) #b1 #b0)"),
  SELECT("(ite (= %s #b1) %s %s)"),
  /** The low bits are its first operand. */
  APPEND("(concat %2$s %1$s)"),
  EXTRACT(""),
  SIGN_EXTEND(""),
  /** Bits that the theory of floats gives. The term has its own text, as the next two do. */
  FROM_THEORY(""),
  /** The bits of a float that the theory gives. If that is a NaN, they may be those of any NaN. */
  FLOAT_PATTERN(""),
  /** A function of which only its name is known. */
  UNKNOWN_FUNCTION("");

  /** Its text in SMT-LIB, with a gap for each operand. Empty if {@link SmtQuery} works that out. */
  final String format;

  SmtOperator(String format) {
    this.format = format;
  }

  boolean isBeyondBitVectors() {
    return this == FROM_THEORY || this == FLOAT_PATTERN || this == UNKNOWN_FUNCTION;
  }

  boolean isCommutative() {
    return this == ADD
        || this == MULTIPLY
        || this == AND
        || this == OR
        || this == XOR
        || this == EQUAL;
  }

  boolean divides() {
    return this == UNSIGNED_DIVIDE
        || this == SIGNED_DIVIDE
        || this == UNSIGNED_REMAINDER
        || this == SIGNED_REMAINDER;
  }

  /** Applies it to numbers, to fold constants, or to other terms, to rebuild one. */
  <V extends BitVector<V>> V apply(List<V> in, int position, int width) {
    V a = in.get(0);
    V b = in.get(Math.min(1, in.size() - 1));
    return switch (this) {
      case ADD -> a.add(b);
      case SUBTRACT -> a.subtract(b);
      case MULTIPLY -> a.multiply(b);
      case UNSIGNED_DIVIDE, SIGNED_DIVIDE -> a.divide(b, this == SIGNED_DIVIDE);
      case UNSIGNED_REMAINDER, SIGNED_REMAINDER -> a.remainder(b, this == SIGNED_REMAINDER);
      case AND -> a.and(b);
      case OR -> a.or(b);
      case XOR -> a.xor(b);
      case SHIFT_LEFT -> a.shiftLeft(b);
      case LOGICAL_SHIFT, ARITHMETIC_SHIFT -> a.shiftRight(b, this == ARITHMETIC_SHIFT);
      case EQUAL -> a.isEqualTo(b);
      case UNSIGNED_LESS, SIGNED_LESS -> a.isLessThan(b, this == SIGNED_LESS);
      case SELECT -> a.select(b, in.get(2));
      case APPEND -> a.append(b);
      case EXTRACT -> a.extract(position, width);
      case SIGN_EXTEND -> a.extend(width, true);
      case CONSTANT, VARIABLE, FROM_THEORY, FLOAT_PATTERN, UNKNOWN_FUNCTION ->
          throw new IllegalStateException(this + " is no operation on bit vectors");
    };
  }
}
