package dev.lowergen.runtime.internal;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.Opcode;

/** How opcodes are related to each other. */
public final class Opcodes {
  private Opcodes() {}

  /**
   * Returns the scalar step of a reduction, or the extension that a vector's in-register one
   * applies.
   */
  public static ISD base(ISD opcode) {
    return switch (opcode) {
      case VECREDUCE_FMAX -> ISD.FMAXNUM;
      case VECREDUCE_FMIN -> ISD.FMINNUM;
      default ->
          ISD.valueOf(
              opcode
                  .name()
                  .replace("VECREDUCE_", "")
                  .replace("SEQ_", "")
                  .replace("_VECTOR_INREG", ""));
    };
  }

  /** Returns the extension that a load applies to integers. */
  public static ISD extension(LoadExtType extension) {
    return switch (extension) {
      case SEXTLOAD -> ISD.SIGN_EXTEND;
      case ZEXTLOAD -> ISD.ZERO_EXTEND;
      case EXTLOAD, NON_EXTLOAD -> ISD.ANY_EXTEND;
    };
  }

  /** Returns whether the opcode divides integers, and so must never see a divisor that is junk. */
  public static boolean divides(Opcode opcode) {
    return opcode == ISD.SDIV
        || opcode == ISD.UDIV
        || opcode == ISD.SREM
        || opcode == ISD.UREM
        || opcode == ISD.SDIVREM
        || opcode == ISD.UDIVREM;
  }

  /**
   * Returns the signed form of a conversion, which serves for the unsigned one with a bit to spare.
   */
  public static ISD signed(ISD opcode) {
    return switch (opcode) {
      case UINT_TO_FP -> ISD.SINT_TO_FP;
      case FP_TO_UINT -> ISD.FP_TO_SINT;
      case STRICT_UINT_TO_FP -> ISD.STRICT_SINT_TO_FP;
      case STRICT_FP_TO_UINT -> ISD.STRICT_FP_TO_SINT;
      default -> opcode;
    };
  }
}
