package dev.lowergen.runtime.internal;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import java.util.function.Predicate;

/** The types that can stand at an opcode's {@link CellKey}. No node reads its other cells. */
public enum KeyTypes {
  /** Integers and their vectors. */
  INTEGER("an integer", EVT::isInteger),
  /** Floats and their vectors. */
  FLOAT("a float", EVT::isFloatingPoint),
  /** Integers alone. */
  SCALAR_INTEGER("a scalar integer", EVT::isScalarInteger),
  /** Floats alone. */
  SCALAR_FLOAT("a scalar float", type -> type.isFloatingPoint() && !type.isVector()),
  /** Integers and floats. */
  SCALAR("a scalar", type -> type.isNumeric() && !type.isVector()),
  /** Vectors of integers. */
  INTEGER_VECTOR("an integer vector", type -> type.isInteger() && type.isVector()),
  /** Vectors of floats. */
  FLOAT_VECTOR("a float vector", type -> type.isFloatingPoint() && type.isVector()),
  /** Any vector. */
  VECTOR("a vector", EVT::isVector),
  /** Anything but a chain. */
  VALUE("a value", type -> type != MVT.Other),
  /** {@code Other}. */
  OTHER("Other", type -> type == MVT.Other),
  /** i64. */
  I64("i64", type -> type == MVT.i64),
  /** No type: the opcode's cells are never read. */
  NONE("no type", type -> false),
  /** Only a machine model could tell. */
  UNKNOWN("any type", type -> true);

  private final String description;

  @SuppressWarnings("ImmutableEnumChecker") // The predicates hold no state.
  private final Predicate<EVT> members;

  KeyTypes(String description, Predicate<EVT> members) {
    this.description = description;
    this.members = members;
  }

  /** Returns the types that key an opcode, once all of its node's types are legal. */
  public static KeyTypes of(Opcode opcode) {
    return switch (CellKey.of(opcode)) {
      case OTHER -> OTHER;
      case I64 -> I64;
      case NO_CELL -> NONE;
      default -> opcode instanceof ISD standard ? ofStandard(standard) : UNKNOWN;
    };
  }

  private static KeyTypes ofStandard(ISD opcode) {
    boolean byResult = CellKey.of(opcode) == CellKey.RESULT;
    return switch (Signature.of(withoutStrictness(opcode))) {
      case INTEGER_UNARY,
          BYTE_SWAP,
          INTEGER_BINARY,
          INTEGER_PAIR,
          SHIFT,
          FUNNEL_SHIFT,
          OVERFLOW,
          CARRY,
          THREE_WAY,
          INTEGER_EXTEND,
          TRUNCATE,
          SATURATE,
          IN_REGISTER,
          ASSERTION ->
          INTEGER;
      case FLOAT_UNARY,
          FLOAT_BINARY,
          FLOAT_TERNARY,
          COPY_SIGN,
          FLOAT_SCALE,
          FLOAT_EXTEND,
          FLOAT_ROUND ->
          FLOAT;
      case INTEGER_TO_FLOAT -> byResult ? FLOAT : INTEGER;
      case FLOAT_TO_INTEGER -> byResult ? INTEGER : FLOAT;
      case INTEGER_CONSTANT, SHIFT_PARTS, SETCC_CARRY -> SCALAR_INTEGER;
      case FLOAT_CONSTANT -> SCALAR_FLOAT;
      case BR_CC -> SCALAR;
      case VECTOR_IN_REGISTER, INTEGER_REDUCE -> INTEGER_VECTOR;
      case FLOAT_REDUCE, ORDERED_REDUCE -> FLOAT_VECTOR;
      case VSELECT,
          BUILD_VECTOR,
          FROM_SCALAR,
          INSERT_ELEMENT,
          EXTRACT_ELEMENT,
          CONCAT,
          INSERT_SUBVECTOR,
          EXTRACT_SUBVECTOR,
          SHUFFLE,
          REVERSE ->
          VECTOR;
      case BITCAST, BUILD_PAIR, EXTRACT_HALF, SETCC, SELECT, SELECT_CC, LOAD, STORE -> VALUE;
      case CHAINS, BRANCH, BRCOND -> OTHER;
      default -> ofUnchecked(opcode);
    };
  }

  private static KeyTypes ofUnchecked(ISD opcode) {
    return switch (opcode) {
      case BRIND,
          BR_JT,
          STACKRESTORE,
          VASTART,
          VACOPY,
          VAEND,
          TRAP,
          DEBUGTRAP,
          UBSANTRAP,
          PREFETCH,
          ATOMIC_FENCE,
          SET_ROUNDING ->
          OTHER;
      case ADDC, SUBC, ADDE, SUBE -> INTEGER;
      case FSINCOS, FFREXP, IS_FPCLASS, STRICT_FSETCC, STRICT_FSETCCS -> FLOAT;
      case ATOMIC_LOAD, ATOMIC_STORE, DYNAMIC_STACKALLOC -> VALUE;
      default -> UNKNOWN;
    };
  }

  private static ISD withoutStrictness(ISD opcode) {
    boolean hasPlainForm =
        opcode.name().startsWith("STRICT_") && !opcode.name().startsWith("STRICT_FSETCC");
    return hasPlainForm ? ISD.valueOf(opcode.name().substring("STRICT_".length())) : opcode;
  }

  /** Returns whether the type is one of these. */
  public boolean contains(EVT type) {
    return members.test(type);
  }

  /** Returns words such as "an integer". */
  public String description() {
    return description;
  }
}
