package dev.lowergen.runtime.combine.rules;

import static dev.lowergen.runtime.combine.rules.Match.widthOf;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.KnownBits;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Extensions and truncations that add nothing to those before them. */
final class Extensions {
  private Extensions() {}

  static @Nullable Term ofExtension(CombineContext context, SDNode node) {
    Opcode outer = node.getOpcode();
    SDValue narrow = node.getOperand(0);
    Opcode inner = narrow.getOpcode();
    EVT type = node.getValueType(0);
    if (inner == outer || inner == ISD.ZERO_EXTEND) {
      return context.operand(narrow.node(), 0).resize((ISD) inner, type);
    } else if (inner != ISD.TRUNCATE || outer == ISD.ANY_EXTEND) {
      return null;
    }
    Term wide = context.operand(narrow.node(), 0);
    return isExtended(wide, outer == ISD.SIGN_EXTEND, widthOf(narrow))
        ? wide.resize((ISD) outer, type)
        : null;
  }

  static @Nullable Term ofTruncation(CombineContext context, SDNode node) {
    SDNode inner = node.getOperand(0).node();
    Signature signature = inner.getOpcode().signature();
    return signature == Signature.INTEGER_EXTEND || signature == Signature.TRUNCATE
        ? context.operand(inner, 0).resize((ISD) inner.getOpcode(), node.getValueType(0))
        : null;
  }

  /** A shift to the left and back may do nothing, or be one instruction. */
  static @Nullable Term ofShifts(CombineContext context, SDNode node) {
    InPlaceExtension extension = InPlaceExtension.of(node.getValue(0));
    if (extension == null) {
      return null;
    }
    Term source = context.term(extension.source());
    if (isExtended(source, extension.signed(), extension.bits())) {
      return source;
    }
    boolean isInstruction =
        extension.signed()
            && !source.type().isVector()
            && extension.bits() % Byte.SIZE == 0
            && context
                    .tables()
                    .getOperationAction(ISD.SIGN_EXTEND_INREG, EVT.getIntegerVT(extension.bits()))
                == LegalizeAction.LEGAL;
    return isInstruction ? source.extendInPlace(ISD.SIGN_EXTEND, extension.bits()) : null;
  }

  /** The sign extension of a truth value that is 0 or 1 is its negation. */
  static @Nullable Term ofTruthValue(CombineContext context, SDNode node) {
    InPlaceExtension extension = InPlaceExtension.of(node.getValue(0));
    if (extension == null || !extension.signed() || extension.bits() != 1) {
      return null;
    }
    TwoValued bit = TwoValued.of(extension.source(), context);
    return bit != null && bit.isZeroOr(BigInteger.ONE)
        ? context.term(extension.source()).negate()
        : null;
  }

  /** Whether a pair of registers is known to hold the sign extension of its low half. */
  static boolean fitsHalf(CombineContext context, SDValue value) {
    return context.isPair(value.getValueType())
        && isExtended(context.term(value), true, widthOf(value) / 2);
  }

  /** Whether all above a value's low bits are known to be copies of their sign, or else zeros. */
  static boolean isExtended(Term value, boolean signed, int bits) {
    int above = value.width() - bits;
    return signed ? KnownBits.signBits(value) > above : KnownBits.leadingZeros(value) >= above;
  }
}
