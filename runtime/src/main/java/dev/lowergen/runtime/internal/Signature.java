package dev.lowergen.runtime.internal;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.PseudoOpcode;
import java.util.stream.Stream;

/**
 * The operands and results that an opcode takes, in classes of opcodes that share them. A graph
 * checks each new node against its signature.
 */
public enum Signature {
  /** {@code Constant}. */
  INTEGER_CONSTANT("() -> scalar integer, with bits that fit it"),
  /** {@code ConstantFP}. */
  FLOAT_CONSTANT("() -> scalar float, with bits that fit it"),
  /** {@code UNDEF}. */
  LEAF("() -> T"),
  /** {@code Argument}. */
  ARGUMENT("() -> T, with an index"),
  /** {@code LibCall}. */
  LIBRARY_CALL("(scalars) -> (scalars), with a routine"),
  /** {@code FrameIndex}. */
  FRAME_INDEX("() -> address, with a size and an alignment"),
  /** {@code ConstantPool}. */
  CONSTANT_POOL("() -> address, with a type and its bits"),
  /** {@code EntryToken} and {@code TokenFactor}. */
  CHAINS("(ch...) -> ch"),
  /** {@code FREEZE}. */
  IDENTITY("(T) -> T"),
  /** {@code MERGE_VALUES}. */
  MERGE("(T...) -> (T...)"),
  /** {@code CTPOP} and the like. */
  INTEGER_UNARY("(T) -> T for an integer type T"),
  /** {@code BSWAP}. */
  BYTE_SWAP("(T) -> T for an integer type T of whole bytes"),
  /** {@code ADD} and the like. */
  INTEGER_BINARY("(T, T) -> T for an integer type T"),
  /** {@code SDIVREM} and the like. */
  INTEGER_PAIR("(T, T) -> (T, T) for an integer type T"),
  /** Shifts and rotates. */
  SHIFT("(T, amount) -> T for integer types with the same lanes"),
  /** {@code FSHL} and {@code FSHR}. */
  FUNNEL_SHIFT("(T, T, amount) -> T for integer types with the same lanes"),
  /** {@code SHL_PARTS} and the like. */
  SHIFT_PARTS("(low T, high T, amount) -> (T, T) for scalar integers"),
  /** {@code UADDO} and the like. */
  OVERFLOW("(T, T) -> (T, flag) for integer types with the same lanes"),
  /** {@code UADDO_CARRY} and the like. */
  CARRY("(T, T, flag) -> (T, flag) for integer types with the same lanes"),
  /** {@code SCMP} and {@code UCMP}. */
  THREE_WAY("(T, T) -> U for integer types with the same lanes, U of 2 bits or more"),
  /** {@code FNEG} and the like. */
  FLOAT_UNARY("(T) -> T for a float type T"),
  /** {@code FADD} and the like. */
  FLOAT_BINARY("(T, T) -> T for a float type T"),
  /** {@code FMA} and {@code FMAD}. */
  FLOAT_TERNARY("(T, T, T) -> T for a float type T"),
  /** {@code FCOPYSIGN}. */
  COPY_SIGN("(T, sign) -> T for float types with the same lanes"),
  /** {@code FPOWI} and {@code FLDEXP}. */
  FLOAT_SCALE("(T, integer) -> T for a float type T"),
  /** {@code SIGN_EXTEND} and the like. */
  INTEGER_EXTEND("(integer) -> wider integer with the same lanes"),
  /** {@code TRUNCATE}. */
  TRUNCATE("(integer) -> narrower integer with the same lanes"),
  /** {@code FP_EXTEND}. */
  FLOAT_EXTEND("(float) -> wider float with the same lanes"),
  /** {@code FP_ROUND}. */
  FLOAT_ROUND("(float) -> narrower float with the same lanes"),
  /** {@code SINT_TO_FP} and the like. */
  INTEGER_TO_FLOAT("(integer) -> float with the same lanes"),
  /** {@code FP_TO_SINT} and the like. */
  FLOAT_TO_INTEGER("(float) -> integer with the same lanes"),
  /** {@code FP_TO_SINT_SAT} and {@code FP_TO_UINT_SAT}. */
  SATURATE("(float) -> integer with the same lanes, with an inner scalar type no wider"),
  /** {@code BITCAST}. */
  BITCAST("(T) -> U of the same size"),
  /** {@code SIGN_EXTEND_INREG}. */
  IN_REGISTER("(T) -> T for an integer type T, with an inner type no wider and of the same lanes"),
  /** {@code AssertSext} and {@code AssertZext}. */
  ASSERTION("(T) -> T for an integer type T, with an inner scalar type no wider"),
  /** {@code SIGN_EXTEND_VECTOR_INREG} and the like. */
  VECTOR_IN_REGISTER("(integer vector) -> integer vector with fewer and wider lanes"),
  /** {@code BUILD_PAIR}. */
  BUILD_PAIR("(low T, high T) -> U of twice the size, for scalar integers"),
  /** {@code EXTRACT_ELEMENT}. */
  EXTRACT_HALF("(T, constant 0 or 1) -> U of half the size, for scalar integers"),
  /** {@code SETCC}. */
  SETCC("(T, T) -> integer with the same lanes, with a condition code for T"),
  /** {@code SETCCCARRY}. */
  SETCC_CARRY("(T, T, flag) -> flag for scalar integers, with a condition code for T"),
  /** {@code SELECT}. */
  SELECT("(scalar integer, T, T) -> T"),
  /** {@code VSELECT}. */
  VSELECT("(integer vector, T, T) -> T with the same lanes"),
  /** {@code SELECT_CC}. */
  SELECT_CC("(U, U, T, T) -> T, with a condition code for U"),
  /** {@code BR}. */
  BRANCH("(ch, block) -> ch"),
  /** {@code BRCOND}. */
  BRCOND("(ch, scalar integer, block) -> ch"),
  /** {@code BR_CC}. */
  BR_CC("(ch, T, T, block) -> ch, with a condition code for the scalar T"),
  /** {@code BUILD_VECTOR}. */
  BUILD_VECTOR("(a scalar for each lane, all of one type) -> vector"),
  /** {@code SPLAT_VECTOR} and {@code SCALAR_TO_VECTOR}. */
  FROM_SCALAR("(element) -> vector"),
  /** {@code INSERT_VECTOR_ELT}. */
  INSERT_ELEMENT("(vector T, element, index) -> T"),
  /** {@code EXTRACT_VECTOR_ELT}. */
  EXTRACT_ELEMENT("(vector, index) -> element"),
  /** {@code CONCAT_VECTORS}. */
  CONCAT("(vector T...) -> the vector of all their lanes"),
  /** {@code INSERT_SUBVECTOR}. */
  INSERT_SUBVECTOR("(vector T, part, constant index) -> T, with the part inside T"),
  /** {@code EXTRACT_SUBVECTOR}. */
  EXTRACT_SUBVECTOR("(vector T, constant index) -> part, with the part inside T"),
  /** {@code VECTOR_SHUFFLE}. */
  SHUFFLE("(vector T, T) -> T, with a mask that names a lane of them for each lane"),
  /** {@code VECTOR_REVERSE}. */
  REVERSE("(vector T) -> T"),
  /** {@code VECREDUCE_ADD} and the like. */
  INTEGER_REDUCE("(integer vector) -> element"),
  /** {@code VECREDUCE_FADD} and the like. */
  FLOAT_REDUCE("(float vector) -> element"),
  /** {@code VECREDUCE_SEQ_FADD} and {@code VECREDUCE_SEQ_FMUL}. */
  ORDERED_REDUCE("(element, float vector) -> element"),
  /** {@code LOAD}. */
  LOAD("(ch, address) -> (T, ch), with T or, if extending, a narrower type in memory"),
  /** {@code STORE}. */
  STORE("(ch, T, address) -> ch, with T or a narrower type in memory"),
  /** Target opcodes, and those whose operands only a machine model gives a meaning. */
  UNCHECKED("anything");

  /** By the opcode's ordinal, since a switch on it is a jump that the processor cannot predict. */
  private static final Signature[] OF_STANDARD =
      Stream.of(ISD.values()).map(Signature::classify).toArray(Signature[]::new);

  private final String description;

  Signature(String description) {
    this.description = description;
  }

  /** Returns the signature of an opcode. */
  public static Signature of(Opcode opcode) {
    if (opcode instanceof ISD standard) {
      return OF_STANDARD[standard.ordinal()];
    }
    return opcode == PseudoOpcode.Argument
        ? ARGUMENT
        : opcode == PseudoOpcode.LibCall ? LIBRARY_CALL : UNCHECKED;
  }

  private static Signature classify(ISD opcode) {
    return switch (opcode) {
      case Constant, TargetConstant -> INTEGER_CONSTANT;
      case ConstantFP, TargetConstantFP -> FLOAT_CONSTANT;
      case UNDEF -> LEAF;
      case FrameIndex -> FRAME_INDEX;
      case ConstantPool -> CONSTANT_POOL;
      case EntryToken, TokenFactor -> CHAINS;
      case FREEZE -> IDENTITY;
      case MERGE_VALUES -> MERGE;
      case BSWAP -> BYTE_SWAP;
      case ABS, BITREVERSE, CTPOP, PARITY, CTLZ, CTTZ, CTLZ_ZERO_UNDEF, CTTZ_ZERO_UNDEF ->
          INTEGER_UNARY;
      case ADD,
          SUB,
          MUL,
          SDIV,
          UDIV,
          SREM,
          UREM,
          MULHS,
          MULHU,
          AND,
          OR,
          XOR,
          SMIN,
          SMAX,
          UMIN,
          UMAX,
          SADDSAT,
          UADDSAT,
          SSUBSAT,
          USUBSAT,
          AVGFLOORS,
          AVGFLOORU,
          AVGCEILS,
          AVGCEILU,
          ABDS,
          ABDU ->
          INTEGER_BINARY;
      case SMUL_LOHI, UMUL_LOHI, SDIVREM, UDIVREM -> INTEGER_PAIR;
      case SHL, SRA, SRL, ROTL, ROTR, SSHLSAT, USHLSAT -> SHIFT;
      case FSHL, FSHR -> FUNNEL_SHIFT;
      case SHL_PARTS, SRA_PARTS, SRL_PARTS -> SHIFT_PARTS;
      case SADDO, UADDO, SSUBO, USUBO, SMULO, UMULO -> OVERFLOW;
      case UADDO_CARRY, USUBO_CARRY, SADDO_CARRY, SSUBO_CARRY -> CARRY;
      case SCMP, UCMP -> THREE_WAY;
      case FNEG,
          FABS,
          FSQRT,
          FCBRT,
          FSIN,
          FCOS,
          FTAN,
          FASIN,
          FACOS,
          FATAN,
          FSINH,
          FCOSH,
          FTANH,
          FLOG,
          FLOG2,
          FLOG10,
          FEXP,
          FEXP2,
          FEXP10,
          FCEIL,
          FTRUNC,
          FRINT,
          FNEARBYINT,
          FROUND,
          FROUNDEVEN,
          FFLOOR,
          FCANONICALIZE ->
          FLOAT_UNARY;
      case FADD,
          FSUB,
          FMUL,
          FDIV,
          FREM,
          FPOW,
          FMINNUM,
          FMAXNUM,
          FMINNUM_IEEE,
          FMAXNUM_IEEE,
          FMINIMUM,
          FMAXIMUM ->
          FLOAT_BINARY;
      case FMA, FMAD -> FLOAT_TERNARY;
      case FCOPYSIGN -> COPY_SIGN;
      case FPOWI, FLDEXP -> FLOAT_SCALE;
      case SIGN_EXTEND, ZERO_EXTEND, ANY_EXTEND -> INTEGER_EXTEND;
      case TRUNCATE -> TRUNCATE;
      case FP_EXTEND -> FLOAT_EXTEND;
      case FP_ROUND -> FLOAT_ROUND;
      case SINT_TO_FP, UINT_TO_FP, FP16_TO_FP, BF16_TO_FP -> INTEGER_TO_FLOAT;
      case FP_TO_SINT,
          FP_TO_UINT,
          LROUND,
          LLROUND,
          LRINT,
          LLRINT,
          FP_TO_FP16,
          FP_TO_BF16,
          FGETSIGN ->
          FLOAT_TO_INTEGER;
      case FP_TO_SINT_SAT, FP_TO_UINT_SAT -> SATURATE;
      case BITCAST -> BITCAST;
      case SIGN_EXTEND_INREG -> IN_REGISTER;
      case AssertSext, AssertZext -> ASSERTION;
      case ANY_EXTEND_VECTOR_INREG, SIGN_EXTEND_VECTOR_INREG, ZERO_EXTEND_VECTOR_INREG ->
          VECTOR_IN_REGISTER;
      case BUILD_PAIR -> BUILD_PAIR;
      case EXTRACT_ELEMENT -> EXTRACT_HALF;
      case SETCC -> SETCC;
      case SETCCCARRY -> SETCC_CARRY;
      case SELECT -> SELECT;
      case VSELECT -> VSELECT;
      case SELECT_CC -> SELECT_CC;
      case BR -> BRANCH;
      case BRCOND -> BRCOND;
      case BR_CC -> BR_CC;
      case BUILD_VECTOR -> BUILD_VECTOR;
      case SPLAT_VECTOR, SCALAR_TO_VECTOR -> FROM_SCALAR;
      case INSERT_VECTOR_ELT -> INSERT_ELEMENT;
      case EXTRACT_VECTOR_ELT -> EXTRACT_ELEMENT;
      case CONCAT_VECTORS -> CONCAT;
      case INSERT_SUBVECTOR -> INSERT_SUBVECTOR;
      case EXTRACT_SUBVECTOR -> EXTRACT_SUBVECTOR;
      case VECTOR_SHUFFLE -> SHUFFLE;
      case VECTOR_REVERSE -> REVERSE;
      case VECREDUCE_ADD,
          VECREDUCE_MUL,
          VECREDUCE_AND,
          VECREDUCE_OR,
          VECREDUCE_XOR,
          VECREDUCE_SMAX,
          VECREDUCE_SMIN,
          VECREDUCE_UMAX,
          VECREDUCE_UMIN ->
          INTEGER_REDUCE;
      case VECREDUCE_FADD,
          VECREDUCE_FMUL,
          VECREDUCE_FMAX,
          VECREDUCE_FMIN,
          VECREDUCE_FMAXIMUM,
          VECREDUCE_FMINIMUM ->
          FLOAT_REDUCE;
      case VECREDUCE_SEQ_FADD, VECREDUCE_SEQ_FMUL -> ORDERED_REDUCE;
      case LOAD -> LOAD;
      case STORE -> STORE;
      default -> UNCHECKED;
    };
  }

  /** Returns whether each lane of a result depends on that lane of the operands alone. */
  public boolean isLaneWise() {
    return switch (this) {
      case INTEGER_UNARY,
          BYTE_SWAP,
          INTEGER_BINARY,
          INTEGER_PAIR,
          SHIFT,
          FUNNEL_SHIFT,
          SHIFT_PARTS,
          OVERFLOW,
          CARRY,
          THREE_WAY,
          FLOAT_UNARY,
          FLOAT_BINARY,
          FLOAT_TERNARY,
          COPY_SIGN,
          FLOAT_SCALE,
          INTEGER_EXTEND,
          TRUNCATE,
          FLOAT_EXTEND,
          FLOAT_ROUND,
          INTEGER_TO_FLOAT,
          FLOAT_TO_INTEGER,
          SATURATE,
          IN_REGISTER,
          ASSERTION,
          SETCC,
          SETCC_CARRY,
          SELECT,
          VSELECT,
          SELECT_CC ->
          true;
      default -> false;
    };
  }

  /** Returns the signature in words, as error messages give it. */
  public String description() {
    return description;
  }
}
