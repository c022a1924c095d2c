package dev.lowergen.runtime.combine.rules;

import static dev.lowergen.runtime.combine.rules.Match.constantOf;
import static dev.lowergen.runtime.combine.rules.Match.placesOf;
import static dev.lowergen.runtime.combine.rules.Match.widthOf;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.dag.SDValue;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A value that is the low bits of another, extended within the same type. It may be written as a
 * mask, as {@code SIGN_EXTEND_INREG}, or as a shift to the left and back.
 *
 * @param source the other value
 * @param signed whether it is extended with its sign, and not with zeros
 * @param bits how many of its bits are kept
 * @param ownsSource whether nothing else uses the source
 */
record InPlaceExtension(SDValue source, boolean signed, int bits, boolean ownsSource) {
  static @Nullable InPlaceExtension of(SDValue value) {
    Opcode opcode = value.getOpcode();
    if (opcode == ISD.SIGN_EXTEND_INREG) {
      return direct(value, true, value.node().getInnerType().getScalarSizeInBits());
    } else if (opcode == ISD.AND) {
      BigInteger mask = constantOf(value.getOperand(1));
      return mask == null ? null : direct(value, false, Match.lowOnes(mask));
    }
    int places = opcode == ISD.SRA || opcode == ISD.SRL ? placesOf(value, opcode) : 0;
    if (places == 0 || placesOf(value.getOperand(0), ISD.SHL) != places) {
      return null;
    }
    SDValue raised = value.getOperand(0);
    SDValue source = raised.getOperand(0);
    return new InPlaceExtension(
        source,
        opcode == ISD.SRA,
        widthOf(value) - places,
        raised.hasOneUse() && source.hasOneUse());
  }

  private static @Nullable InPlaceExtension direct(SDValue value, boolean signed, int bits) {
    SDValue source = value.getOperand(0);
    return bits == 0 || bits >= widthOf(value)
        ? null
        : new InPlaceExtension(source, signed, bits, source.hasOneUse());
  }

  ISD opcode() {
    return signed ? ISD.SIGN_EXTEND : ISD.ZERO_EXTEND;
  }
}
