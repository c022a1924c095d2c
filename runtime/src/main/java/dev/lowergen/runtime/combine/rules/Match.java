package dev.lowergen.runtime.combine.rules;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.dag.SDValue;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Looks at values without allocating, since most nodes match nothing. */
final class Match {
  private Match() {}

  static int widthOf(SDValue value) {
    return value.getValueType().getScalarSizeInBits();
  }

  /** The bits of an integer constant, or of a vector with one in every lane; otherwise null. */
  static @Nullable BigInteger constantOf(SDValue value) {
    SDValue lane = value.getOpcode() == ISD.BUILD_VECTOR ? value.getOperand(0) : value;
    return lane.getOpcode() == ISD.Constant ? value.getLaneConstant() : null;
  }

  /** The second operand of a value with this opcode, if that is a constant; otherwise null. */
  static @Nullable BigInteger constantOf(SDValue value, Opcode opcode) {
    return value.getOpcode() == opcode ? constantOf(value.getOperand(1)) : null;
  }

  /** The amount of a shift with this opcode, if it is a constant below the width; otherwise 0. */
  static int placesOf(SDValue value, Opcode shift) {
    BigInteger amount = constantOf(value, shift);
    return amount != null && amount.bitLength() < Integer.SIZE && amount.intValue() < widthOf(value)
        ? amount.intValue()
        : 0;
  }

  static boolean isZero(SDValue value) {
    return BigInteger.ZERO.equals(constantOf(value));
  }

  /** How many ones a pattern has, if they are all at its low end; otherwise 0. */
  static int lowOnes(BigInteger bits) {
    return bits.bitCount() == bits.bitLength() ? bits.bitLength() : 0;
  }
}
