package dev.lowergen.lowering;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Release;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.text.GraphText;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The opcodes of LLVM 21 and 22. {@link LliResultsTest} compares many more values with LLVM's. */
class NewerOpcodesTest {
  private static final List<ISD> PLAIN =
      Release.llvm(22).opcodes().stream()
          .filter(opcode -> !Release.llvm(19).opcodes().contains(opcode))
          .filter(opcode -> opcode.signature() != Signature.UNCHECKED)
          .toList();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          f32  | f32 = fminimumnum a, b   | 7f800001 3f800000 | 0x3f800000
          f32  | f32 = fminimumnum a, b   | 0 80000000        | 0x80000000
          f16  | f16 = fmaximumnum a, b   | 8000 0            | 0x0
          f64  | f64 = fatan2 a, b        | 0 8000000000000000 | 0x400921fb54442d18
          i8   | i8 = clmul a, b          | ff ff             | 0x55
          i8   | i8 = clmulr a, b         | ff ff             | 0xaa
          i8   | i8 = clmulh a, b         | 80 80             | 0x40
          i64  | i64 = clmul a, b         | ffffffffffffffff ffffffffffffffff | 0x5555555555555555
          i24  | i24 = ctls a             | fff000 0          | 0xb
          i64  | i64 = ctls a             | 0 0               | 0x3f
          v2i16 | v2i8 = truncate_ssat_s a | ff000080 0       | 0x807f
          v2i16 | v2i8 = truncate_ssat_u a | ff000100 0       | 0xff
          v2i16 | v2i8 = truncate_usat_u a | ff000080 0       | 0xff80
          i64  | i64 = ptradd a, b        | ffffffff 1        | 0x100000000
          """)
  void giveTheseValuesInEveryRelease(String type, String node, String row, String expected) {
    String graph =
        "a: %s = Argument<0>\nb: %s = Argument<1>\nr: %s\nreturn r".formatted(type, type, node);
    assertThat(Targets.run(GraphText.parse(graph), row)).isEqualTo(expected);
    for (int release : Release.builtIn()) {
      Tables tables = Fixtures.tables("llvm " + release + "; addRegisterClass([i32, f32], R);");
      assertThat(Targets.run(Targets.legalize(graph, tables), row)).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"Expand", "Promote", "LibCall"})
  void keepTheirMeaningUnderEachAction(String action) {
    Tables tables =
        Fixtures.tables(
            """
            llvm 22;
            addRegisterClass([i16, i32, f16, f32, f64, v4i16, v4i32, v4f32], R);
            setOperationAction(%s, [i32, f64, v4i32], Legal);
            setOperationAction(%s, [i16, f16, f32, v4i16], %s);
            """
                .formatted(PLAIN, PLAIN, action));
    Targets.verify(tables, PLAIN, "i1 i7 i16 i64 bf16 f16 f32 v4i16 v3f32");
  }

  @ParameterizedTest
  @CsvSource({
    "fatan2, atan2f",
    "fminimumnum, fminimum_numf",
    "fmaximumnum, fmaximum_numf",
    "fminimum, fminimumf"
  })
  void callTheRoutinesOfC(String opcode, String routine) {
    Tables tables =
        Fixtures.tables(
            "llvm 21; addRegisterClass([i32, f32], R); setOperationAction(%s, f32, LibCall);"
                .formatted(opcode.toUpperCase(Locale.ROOT)));
    String graph =
        "a: f32 = Argument<0>\nb: f32 = Argument<1>\nr: f32 = " + opcode + " a, b\nreturn r";
    assertThat(Targets.legalize(graph, tables).toString()).contains("LibCall<" + routine + ">");
  }

  @Test
  void poisonIsPoisonUntilItIsExpanded() {
    String graph = "p: i64 = poison\nreturn p";
    assertThat(Targets.run(GraphText.parse(graph), "0")).isEqualTo("poison");
    assertThat(Targets.legalize(graph, Targets.tables("simd64")).toString())
        .contains("i64 = undef")
        .doesNotContain("poison");
  }
}
