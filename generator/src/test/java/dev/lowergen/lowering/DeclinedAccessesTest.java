package dev.lowergen.lowering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.Fixtures;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.dag.SelectionDAG;
import org.junit.jupiter.api.Test;

/** Custom loads and stores whose handler asks for the generic rule. */
class DeclinedAccessesTest {
  private static final String NO_WAY_TO_LANES =
      "addRegisterClass([i32, v4i32], R); setOperationAction([LOAD, STORE, EXTRACT_VECTOR_ELT], v4i32, Custom);";

  private static String load(String type, String attributes) {
    return "e: ch = EntryToken\np: i32 = Argument<0>\nv: %s,ch = load<%s> e, p\nreturn v"
        .formatted(type, attributes);
  }

  @Test
  void oneWithAGenericWayTakesIt() {
    Tables tables =
        Fixtures.tables("addRegisterClass([i32, f32], R); setOperationAction(LOAD, f32, Custom);");
    assertThat(Targets.legalize(load("f32", "align 4"), tables).toString())
        .contains("i32,ch = load")
        .doesNotContain("f32,ch = load");
    assertThat(
            Targets.legalize(load("v4i32", "align 16"), Fixtures.tables(NO_WAY_TO_LANES))
                .toString())
        .doesNotContain("v4i32,ch = load");
  }

  @Test
  void oneWhoseExpansionNeedsItselfStays() {
    SelectionDAG legal =
        Targets.legalize(
            "v: v4i32 = Argument<0>\ni: i32 = Constant<0>\nx: i32 = extract_vector_elt v, i\nreturn x",
            Fixtures.tables(NO_WAY_TO_LANES));
    assertThat(legal.toString()).contains("store<align 16>").doesNotContain("extract_vector_elt");
    assertThat(Targets.run(legal, "00000004000000030000000200000007")).isEqualTo("0x7");
  }

  @Test
  void oneStoreServesAllLanes() {
    SelectionDAG legal =
        Targets.legalize(
            "v: v4i32 = Argument<0>\nx: i32 = vecreduce_add v\nreturn x",
            Fixtures.tables(
                NO_WAY_TO_LANES + "setOperationAction(VECTOR_SHUFFLE, v4i32, Expand);"));
    assertThat(legal.toString()).containsOnlyOnce("store");
    assertThat(Targets.run(legal, "00000004000000030000000200000007")).isEqualTo("0x10");
  }

  @Test
  void oneThatABitcastNeedsStays() {
    Tables tables =
        Fixtures.tables(
            "addRegisterClass([i64, v64i1], R); setOperationAction(BITCAST, i64, Expand); setOperationAction([STORE, EXTRACT_VECTOR_ELT], v64i1, Custom);");
    SelectionDAG legal =
        Targets.legalize(
            "v: v64i1 = Argument<0>\ni: i64 = Constant<3>\nx: i1 = extract_vector_elt v, i\ny: i64 = zero_extend x\nreturn y",
            tables);
    assertThat(legal.toString()).containsOnlyOnce("store");
    assertThat(Targets.run(legal, "8")).isEqualTo("0x1");
    assertThat(Targets.run(legal, "f7")).isEqualTo("0x0");
  }

  @Test
  void itStaysWholeIfItsPiecesHaveNoWayEither() {
    Tables tables =
        Fixtures.tables(
            "addRegisterClass(i32, R); setOperationAction(LOAD, i32, Custom); setLoadExtAction([EXTLOAD, SEXTLOAD, ZEXTLOAD], i32, [i8, i16], Custom);");
    assertThat(Targets.legalize(load("i32", "align 4"), tables).toString())
        .containsOnlyOnce("load")
        .contains("load<align 4>");
    assertThat(Targets.legalize(load("i32", "align 2"), tables).toString())
        .as("a misaligned one")
        .contains("i16, align 2")
        .doesNotContain("load<align");
  }

  @Test
  void noOtherNodeStaysThatWay() {
    Tables tables =
        Fixtures.tables(
            "addRegisterClass([i32, f32], R); setOperationAction(FSIN, f32, Custom); setLibcallName(RTLIB::SIN_F32, none);");
    assertThatThrownBy(
            () -> Targets.legalize("x: f32 = Argument<0>\ny: f32 = fsin x\nreturn y", tables))
        .hasMessageContaining("FSIN f32 is Custom, and neither");
  }
}
