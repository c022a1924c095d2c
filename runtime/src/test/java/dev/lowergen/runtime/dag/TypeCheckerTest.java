package dev.lowergen.runtime.dag;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import java.math.BigInteger;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypeCheckerTest {
  private final SelectionDAG dag = new SelectionDAG();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ADD                | i32 i32       | i32     | i32 i64       | i32
          ADD                | v2i8 v2i8     | v2i8    | f32 f32       | f32
          FADD               | f32 f32       | f32     | f32           | f32
          SHL                | i64 i8        | i64     | v2i32 i32     | v2i32
          UADDO              | i32 i32       | i32 i1  | i32 i32       | i32
          UMUL_LOHI          | i32 i32       | i32 i32 | i32 i32       | i32 i64
          SHL_PARTS          | i32 i32 i8    | i32 i32 | i32 i64 i8    | i32 i32
          ZERO_EXTEND        | i24           | i32     | i32           | i32
          TRUNCATE           | v2i64         | v2i32   | v2i64         | v4i16
          FP_EXTEND          | bf16          | f32     | bf16          | f16
          SINT_TO_FP         | v2i8          | v2f64   | i8            | v2f64
          BITCAST            | v5i8          | i40     | i32           | f64
          SELECT             | i1 v2i8 v2i8  | v2i8    | v2i1 v2i8 v2i8| v2i8
          VSELECT            | v2i1 v2i8 v2i8| v2i8    | v4i1 v2i8 v2i8| v2i8
          BUILD_PAIR         | i32 i32       | i64     | i32 i32       | i128
          BUILD_VECTOR       | i32 i32       | v2i8    | i8 i8 i8      | v2i8
          EXTRACT_VECTOR_ELT | v2i8 i32      | i32     | v2f16 i32     | f32
          CONCAT_VECTORS     | v2i8 v2i8     | v4i8    | v2i8 v2i8     | v8i8
          VECREDUCE_ADD      | v4i8          | i8      | v4i32         | i8
          TokenFactor        | Other Other   | Other   | Other i32     | Other
          """)
  void checksTypes(
      ISD opcode, String operands, String results, String badOperands, String badResults) {
    assertThat(build(opcode, operands, results).getValueTypes()).isEqualTo(types(results));
    assertThatThrownBy(() -> build(opcode, badOperands, badResults))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageStartingWith(opcode + " takes " + opcode.signature().description());
  }

  @Test
  void checksAttributes() {
    SDValue x = dag.getArgument(0, MVT.i32);
    SDValue v = dag.getArgument(1, MVT.v2i32);
    SDValue chain = dag.getEntryNode();
    MemOperand place = MemOperand.aligned(4);
    List<Runnable> mistakes =
        List.of(
            () -> dag.getNode(ISD.SETCC, MVT.i1, x, x),
            () -> dag.getSetCC(MVT.i1, x, x, CondCode.SETOEQ),
            () -> dag.getSignExtendInReg(x, MVT.i64),
            () -> dag.getVectorShuffle(v, v, List.of(0, 4)),
            () -> dag.getNode(ISD.EXTRACT_SUBVECTOR, MVT.v1i32, v, dag.getConstant(2, MVT.i32)),
            () -> dag.getConstantFP(BigInteger.ONE.shiftLeft(32), MVT.f32),
            () -> dag.getExtLoad(LoadExtType.SEXTLOAD, MVT.f64, chain, x, MVT.f32, place),
            () -> dag.getLoad(MVT.i32, x, x, place),
            () -> dag.getTruncStore(chain, x, x, MVT.i64, place),
            () -> MemOperand.aligned(3));
    assertThat(mistakes)
        .allSatisfy(m -> assertThatThrownBy(m::run).isInstanceOf(IllegalArgumentException.class));
  }

  private SDNode build(ISD opcode, String operands, String results) {
    return dag.getNode(
        opcode,
        types(results),
        types(operands).stream().map(dag::getUNDEF).toList(),
        Attribute.NONE);
  }

  private static List<EVT> types(String names) {
    return Pattern.compile(" ")
        .splitAsStream(names)
        .map(name -> EVT.parse(name).orElseThrow())
        .toList();
  }
}
