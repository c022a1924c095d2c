package dev.lowergen.runtime.legalize;

import static dev.lowergen.runtime.LegalizeAction.LEGAL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.testing.TestMachine;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OperandTypesTest {

  @ParameterizedTest
  @CsvSource({
    "shl, i8",
    "srl, i8",
    "sra, i8",
    "rotl, i8",
    "rotr, i8",
    "fshl, i8",
    "fshr, i8",
    "sshlsat, i32",
    "ushlsat, i32"
  })
  void amountsHaveTheTypesThatLlvmGivesThem(String opcode, MVT expected) {
    TestMachine tables =
        new TestMachine()
            .withRegisters(MVT.i8, MVT.i16)
            .withShiftAmount(MVT.i8)
            .set(LEGAL, MVT.i32, ISD.ROTL, ISD.ROTR, ISD.FSHL, ISD.FSHR, ISD.SSHLSAT, ISD.USHLSAT);
    for (String given : List.of("i8", "i16", "i32", "i64")) {
      String graph =
          "t0: i32 = Argument<0>\nt1: %s = Argument<1>\nt2: i32 = %s t0, %st1\nreturn t2"
              .formatted(given, opcode, opcode.startsWith("fsh") ? "t0, " : "");
      SDNode shift = tables.legalize(graph).getRoot().getOperand(0).node();
      assertThat(shift.getOpcode().name()).isEqualToIgnoringCase(opcode);
      assertThat(shift.getOperand(shift.getNumOperands() - 1).getValueType()).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @CsvSource({"i64, i8", "i256, i8", "i257, i32", "i512, i32", "v2i64, v2i64"})
  void theTypeOfAnAmountHoldsEveryAmount(String shifted, String expected) {
    TestMachine tables = new TestMachine().withShiftAmount(MVT.i8);
    assertThat(tables.getShiftAmountTy(EVT.parse(shifted).orElseThrow())).hasToString(expected);
  }
}
