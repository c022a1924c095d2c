package dev.lowergen.runtime;

/**
 * The operands and results that a class of opcodes shares. A graph checks each new node against its
 * signature.
 *
 * <p>Each is one line, which programs read too: {@code (operands) -> results}, then what the main
 * type {@code T} can be, then the attribute that the node holds, and last whether it works lane by
 * lane. Each operand and result is {@code T} or a word that says how it stands to {@code T}.
 */
// The words are those of Role, TypeClass and AttributeKind in the package typing, whose TypeProfile
// reads each line.
public enum Signature {
  // Leaves and plumbing
  /** {@code Constant}. */
  INTEGER_CONSTANT("() -> T for a scalar integer T, with bits that fit it"),
  /** {@code ConstantFP}. */
  FLOAT_CONSTANT("() -> T for a scalar float T, with bits that fit it"),
  /** {@code UNDEF} and {@code POISON}. */
  LEAF("() -> T"),
  /** {@code Argument}. */
  ARGUMENT("() -> T, with an index"),
  /** {@code LibCall}. */
  LIBRARY_CALL("(scalar...) -> (scalar...), with a routine"),
  /** {@code FrameIndex}. */
  FRAME_INDEX("() -> address, with a size and an alignment"),
  /** {@code ConstantPool}. */
  CONSTANT_POOL("() -> address, with a type and its bits"),
  /** {@code EntryToken} and {@code TokenFactor}. */
  CHAINS("(ch...) -> ch"),
  /** {@code FREEZE}. */
  IDENTITY("(T) -> T"),
  /** {@code MERGE_VALUES}. */
  MERGE("(any...) -> (copy...)"),

  // Integer arithmetic
  /** {@code CTPOP} and the like. */
  INTEGER_UNARY("(T) -> T for an integer T, lane by lane"),
  /** {@code BSWAP}. */
  BYTE_SWAP("(bytes) -> T for an integer T, lane by lane"),
  /** {@code ADD} and the like. */
  INTEGER_BINARY("(T, T) -> T for an integer T, lane by lane"),
  /** {@code SDIVREM} and the like. */
  INTEGER_PAIR("(T, T) -> (T, T) for an integer T, lane by lane"),
  /** Shifts and rotates. */
  SHIFT("(T, amount) -> T for an integer T, lane by lane"),
  /** {@code FSHL} and {@code FSHR}. */
  FUNNEL_SHIFT("(T, T, amount) -> T for an integer T, lane by lane"),
  /** {@code SHL_PARTS} and the like. The low half comes first. */
  SHIFT_PARTS("(T, T, amount) -> (T, T) for a scalar integer T, lane by lane"),
  /** {@code UADDO} and the like. */
  OVERFLOW("(T, T) -> (T, flag) for an integer T, lane by lane"),
  /** {@code UADDO_CARRY} and the like. */
  CARRY("(T, T, flag) -> (T, flag) for an integer T, lane by lane"),
  /** {@code CARRY_FALSE}. */
  CLEAR_GLUE("() -> glue"),
  /** {@code ADDC} and {@code SUBC}. */
  GLUE_OUT("(T, T) -> (T, glue) for a scalar integer T, lane by lane"),
  /** {@code ADDE} and {@code SUBE}. */
  GLUE_IN_OUT("(T, T, glue) -> (T, glue) for a scalar integer T, lane by lane"),
  /** {@code SCMP} and {@code UCMP}. */
  THREE_WAY("(T, T) -> order for an integer T, lane by lane"),
  /** {@code SMULFIX} and the like. The scale is the number of bits after the point. */
  FIXED_POINT("(T, T, scale) -> T for an integer T, lane by lane"),

  // Float arithmetic
  /** {@code FNEG} and the like. */
  FLOAT_UNARY("(T) -> T for a float T, lane by lane"),
  /** {@code FADD} and the like. */
  FLOAT_BINARY("(T, T) -> T for a float T, lane by lane"),
  /** {@code FMA} and the like. */
  FLOAT_TERNARY("(T, T, T) -> T for a float T, lane by lane"),
  /** {@code FCOPYSIGN}. */
  COPY_SIGN("(T, float) -> T for a float T, lane by lane"),
  /** {@code FPOWI} and {@code FLDEXP}. */
  FLOAT_SCALE("(T, exponent) -> T for a float T, lane by lane"),
  /** {@code FSINCOS} and the like. */
  FLOAT_PAIR("(T) -> (T, T) for a float T, lane by lane"),
  /** {@code FFREXP}. */
  FLOAT_AND_EXPONENT("(T) -> (T, integer) for a float T, lane by lane"),
  /**
   * {@code IS_FPCLASS}. From bit 0 up, the classes are the signalling NaNs, the quiet NaNs, minus
   * infinity, the negative normal numbers, the negative subnormal ones, -0, and then the last four
   * again with a plus sign and in reverse order.
   */
  FLOAT_CLASS("(T, classes) -> flag for a float T, lane by lane"),

  /**
   * {@code STRICT_FADD} and the like: a chain and the base's operands give its result and a chain.
   */
  STRICT_FLOAT("(any...) -> (any...)"),

  // Conversions
  /** {@code SIGN_EXTEND} and the like. */
  INTEGER_EXTEND("(narrower) -> T for an integer T, lane by lane"),
  /** {@code TRUNCATE}. */
  TRUNCATE("(wider) -> T for an integer T, lane by lane"),
  /** {@code TRUNCATE_SSAT_S} and the like. */
  SATURATING_TRUNCATE("(wider) -> T for an integer T, lane by lane"),
  /** {@code FP_EXTEND}. */
  FLOAT_EXTEND("(narrower) -> T for a float T, lane by lane"),
  /** {@code FP_ROUND}. */
  FLOAT_ROUND("(wider) -> T for a float T, lane by lane"),
  /** {@code SINT_TO_FP} and the like. */
  INTEGER_TO_FLOAT("(integer) -> T for a float T, lane by lane"),
  /** {@code FP_TO_SINT} and the like. */
  FLOAT_TO_INTEGER("(float) -> T for an integer T, lane by lane"),
  /** {@code FP_TO_SINT_SAT} and {@code FP_TO_UINT_SAT}. */
  SATURATE("(float) -> T for an integer T, with an inner scalar type no wider, lane by lane"),
  /** {@code BITCAST}. */
  BITCAST("(same size) -> T for a value T"),
  /** {@code SIGN_EXTEND_INREG}. */
  IN_REGISTER("(T) -> T for an integer T, with an inner type no wider, lane by lane"),
  /** {@code AssertSext} and {@code AssertZext}. */
  ASSERTION("(T) -> T for an integer T, with an inner scalar type no wider, lane by lane"),
  /** {@code SIGN_EXTEND_VECTOR_INREG} and the like. */
  VECTOR_IN_REGISTER("(finer vector) -> T for an integer vector T"),
  /** {@code BUILD_PAIR}. The low half comes first. */
  BUILD_PAIR("(half, half) -> T for a value T"),
  /** {@code EXTRACT_ELEMENT}. */
  EXTRACT_HALF("(T, which) -> half for a value T"),

  // Comparisons, selections and branches
  /** {@code SETCC}. */
  SETCC("(T, T) -> flag for a value T, with a condition code, lane by lane"),
  /** {@code SETCCCARRY}. */
  SETCC_CARRY("(T, T, flag) -> flag for a scalar integer T, with a condition code, lane by lane"),
  /** {@code SELECT}. */
  SELECT("(scalar flag, T, T) -> T for a value T, lane by lane"),
  /** {@code VSELECT}. */
  VSELECT("(flag, T, T) -> T for a vector T, lane by lane"),
  /** {@code SELECT_CC}. */
  SELECT_CC("(compared, compared, T, T) -> T for a value T, with a condition code, lane by lane"),
  /** {@code BR}. */
  BRANCH("(ch, block) -> ch"),
  /** {@code BRCOND}. */
  BRCOND("(ch, scalar flag, block) -> ch"),
  /** {@code BR_CC}. */
  BR_CC("(ch, T, T, block) -> ch for a scalar T, with a condition code"),

  // Vectors
  /** {@code BUILD_VECTOR}. */
  BUILD_VECTOR("(element...) -> T for a vector T"),
  /** {@code SPLAT_VECTOR} and {@code SCALAR_TO_VECTOR}. */
  FROM_SCALAR("(element) -> T for a vector T"),
  /** {@code INSERT_VECTOR_ELT}. */
  INSERT_ELEMENT("(T, element, index) -> T for a vector T"),
  /** {@code EXTRACT_VECTOR_ELT}. */
  EXTRACT_ELEMENT("(T, index) -> element for a vector T"),
  /** {@code CONCAT_VECTORS}. */
  CONCAT("(subvector...) -> T for a vector T"),
  /** {@code INSERT_SUBVECTOR}. */
  INSERT_SUBVECTOR("(T, subvector, start) -> T for a vector T"),
  /** {@code EXTRACT_SUBVECTOR}. */
  EXTRACT_SUBVECTOR("(T, start) -> subvector for a vector T"),
  /** {@code VECTOR_SHUFFLE}. */
  SHUFFLE("(T, T) -> T for a vector T, with a mask that names a lane of them for each lane"),
  /** {@code VECTOR_REVERSE}. */
  REVERSE("(T) -> T for a vector T"),
  /** {@code VECREDUCE_ADD} and the like. */
  INTEGER_REDUCE("(T) -> element for an integer vector T"),
  /** {@code VECREDUCE_FADD} and the like. */
  FLOAT_REDUCE("(T) -> element for a float vector T"),
  /** {@code VECREDUCE_SEQ_FADD} and {@code VECREDUCE_SEQ_FMUL}. */
  ORDERED_REDUCE("(element, T) -> element for a float vector T"),

  // Memory
  /** {@code LOAD}. */
  LOAD("(ch, address) -> (T, ch) for a value T, with T or a type to extend in memory"),
  /** {@code STORE}. */
  STORE("(ch, T, address) -> ch for a value T, with T or a narrower type in memory"),
  /** {@code MLOAD}. The last operand has the lanes that are not loaded. */
  MASKED_LOAD(
      "(ch, address, flag, T) -> (T, ch) for a vector T, with T or a type to extend in memory"),
  /** {@code MSTORE}. */
  MASKED_STORE("(ch, T, address, flag) -> ch for a vector T, with T or a narrower type in memory"),
  /**
   * {@code MGATHER}. A lane lies at the address plus its signed integer times the factor, and has
   * the alignment of the access.
   */
  GATHER(
      "(ch, T, flag, address, integer, factor) -> (T, ch) for a vector T, with T or a type to extend in memory"),
  /** {@code MSCATTER}, whose lanes lie as those of a gather do. */
  SCATTER(
      "(ch, T, flag, address, integer, factor) -> ch for a vector T, with T or a narrower type in memory"),

  /** Target opcodes, and those whose operands only a machine model gives a meaning. */
  UNCHECKED("(any...) -> (any...), with a symbol or nothing");

  private final String description;
  private final boolean laneWise;

  Signature(String description) {
    this.description = description;
    this.laneWise = description.endsWith(", lane by lane");
  }

  /** Returns whether each lane of a result depends on that lane of the operands alone. */
  public boolean isLaneWise() {
    return laneWise;
  }

  /** Returns the signature's line, as error messages give it. */
  public String description() {
    return description;
  }
}
