package dev.lowergen.runtime;

/**
 * The operands and results that a class of opcodes shares. A graph checks each new node against its
 * signature. The entry of each {@link ISD} opcode shows its own, so look there first.
 *
 * <p>A {@linkplain #description description} such as {@code (T, amount) -> T for an integer T, lane
 * by lane} gives the operands, the results, what the main type T can be, any attribute after
 * "with", and whether it works lane by lane. These are its words:
 *
 * <table class="striped">
 * <caption>The words for operands and results</caption>
 * <tr><th>Word<th>Type
 * <tr><td>T<td>the main type
 * <tr><td>bytes<td>T, with lanes of whole bytes
 * <tr><td>integer<td>any integer type with the lanes of T
 * <tr><td>float<td>any float type with the lanes of T
 * <tr><td>amount<td>an integer with the lanes of T, and of any width
 * <tr><td>flag<td>an integer with the lanes of T, which holds truth values as the {@link BooleanContent} says
 * <tr><td>scalar flag<td>a scalar integer that holds a truth value
 * <tr><td>order<td>an integer with the lanes of T, of 2 bits or more
 * <tr><td>narrower<td>like T, with fewer bits in each lane
 * <tr><td>wider<td>like T, with more bits in each lane
 * <tr><td>exponent<td>an integer, scalar or with the lanes of T
 * <tr><td>compared<td>one type, scalar or with the lanes of T
 * <tr><td>same size<td>any type with as many bits as T
 * <tr><td>half<td>one scalar integer, with half the bits of the scalar integer T
 * <tr><td>element<td>one type, that of a lane of T or a wider integer
 * <tr><td>subvector<td>one vector, with the element of T
 * <tr><td>finer vector<td>an integer vector with more and narrower lanes than T
 * <tr><td>index<td>a scalar integer
 * <tr><td>start<td>a constant that puts the subvector inside T
 * <tr><td>which<td>the constant 0 or 1
 * <tr><td>scale<td>a constant no greater than the width of a lane of T: the bits after the point
 * <tr><td>classes<td>a constant of 10 bits
 * <tr><td>factor<td>a constant of up to 31 bits
 * <tr><td>address<td>a scalar integer
 * <tr><td>ch<td>a chain, which has the type {@link MVT#Other} and only orders side effects
 * <tr><td>block<td>a ch that is a {@link ISD#BasicBlock} node
 * <tr><td>glue<td>{@link MVT#Glue}, which ties two nodes together
 * <tr><td>scalar<td>any integer or float that is no vector
 * <tr><td>copy<td>the type of the operand in its place
 * <tr><td>any<td>any type
 * </table>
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
  /** {@code IS_FPCLASS}. */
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
  /** {@code MGATHER}. */
  GATHER(
      "(ch, T, flag, address, integer, factor) -> (T, ch) for a vector T, with T or a type to extend in memory"),
  /** {@code MSCATTER}. */
  SCATTER(
      "(ch, T, flag, address, integer, factor) -> ch for a vector T, with T or a narrower type in memory"),

  /**
   * Any operands and results. It is for target opcodes, the opcodes that only a function's check
   * covers, and those that the runtime does not interpret.
   */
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
