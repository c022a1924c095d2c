package dev.lowergen.lowering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.Fixtures;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.legalize.LegalizationException;
import dev.lowergen.runtime.text.GraphText;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The additions and subtractions whose carry is glue. */
class GlueCarriesTest {
  private static final List<String> ACTIONS = List.of("Legal", "Expand", "Custom");

  /** Three words of (a, a, 0) and (b, b, 0), from the low end. */
  private static String chain(String type, String stem) {
    return """
        a: $T = Argument<0>
        b: $T = Argument<1>
        zero: $T = Constant<0>
        low: $T,Glue = $Oc a, b
        middle: $T,Glue = $Oe a, b, low:1
        high: $T,Glue = $Oe zero, zero, middle:1
        return low, middle, high
        """
        .replace("$T", type)
        .replace("$O", stem);
  }

  private static Tables tables(String first, String rest) {
    return Fixtures.tables(
        """
        addRegisterClass(i16, R);
        setOperationAction([ADDC, SUBC], i16, %s);
        setOperationAction([ADDE, SUBE], i16, %s);
        """
            .formatted(first, rest));
  }

  @ParameterizedTest
  @CsvSource({
    "i8,  add, ff 2,       0x1 0x2 0x1",
    "i16, add, 7fff 8000,  0xffff 0xffff 0x0",
    "i16, sub, 1 2,        0xffff 0xfffe 0xffff",
    "i32, add, ffffffff 1, 0x0 0x1 0x1",
    "i64, sub, 100000000 1, 0xffffffff 0xffffffff 0x0"
  })
  void carryUnderEveryMixOfActions(String type, String stem, String row, String expected) {
    String graph = chain(type, stem);
    assertThat(Targets.run(GraphText.parse(graph), row)).isEqualTo(expected);
    for (String first : ACTIONS) {
      for (String rest : ACTIONS) {
        SelectionDAG legal = Targets.legalize(graph, tables(first, rest));
        assertThat(Targets.run(legal, row)).as("%s, then %s", first, rest).isEqualTo(expected);
        assertThat(legal.toString()).doesNotContain("TargetConstant");
      }
    }
  }

  @Test
  void aWideChainBecomesALongerOne() {
    assertThat(Targets.legalize(chain("i32", "add"), tables("Legal", "Legal")).toString())
        .containsOnlyOnce("addc")
        .doesNotContain("setcc");
  }

  @Test
  void aChainMayStartWithAClearCarry() {
    String graph =
        "a: i16 = Argument<0>\nc: Glue = carry_false\nr: i16,Glue = adde a, a, c\nreturn r";
    assertThat(Targets.run(GraphText.parse(graph), "3")).isEqualTo("0x6");
    assertThat(Targets.run(Targets.legalize(graph, tables("Expand", "Expand")), "3"))
        .isEqualTo("0x6");
  }

  @Test
  void glueThatAnotherNodeNeedsCannotBeExpanded() {
    String graph =
        "a: i16 = Argument<0>\nr: i16,Glue = addc a, a\nc: i16 = CopyFromReg r:1\nreturn c";
    assertThatThrownBy(() -> Targets.legalize(graph, tables("Expand", "Expand")))
        .isInstanceOf(LegalizationException.class)
        .hasMessageContaining("ADDC i16 is Expand");
  }
}
