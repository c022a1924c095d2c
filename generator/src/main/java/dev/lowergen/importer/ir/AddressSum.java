package dev.lowergen.importer.ir;

import dev.lowergen.importer.ir.syntax.IrMistake;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import java.math.BigInteger;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * The value of a constant expression: a number, plus the address of one node, minus that of
 * another. Either address may be absent. Nothing more complex can be left to a linker.
 */
record AddressSum(BigInteger number, @Nullable SDNode plus, @Nullable SDNode minus) {
  static AddressSum of(SDValue value, Token at) {
    Opcode opcode = value.getOpcode();
    EVT type = value.getValueType();
    if (value.asConstant().isPresent() || opcode == ISD.UNDEF) {
      return new AddressSum(value.asConstant().orElse(BigInteger.ZERO), null, null);
    } else if (value.node().getNumOperands() == 0) {
      return new AddressSum(BigInteger.ZERO, value.node(), null);
    } else if (type.isVector() || value.getOperand(0).getValueType().isVector()) {
      throw tooComplex(at);
    }
    AddressSum left = of(value.getOperand(0), at);
    AddressSum right = value.node().getNumOperands() > 1 ? of(value.getOperand(1), at) : left;
    AddressSum exact;
    if (opcode == ISD.ADD || opcode == ISD.SUB) {
      exact = total(left, opcode == ISD.ADD ? right : right.negated(), at);
    } else if (opcode == ISD.MUL && left.isNumber() && right.isNumber()) {
      exact = new AddressSum(left.number.multiply(right.number), null, null);
    } else if (left.survives(opcode)) {
      exact = left;
    } else {
      throw tooComplex(at);
    }
    return new AddressSum(
        exact.number.mod(BigInteger.ONE.shiftLeft(type.getSizeInBits())), exact.plus, exact.minus);
  }

  private static AddressSum total(AddressSum left, AddressSum right, Token at) {
    if ((left.plus != null && right.plus != null) || (left.minus != null && right.minus != null)) {
      throw tooComplex(at);
    }
    SDNode plus = left.plus == null ? right.plus : left.plus;
    SDNode minus = left.minus == null ? right.minus : left.minus;
    BigInteger number = left.number.add(right.number);
    return plus == minus ? new AddressSum(number, null, null) : new AddressSum(number, plus, minus);
  }

  static IrMistake tooComplex(Token at) {
    return IrMistake.unsupported(at, "initializers other than numbers, addresses and distances");
  }

  /** Lanes that are not whole bytes are stored as one integer, with lane 0 first in memory. */
  static AddressSum ofPackedLanes(SDValue vector, boolean isLittleEndian, Token at) {
    int count = vector.getValueType().getLaneCount();
    BigInteger bits = BigInteger.ZERO;
    for (int i = 0; i < count; i++) {
      SDValue lane = vector.getOperand(isLittleEndian ? count - 1 - i : i);
      AddressSum sum = of(lane, at);
      if (!sum.isNumber()) {
        throw tooComplex(at);
      }
      bits = bits.shiftLeft(lane.getValueType().getSizeInBits()).or(sum.number);
    }
    return new AddressSum(bits, null, null);
  }

  boolean isNumber() {
    return plus == null && minus == null;
  }

  private AddressSum negated() {
    return new AddressSum(number.negate(), /* plus= */ minus, /* minus= */ plus);
  }

  /** Whether a cast leaves the sum as it is, but for the bits that no longer fit. */
  private boolean survives(Opcode cast) {
    boolean isBareAddress = minus == null && number.signum() == 0;
    boolean isDistance = plus != null && minus != null;
    return (cast == ISD.ZERO_EXTEND && (isNumber() || isBareAddress))
        || (cast == ISD.TRUNCATE && (isNumber() || isDistance))
        || (cast == ISD.BITCAST && isNumber());
  }
}
