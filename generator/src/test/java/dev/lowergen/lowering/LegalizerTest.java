package dev.lowergen.lowering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.legalize.LegalizationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The legalizer on the reference targets. The tests that need no spec are the runtime's. */
class LegalizerTest {

  @Test
  void usesWhatTheMachineHas() {
    String graph =
        "t0: i64 = Argument<0>\nt1: i64 = add t0, t0\nt2: i64 = shl t1, t0\nt3: i64 = mul t2, t0\nreturn t3";
    Tables tables =
        Targets.tables(
            "plain32",
            "setOperationAction([UADDO, UADDO_CARRY, SHL_PARTS], i32, Legal); setLibcallName(RTLIB::MUL_I64, \"my mul\");");
    assertThat(Targets.legalize(graph, tables).toString())
        .contains("uaddo_carry", "shl_parts", "LibCall<\"my mul\", MUL_I64>")
        .doesNotContain("setcc");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "setOperationAction([SELECT, SELECT_CC], i32, Expand);",
        "setOperationAction([SETCC, SELECT_CC], i32, Expand);",
        "setCondCodeAction(SETFALSE...SETTRUE2, i32, Expand);",
        "setOperationAction([SELECT, SETCC, SUB], i32, Promote);",
        "setOperationAction([SELECT, SELECT_CC, UDIV, UDIVREM], i32, Custom);",
        "setLibcallName(RTLIB::all_libcalls(), none);",
        "addRegisterClass(f32, F); setOperationPromotedToType(SELECT, i32, f32); setOperationPromotedToType(SELECT, f32, i32);"
      })
  void findsAWayWhereLlvmAbortsOrLoops(String rules) {
    String graph =
        "t0: i32 = Argument<0>\nt1: i32 = Argument<1>\nt2: i32 = abds t0, t1\nt3: i32 = udiv t2, t1\nt4: i32 = mul t3, t1\nreturn t4";
    assertThat(
            Targets.run(
                Targets.legalize(graph, Targets.tables("plain32", rules)), "0xfffffff0 0x7"))
        .isEqualTo("0x15");
  }

  @Test
  void shiftsBytesOnAMachineWithNoShifter() {
    Tables tables =
        Targets.tables("tiny16", "setOperationAction([SHL, SRL, SRA], [i8, i16], Expand);");
    String graph =
        "t0: i8 = Argument<0>\nt1: i8 = Argument<1>\nt2: i8 = shl t0, t1\nt3: i8 = srl t0, t1\nt4: i8 = sra t0, t1\nreturn t2, t3, t4";
    assertThat(Targets.run(Targets.legalize(graph, tables), "0x91 0x3"))
        .isEqualTo("0x88 0x12 0xf2");
  }

  @Test
  void refusesAnOperationThatGrowsPastTheLimit() {
    String graph = "t0: i65536 = Argument<0>\nt1: i65536 = mul t0, t0\nreturn t1";
    assertThatThrownBy(() -> Targets.legalize(graph, Targets.tables("tiny16")))
        .isInstanceOf(LegalizationException.class)
        .hasMessageContaining("past the limit of 1000000 nodes")
        .hasMessageContaining("i65536 = mul");
  }

  @ParameterizedTest
  @ValueSource(strings = {"f80", "ppcf128", "nxv4f32"})
  void refusesSomeTypesClearly(String type) {
    assertThatThrownBy(
            () ->
                Targets.legalize(
                    "t0: " + type + " = Argument<0>\nt1: " + type + " = fneg t0\nreturn t1",
                    Targets.tables("simd64")))
        .isInstanceOfSatisfying(
            LegalizationException.class, refusal -> assertThat(refusal.isUnsupported()).isTrue())
        .hasMessageContaining(type + " is not legal");
  }
}
