package dev.lowergen.runtime.cells;

import static dev.lowergen.runtime.Property.ACCESSES_MEMORY;
import static dev.lowergen.runtime.Property.BASIC_ARITHMETIC;
import static dev.lowergen.runtime.Property.BITWISE;
import static dev.lowergen.runtime.Property.MASKED;
import static dev.lowergen.runtime.Property.PICKS_LANES;
import static dev.lowergen.runtime.Property.PREDICATED;
import static dev.lowergen.runtime.Property.PROMOTES_BY_SEARCH;
import static dev.lowergen.runtime.Property.ROUNDS_AT_EACH_STEP;
import static dev.lowergen.runtime.Property.SEES_SIGNALLING_NAN;
import static dev.lowergen.runtime.Property.SIGN_ONLY;
import static dev.lowergen.runtime.Property.STRICT;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.typing.Role;
import dev.lowergen.runtime.typing.TypeProfile;
import java.util.Optional;

/** How an operation can be done in another type, or why it cannot. */
public enum Promotion {
  /** Treat the same bits as the other type. */
  BITCAST,
  /** Extend each lane, compute, and narrow the result. */
  EXTEND,
  /** Only the bits matter, but the other type has more or fewer. */
  WRONG_SIZE,
  /** The lanes would have to be extended, but the other type's are no wider. */
  NOT_WIDER,
  /** Bytes would have to be swapped in a type that is no whole number of them. */
  PART_OF_A_BYTE,
  /** One type holds integers and the other floats. */
  WRONG_CLASS,
  /** Lanes matter, and the other type has other lanes. */
  OTHER_LANES;

  /** What extending floats does to the result. */
  public enum Exactness {
    /** Nothing. */
    EXACT,
    /** A signalling NaN, whose bits should pass untouched, becomes quiet. */
    QUIETS_NAN,
    /** It is rounded twice, and the last bit may differ. */
    ROUNDS_TWICE
  }

  /** Returns how an opcode goes from the type that keys its cell to a destination. */
  public static Promotion of(Opcode opcode, EVT from, EVT to) {
    boolean bitsOnly = opcode.has(BITWISE);
    // An opaque type may be scalable though it is no vector, as aarch64svcount is.
    if (bitsOnly
        && from.getSizeInBits() == to.getSizeInBits()
        && (from.isScalableVector() == to.isScalableVector() || !from.isNumeric())) {
      // Each lane must become whole lanes of the other type, or it could not be picked out.
      return opcode.has(PICKS_LANES) && to.getLaneCount() % Math.max(1, from.getLaneCount()) != 0
          ? OTHER_LANES
          : BITCAST;
    } else if (opcode.has(MASKED) && from.hasSameLanes(to)) {
      return from.getSizeInBits() == to.getSizeInBits() ? BITCAST : WRONG_SIZE;
    } else if (bitsOnly && opcode.has(ACCESSES_MEMORY)) {
      return WRONG_SIZE;
    } else if (!from.hasSameLanes(to)) {
      return bitsOnly ? WRONG_SIZE : OTHER_LANES;
    } else if (from.isInteger() != to.isInteger() || !from.isNumeric() || !to.isNumeric()) {
      return WRONG_CLASS;
    } else if (opcode == ISD.BSWAP && to.getScalarSizeInBits() % 8 != 0) {
      return PART_OF_A_BYTE;
    }
    return from.bitsLT(to) ? EXTEND : NOT_WIDER;
  }

  /** Returns whether the promotion can be carried out. */
  public boolean works() {
    return this == BITCAST || this == EXTEND;
  }

  /** Returns whether LLVM ignores the destination, and looks for a wider integer that will do. */
  public static boolean searchesUpwards(Opcode opcode, EVT type) {
    return !type.isVector() && plainForm(opcode).has(PROMOTES_BY_SEARCH);
  }

  /**
   * Returns the signed form of an unsigned conversion. It gives the same result if the integer is
   * at least one bit wider.
   */
  public static ISD signedForm(ISD opcode) {
    return switch (opcode) {
      case UINT_TO_FP -> ISD.SINT_TO_FP;
      case FP_TO_UINT -> ISD.FP_TO_SINT;
      case STRICT_UINT_TO_FP -> ISD.STRICT_SINT_TO_FP;
      case STRICT_FP_TO_UINT -> ISD.STRICT_FP_TO_SINT;
      default -> opcode;
    };
  }

  /** Returns the integer at which {@linkplain #searchesUpwards that search} ends. */
  public static Optional<EVT> searchUpwards(TargetLoweringBase tables, ISD opcode, EVT type) {
    ISD signed = signedForm(opcode);
    return tables.getRelease().typesAfter(type).stream()
        .filter(EVT::isScalarInteger)
        .filter(
            t ->
                tables.isOperationLegalOrCustom(signed, t)
                    || tables.isOperationLegalOrCustom(opcode, t))
        .findFirst();
  }

  /**
   * Returns whether LLVM can promote this to an illegal type. It can for the operations that its
   * vector legalizer handles, because it legalizes types again afterwards.
   */
  public static boolean toleratesIllegalDestination(Opcode opcode, EVT type) {
    boolean regroups = opcode == ISD.BITCAST || TypeProfile.of(opcode).has(Role.SUBVECTOR);
    boolean accesses = opcode.has(BITWISE) && opcode.has(ACCESSES_MEMORY);
    return type.isVector() && !regroups && !accesses && !opcode.has(PICKS_LANES);
  }

  /** Returns what a promotion that {@linkplain #EXTEND extends} does to an opcode's results. */
  public static Exactness exactness(Opcode opcode, EVT from, EVT to) {
    Opcode plain = plainForm(opcode);
    if (!from.isFloatingPoint()) {
      return Exactness.EXACT;
    } else if (plain.has(SIGN_ONLY) || plain.has(SEES_SIGNALLING_NAN)) {
      return Exactness.QUIETS_NAN;
    }
    // A second rounding is harmless for the basic operations if the wider format has more than
    // twice the precision. A fused sum has no such bound, but f16's whole range fits in f64.
    boolean harmless =
        plain.has(BASIC_ARITHMETIC)
            ? precision(to) >= 2 * precision(from) + 2
            : plain == ISD.FMA
                ? from.getScalarType() == MVT.f16 && to.getScalarSizeInBits() >= 64
                : !plain.has(ROUNDS_AT_EACH_STEP);
    return harmless ? Exactness.EXACT : Exactness.ROUNDS_TWICE;
  }

  /** A strict or predicated form does the arithmetic of its base. */
  private static Opcode plainForm(Opcode opcode) {
    return opcode instanceof ISD form && (form.has(STRICT) || form.has(PREDICATED))
        ? form.base()
        : opcode;
  }

  private static int precision(EVT type) {
    return switch ((MVT) type.getScalarType()) {
      case f80 -> 64;
      case ppcf128 -> 106;
      default -> FloatFormat.of(type).precision();
    };
  }
}
