package dev.lowergen.runtime.cells;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.runtime.ISD;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The keys are those that LLVM looks up, with operands counted as they are here. */
class CellKeyTest {
  @ParameterizedTest
  @EnumSource(names = "RESULT", mode = EnumSource.Mode.EXCLUDE)
  void onlyTheseOpcodesAreNotKeyedByTheirResult(CellKey key) {
    assertThat(Stream.of(ISD.values()).filter(opcode -> CellKey.of(opcode) == key).map(ISD::name))
        .containsExactlyInAnyOrder(opcodesKeyedBy(key).strip().split("\\s+", -1));
  }

  private static String opcodesKeyedBy(CellKey key) {
    return switch (key) {
      case FIRST_OPERAND ->
          """
          SINT_TO_FP UINT_TO_FP FP_TO_FP16 FP_TO_BF16 LROUND LLROUND LRINT LLRINT IS_FPCLASS
          EXTRACT_VECTOR_ELT SETCC SETCCCARRY
          VECREDUCE_ADD VECREDUCE_MUL VECREDUCE_AND VECREDUCE_OR VECREDUCE_XOR
          VECREDUCE_SMAX VECREDUCE_SMIN VECREDUCE_UMAX VECREDUCE_UMIN VECREDUCE_FADD VECREDUCE_FMUL
          VECREDUCE_FMAX VECREDUCE_FMIN VECREDUCE_FMAXIMUM VECREDUCE_FMINIMUM
          VP_SETCC VP_LRINT VP_LLRINT VP_IS_FPCLASS VP_CTTZ_ELTS VP_CTTZ_ELTS_ZERO_UNDEF
          TRUNCATE_SSAT_S TRUNCATE_SSAT_U TRUNCATE_USAT_U VECTOR_FIND_LAST_ACTIVE
          """;
      case SECOND_OPERAND ->
          """
          STORE MSTORE MSCATTER ATOMIC_STORE VP_STORE VP_SCATTER EXPERIMENTAL_VP_STRIDED_STORE
          BR_CC SET_FPENV SET_FPMODE VECREDUCE_SEQ_FADD VECREDUCE_SEQ_FMUL
          STRICT_FSETCC STRICT_FSETCCS STRICT_SINT_TO_FP STRICT_UINT_TO_FP
          STRICT_FP_TO_FP16 STRICT_FP_TO_BF16 STRICT_LROUND STRICT_LLROUND STRICT_LRINT STRICT_LLRINT
          VP_REDUCE_ADD VP_REDUCE_MUL VP_REDUCE_AND VP_REDUCE_OR VP_REDUCE_XOR
          VP_REDUCE_SMAX VP_REDUCE_SMIN VP_REDUCE_UMAX VP_REDUCE_UMIN VP_REDUCE_FADD VP_REDUCE_FMUL
          VP_REDUCE_FMAX VP_REDUCE_FMIN VP_REDUCE_FMAXIMUM VP_REDUCE_FMINIMUM
          VP_REDUCE_SEQ_FADD VP_REDUCE_SEQ_FMUL
          """;
      case INNER_TYPE -> "SIGN_EXTEND_INREG";
      case OTHER ->
          "INTRINSIC_WO_CHAIN INTRINSIC_W_CHAIN INTRINSIC_VOID STACKSAVE STACKADDRESS VAARG";
      case I64 -> "READCYCLECOUNTER READSTEADYCOUNTER";
      case NO_CELL ->
"""
TargetConstant Register READ_REGISTER WRITE_REGISTER CALLSEQ_START CALLSEQ_END
PARTIAL_REDUCE_SMLA PARTIAL_REDUCE_UMLA PARTIAL_REDUCE_SUMLA PARTIAL_REDUCE_FMLA
""";
      case RESULT -> throw new AssertionError("all the others");
    };
  }
}
