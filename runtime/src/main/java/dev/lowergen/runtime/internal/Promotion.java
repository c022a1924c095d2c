package dev.lowergen.runtime.internal;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TargetLoweringBase;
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
    boolean bitsOnly = accessesMemory(opcode) || movesBits(opcode);
    if (bitsOnly
        && from.getSizeInBits() == to.getSizeInBits()
        && from.isScalableVector() == to.isScalableVector()) {
      return picksLanes(opcode) && to.getLaneCount() % Math.max(1, from.getLaneCount()) != 0
          ? OTHER_LANES
          : BITCAST;
    } else if (isMasked(opcode) && from.hasSameLanes(to)) {
      return from.getSizeInBits() == to.getSizeInBits() ? BITCAST : WRONG_SIZE;
    } else if (accessesMemory(opcode)) {
      return WRONG_SIZE;
    } else if (!from.hasSameLanes(to)) {
      return bitsOnly ? WRONG_SIZE : OTHER_LANES;
    } else if (from.isInteger() != to.isInteger() || !from.isNumeric() || !to.isNumeric()) {
      return WRONG_CLASS;
    }
    return from.bitsLT(to) ? EXTEND : NOT_WIDER;
  }

  /** Returns whether the promotion can be carried out. */
  public boolean works() {
    return this == BITCAST || this == EXTEND;
  }

  /** Returns whether LLVM ignores the destination, and looks for a wider integer that will do. */
  public static boolean searchesUpwards(Opcode opcode, EVT type) {
    return !type.isVector()
        && opcode instanceof ISD standard
        && switch (standard) {
          case SINT_TO_FP,
              UINT_TO_FP,
              FP_TO_SINT,
              FP_TO_UINT,
              FP_TO_SINT_SAT,
              FP_TO_UINT_SAT,
              STRICT_SINT_TO_FP,
              STRICT_UINT_TO_FP,
              STRICT_FP_TO_SINT,
              STRICT_FP_TO_UINT ->
              true;
          default -> false;
        };
  }

  /** Returns the integer at which {@linkplain #searchesUpwards that search} ends. */
  public static Optional<MVT> searchUpwards(TargetLoweringBase tables, ISD opcode, MVT type) {
    ISD signed = Opcodes.signed(opcode);
    return type.later().stream()
        .filter(MVT::isScalarInteger)
        .filter(
            t ->
                tables.isOperationLegalOrCustom(signed, t)
                    || tables.isOperationLegalOrCustom(opcode, t))
        .findFirst();
  }

  /** Returns whether the vector pass promotes this, after which types are legalized once more. */
  public static boolean toleratesIllegalDestination(Opcode opcode, EVT type) {
    return type.isVector()
        && !accessesMemory(opcode)
        && !picksLanes(opcode)
        && switch (Signature.of(opcode)) {
          case BITCAST, CONCAT, INSERT_SUBVECTOR, EXTRACT_SUBVECTOR -> false;
          default -> true;
        };
  }

  /** Returns what a promotion that {@linkplain #EXTEND extends} does to an opcode's results. */
  public static Exactness exactness(Opcode opcode, EVT from, EVT to) {
    if (!from.isFloatingPoint() || !(opcode instanceof ISD standard)) {
      return Exactness.EXACT;
    }
    // A second rounding is harmless for the basic operations if the wider format has more than
    // twice the precision. A fused sum has no such bound, but f16's whole range fits in f64.
    return switch (standard) {
      case FADD,
          FSUB,
          FMUL,
          FDIV,
          FSQRT,
          STRICT_FADD,
          STRICT_FSUB,
          STRICT_FMUL,
          STRICT_FDIV,
          STRICT_FSQRT ->
          precision(to) >= 2 * precision(from) + 2 ? Exactness.EXACT : Exactness.ROUNDS_TWICE;
      case FMA, STRICT_FMA, VP_FMA ->
          from.getScalarType() == MVT.f16 && to.getScalarSizeInBits() >= 64
              ? Exactness.EXACT
              : Exactness.ROUNDS_TWICE;
      case FMAD,
          FP_ROUND,
          STRICT_FP_ROUND,
          VECREDUCE_FADD,
          VECREDUCE_FMUL,
          VECREDUCE_SEQ_FADD,
          VECREDUCE_SEQ_FMUL ->
          Exactness.ROUNDS_TWICE;
      case FNEG, FABS, FCOPYSIGN, SELECT, VSELECT, SELECT_CC, FMINNUM_IEEE, FMAXNUM_IEEE ->
          Exactness.QUIETS_NAN;
      default -> Exactness.EXACT;
    };
  }

  private static int precision(EVT type) {
    return switch ((MVT) type.getScalarType()) {
      case bf16 -> 8;
      case f16 -> 11;
      case f32 -> 24;
      case f64 -> 53;
      case f80 -> 64;
      case ppcf128 -> 106;
      default -> 113;
    };
  }

  /** Each lane must become whole lanes of the other type, or it could not be picked out. */
  private static boolean picksLanes(Opcode opcode) {
    return switch (Signature.of(opcode)) {
      case BUILD_VECTOR, FROM_SCALAR, INSERT_ELEMENT, EXTRACT_ELEMENT, SHUFFLE -> true;
      default -> false;
    };
  }

  private static boolean isMasked(Opcode opcode) {
    return opcode instanceof ISD standard
        && switch (standard) {
          case MLOAD, MSTORE, MGATHER, MSCATTER, VP_LOAD, VP_STORE, VP_GATHER, VP_SCATTER -> true;
          default -> false;
        };
  }

  private static boolean accessesMemory(Opcode opcode) {
    return opcode instanceof ISD standard
        && switch (standard) {
          case LOAD, STORE, ATOMIC_LOAD, ATOMIC_STORE, ATOMIC_SWAP -> true;
          default -> false;
        };
  }

  private static boolean movesBits(Opcode opcode) {
    return opcode instanceof ISD standard
        && switch (standard) {
          case AND,
              OR,
              XOR,
              SELECT,
              VSELECT,
              SELECT_CC,
              UNDEF,
              FREEZE,
              BITCAST,
              VAARG,
              BUILD_VECTOR,
              SCALAR_TO_VECTOR,
              INSERT_VECTOR_ELT,
              EXTRACT_VECTOR_ELT,
              VECTOR_SHUFFLE,
              CONCAT_VECTORS,
              INSERT_SUBVECTOR,
              EXTRACT_SUBVECTOR ->
              true;
          default -> false;
        };
  }
}
