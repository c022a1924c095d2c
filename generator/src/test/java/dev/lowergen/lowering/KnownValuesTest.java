package dev.lowergen.lowering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.Fixtures;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.text.GraphText;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Operations with a constant operand or two results, on values that can be checked by hand. */
class KnownValuesTest {
  private static void assertGives(String graph, String row, String expected) {
    assertThat(Targets.run(GraphText.parse(graph), row)).isEqualTo(expected);
    for (String name : Targets.NAMES) {
      assertThat(Targets.run(Targets.legalize(graph, Targets.tables(name)), row))
          .isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "smulfix,    i8,  4,  18 e8, 0xdc", // 1.5 * -1.5
    "smulfix,    i8,  1,  ff 1,  0xff", // -0.25 is rounded down
    "smulfixsat, i8,  0,  80 80, 0x7f",
    "smulfixsat, i32, 31, 80000000 80000000, 0x7fffffff",
    "umulfix,    i16, 16, 8000 8000, 0x4000",
    "umulfixsat, i24, 8,  10000 10000, 0xffffff",
    "sdivfix,    i8,  4,  f0 30, 0xfa", // -1/3 is rounded down
    "udivfix,    i64, 32, 100000000 300000000, 0x55555555",
    "sdivfixsat, i32, 0,  80000000 ffffffff, 0x7fffffff",
    "udivfixsat, i8,  4,  ff 1,  0xff"
  })
  void fixedPoint(String opcode, String type, int scale, String row, String expected) {
    assertGives(
        "a: T = Argument<0>\nb: T = Argument<1>\ns: i32 = Constant<%s>\nr: T = %s a, b, s\nreturn r"
            .formatted(scale, opcode)
            .replace("T", type),
        row,
        expected);
  }

  @ParameterizedTest
  @CsvSource({
    "ffrexp,    f64, i32, 4028000000000000, 0x3fe8000000000000 0x4",
    "ffrexp,    f32, i32, 80000001, 0xbf000000 0xffffff6c",
    "ffrexp,    f16, i8,  8000,     0x8000 0x0",
    "fmodf,     f32, f32, c0200000, 0xbf000000 0xc0000000",
    "fmodf,     f32, f32, ff800000, 0x80000000 0xff800000",
    "fsincos,   f32, f32, 3f800000, 0x3f576aa4 0x3f0a5140",
    "fsincospi, f32, f32, 3e800000, 0x3f3504f3 0x3f3504f3",
    "fsincospi, f32, f32, 3fc00000, 0xbf800000 0x0",
    "fsincospi, f16, f16, c200,     0x8000 0xbc00",
    "fsincospi, f64, f64, 7fefffffffffffff, 0x0 0x3ff0000000000000"
  })
  void twoResults(String opcode, String type, String second, String row, String expected) {
    assertGives(
        "a: %s = Argument<0>\nr: %s,%s = %s a\nreturn r, r:1".formatted(type, type, second, opcode),
        row,
        expected);
  }

  @Test
  void everySetOfClassesIsTestedRightly() {
    // An f16 of each class, in the order of their bits.
    List<String> samples =
        List.of("7dff", "fe00", "fc00", "8400", "83ff", "8000", "0", "1", "7bff", "7c00");
    Tables tables = Targets.tables("plain32");
    for (int classes = 0; classes < 1 << samples.size(); classes++) {
      String text =
          "a: f16 = Argument<0>\nm: i32 = Constant<"
              + classes
              + ">\nr: i1 = is_fpclass a, m\nreturn r";
      for (SelectionDAG graph : List.of(GraphText.parse(text), Targets.legalize(text, tables))) {
        for (int bit = 0; bit < samples.size(); bit++) {
          assertThat(Targets.run(graph, samples.get(bit)))
              .as(text)
              .isEqualTo("0x" + ((classes >> bit) & 1));
        }
      }
    }
  }

  @Test
  void aScaleStaysAConstantOfALegalType() {
    Tables tables =
        Fixtures.tables(
            """
        addRegisterClass([i8, i16], R);
        setOperationAction(Constant, i16, Expand);
        setOperationAction(SMULFIXSAT, i8, Promote);
        setOperationAction(SMULFIXSAT, i16, Legal);
        """);
    String graph =
        "a: i8 = Argument<0>\ns: i32 = Constant<4>\nr: i8 = smulfixsat a, a, s\nreturn r";
    SelectionDAG legal = Targets.legalize(graph, tables);
    assertThat(legal.toString()).contains("i16 = smulfixsat", "i16 = TargetConstant<4>");
    assertThat(List.of(Targets.run(legal, "18"), Targets.run(legal, "40")))
        .containsExactly("0x24", "0x7f");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "i8 = smulfix a, a, nine",
        "i8 = smulfix a, a, a",
        "i1 = is_fpclass x, huge",
        "f32 = ffrexp x"
      })
  void wrongOperandsAreRefused(String node) {
    String graph =
        """
        a: i8 = Argument<0>
        x: f32 = Argument<1>
        nine: i32 = Constant<9>
        huge: i32 = Constant<1024>
        r: %s
        return r"""
            .formatted(node);
    assertThatThrownBy(() -> GraphText.parse(graph)).hasMessageContaining(" takes (T");
  }
}
