package dev.lowergen.runtime.internal;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TargetOpcode;
import dev.lowergen.runtime.dag.SDNode;
import java.util.stream.Stream;

/** Which of a node's types keys its cell in the operation table. */
public enum CellKey {
  /** That of result 0, which is {@code Other} for a node that gives only a chain. */
  RESULT,
  /** That of operand 0. */
  FIRST_OPERAND,
  /** That of operand 1, which follows a chain or a starting value. */
  SECOND_OPERAND,
  /** The inner type. */
  INNER_TYPE,
  /** Always {@code Other}. */
  OTHER,
  /** Always i64. */
  I64,
  /** None: the node stays whatever its cells say. */
  NO_CELL;

  private static final CellKey[] OF_STANDARD =
      Stream.of(ISD.values()).map(CellKey::classify).toArray(CellKey[]::new);

  /** Returns the key of an opcode, once all of its node's types are legal. */
  public static CellKey of(Opcode opcode) {
    if (opcode instanceof ISD standard) {
      return OF_STANDARD[standard.ordinal()];
    }
    return opcode instanceof TargetOpcode own && !own.isNode() ? RESULT : NO_CELL;
  }

  private static CellKey classify(ISD opcode) {
    return switch (opcode) {
      case SINT_TO_FP,
          UINT_TO_FP,
          LRINT,
          LLRINT,
          LROUND,
          LLROUND,
          FP_TO_FP16,
          FP_TO_BF16,
          EXTRACT_VECTOR_ELT,
          IS_FPCLASS,
          SETCC,
          SETCCCARRY,
          VP_SETCC,
          VP_LRINT,
          VP_LLRINT,
          VP_IS_FPCLASS,
          VP_CTTZ_ELTS,
          VP_CTTZ_ELTS_ZERO_UNDEF,
          VECREDUCE_FADD,
          VECREDUCE_FMUL,
          VECREDUCE_FMAX,
          VECREDUCE_FMIN,
          VECREDUCE_FMAXIMUM,
          VECREDUCE_FMINIMUM,
          VECREDUCE_ADD,
          VECREDUCE_MUL,
          VECREDUCE_AND,
          VECREDUCE_OR,
          VECREDUCE_XOR,
          VECREDUCE_SMAX,
          VECREDUCE_SMIN,
          VECREDUCE_UMAX,
          VECREDUCE_UMIN ->
          FIRST_OPERAND;
      case STORE,
          BR_CC,
          STRICT_FSETCC,
          STRICT_FSETCCS,
          STRICT_SINT_TO_FP,
          STRICT_UINT_TO_FP,
          STRICT_FP_TO_FP16,
          STRICT_FP_TO_BF16,
          STRICT_LRINT,
          STRICT_LLRINT,
          STRICT_LROUND,
          STRICT_LLROUND,
          VECREDUCE_SEQ_FADD,
          VECREDUCE_SEQ_FMUL,
          VP_STORE,
          VP_SCATTER,
          EXPERIMENTAL_VP_STRIDED_STORE,
          MSTORE,
          MSCATTER,
          ATOMIC_STORE,
          SET_FPENV,
          SET_FPMODE ->
          SECOND_OPERAND;
      case SIGN_EXTEND_INREG -> INNER_TYPE;
      case INTRINSIC_WO_CHAIN, INTRINSIC_W_CHAIN, INTRINSIC_VOID, STACKSAVE, VAARG -> OTHER;
      case READCYCLECOUNTER, READSTEADYCOUNTER -> I64;
      case READ_REGISTER, WRITE_REGISTER, CALLSEQ_START, CALLSEQ_END, TargetConstant, Register ->
          NO_CELL;
      default -> opcode.name().startsWith("VP_REDUCE_") ? SECOND_OPERAND : RESULT;
    };
  }

  /** Returns the keying type of a node; {@code Other} if it lacks the operand or result. */
  public EVT typeOf(SDNode node) {
    if (this == RESULT && node.getNumValues() > 0) {
      return node.getValueType(0);
    }
    int operand = this == FIRST_OPERAND ? 0 : 1;
    return switch (this) {
      case FIRST_OPERAND, SECOND_OPERAND ->
          node.getNumOperands() > operand ? node.getOperand(operand).getValueType() : MVT.Other;
      case INNER_TYPE -> node.getInnerType();
      case I64 -> MVT.i64;
      case RESULT, OTHER, NO_CELL -> MVT.Other;
    };
  }
}
