package dev.lowergen.lowering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.Fixtures;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.text.GraphText;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A strict operation stays strict, and in its chain, wherever the machine has it. */
class StrictFloatsTest {
  private static final String MACHINE =
      """
      addRegisterClass([i32, f32, f64, v4f32, v4i32], R);
      setOperationAction(STRICT_FADD...STRICT_FSETCCS, [i32, f32, f64], Legal);
      """;

  /** Only the chain is returned if {@code results} is {@code r:1}. */
  private static String graph(String type, String node, String results) {
    return "e: ch = EntryToken\na: %s = Argument<0>\nb: %s = Argument<1>\nr: %s\nreturn %s"
        .formatted(type, type, node, results);
  }

  private static List<String> strictNodes(SelectionDAG graph) {
    return graph.getNodes().stream()
        .filter(node -> node.getOpcode().has(Property.STRICT))
        .map(node -> node.getOpcode() + " " + node.getValueType(0))
        .toList();
  }

  @Test
  void aHalfWithoutRegistersIsRoundedInAWiderFloat() {
    String graph = graph("f16", "f16,ch = strict_fnearbyint e, a", "r:1, r");
    SelectionDAG legal = Targets.legalize(graph, Fixtures.tables(MACHINE));
    assertThat(strictNodes(legal)).contains("STRICT_FNEARBYINT f32");
    assertThat(Targets.run(legal, "4100 0")).isEqualTo("0x4000");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      v3f32 | 3 | f32   |
      v4f32 | 4 | f32   |
      v8f32 | 2 | v4f32 | setOperationAction(STRICT_FDIV, v4f32, Legal);
      v3f32 | 3 | f32   | setOperationAction(STRICT_FDIV, v4f32, Legal);
      f32   | 1 | f64   | setOperationAction(STRICT_FDIV, f32, Promote);
      """)
  void theChainAloneKeepsEachPieceAndNoPaddingLane(
      String type, int count, String piece, @Nullable String rule) {
    String graph = graph(type, type + ",ch = strict_fdiv e, a, b", "r:1");
    SelectionDAG legal =
        Targets.legalize(graph, Fixtures.tables(MACHINE + Objects.toString(rule, "")));
    assertThat(strictNodes(legal))
        .filteredOn(node -> node.startsWith("STRICT_FDIV"))
        .hasSize(count)
        .containsOnly("STRICT_FDIV " + piece);
  }

  @Test
  void aSignallingComparisonStaysOneUnderOtherCodesAndContents() {
    Tables tables =
        Fixtures.tables(
            MACHINE
                + """
        setCondCodeAction(SETOGT, f32, Expand);
        setBooleanContents(ZeroOrOneBooleanContent, ZeroOrNegativeOneBooleanContent);
        """);
    SelectionDAG legal =
        Targets.legalize(graph("f32", "i8,ch = strict_fsetccs e, a, b, setogt", "r:1, r"), tables);
    assertThat(strictNodes(legal)).containsExactly("STRICT_FSETCCS i32");
    assertThat(Targets.run(legal, "40000000 3f800000")).isEqualTo("0x1");
  }

  @ParameterizedTest
  @CsvSource({"Expand, f32 = fadd", "LibCall, LibCall<__addsf3>"})
  void becomesTheOrdinaryOperationWhereTheMachineLacksIt(String action, String expected) {
    Tables tables =
        Fixtures.tables(MACHINE + "setOperationAction(STRICT_FADD, f32, " + action + ");");
    assertThat(
            Targets.legalize(graph("f32", "f32,ch = strict_fadd e, a, b", "r:1, r"), tables)
                .toString())
        .contains(expected)
        .doesNotContain("strict");
  }

  @Test
  void allKeepTheirMeaningWhereTheMachineHasThem() {
    List<ISD> strict =
        Stream.of(ISD.values()).filter(opcode -> opcode.has(Property.STRICT)).toList();
    Targets.verify(Fixtures.tables(MACHINE), strict, "i8 i64 f16 f32 v3f32");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "f32,ch = strict_fadd a, b",
        "f32 = strict_fadd e, a, b",
        "f64,ch = strict_fadd e, a, b"
      })
  void needsAChainAndTheTypesOfItsBase(String node) {
    assertThatThrownBy(() -> GraphText.parse(graph("f32", node, "r")))
        .hasMessageContaining(
            "STRICT_FADD takes a chain first and gives one last, around (T, T) -> T");
  }

  @Test
  void aRoundingMayHaveLlvmsHint() {
    String graph =
        graph("f64", "i32 = TargetConstant<0>\ns: f32,ch = strict_fp_round e, a, r", "s");
    assertThat(Targets.run(GraphText.parse(graph), "3ff0000000000000 0")).isEqualTo("0x3f800000");
  }
}
