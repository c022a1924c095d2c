package dev.lowergen.lowering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.Fixtures;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.interpret.Junk;
import dev.lowergen.runtime.interpret.Memory;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.runtime.text.GraphText;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Nodes that may not stay though their cell in the table of operations is Legal. */
class ImpliedActionsTest {
  private static final Tables PLAIN = Fixtures.tables("addRegisterClass(i32, R);");

  private static SelectionDAG graph(ISD opcode) {
    SelectionDAG dag = new SelectionDAG();
    dag.setRoot(List.of(dag.getNode(opcode, MVT.i32, dag.getArgument(0, MVT.i32))));
    return dag;
  }

  private static SelectionDAG legalize(
      SelectionDAG graph, Tables tables, BiFunction<SDNode, SelectionDAG, Outcome> handler) {
    return Legalizer.of(TargetLowering.withHandler(tables, handler)).legalize(graph);
  }

  @ParameterizedTest
  @EnumSource(
      names = {
        "INIT_TRAMPOLINE",
        "ADJUST_TRAMPOLINE",
        "FRAMEADDR",
        "RETURNADDR",
        "ADDROFRETURNADDR",
        "SPONENTRY"
      })
  void legalMeansCustom(ISD opcode) {
    assertThat(PLAIN.getOperationAction(opcode, MVT.i32)).isEqualTo(LegalizeAction.LEGAL);
    SelectionDAG replaced =
        legalize(graph(opcode), PLAIN, (node, dag) -> Outcome.replace(node.getOperand(0)));
    assertThat(Targets.run(replaced, "7")).isEqualTo("0x7");
    assertThat(legalize(graph(opcode), PLAIN, (node, dag) -> Outcome.keep()).toString())
        .containsIgnoringCase(opcode.name());
    assertThatThrownBy(() -> legalize(graph(opcode), PLAIN, (node, dag) -> Outcome.generic()))
        .hasMessageContaining("a handler must lower it, even where its cell is Legal");
  }

  @ParameterizedTest
  @EnumSource(
      names = {
        "EH_RETURN",
        "FRAME_TO_ARGS_OFFSET",
        "EH_DWARF_CFA",
        "EH_SJLJ_SETJMP",
        "EH_SJLJ_LONGJMP",
        "EH_SJLJ_SETUP_DISPATCH"
      })
  void legalMeansExpand(ISD opcode) {
    assertThatThrownBy(() -> legalize(graph(opcode), PLAIN, (node, dag) -> Outcome.keep()))
        .hasMessageContaining("Legal means Expand for this opcode");
    Tables custom =
        Fixtures.tables(
            "addRegisterClass(i32, R); setOperationAction(" + opcode + ", i32, Custom);");
    assertThat(legalize(graph(opcode), custom, (node, dag) -> Outcome.keep()).toString())
        .containsIgnoringCase(opcode.name());
  }

  @Test
  void aPartialReductionReadsItsOwnTable() {
    SelectionDAG graph =
        GraphText.parse(
            "s: v4i32 = Argument<0>\nx: v16i8 = Argument<1>\nr: v4i32 = partial_reduce_umla s, x, x\nreturn r");
    Function<String, String> under =
        action ->
            legalize(
                    graph,
                    Fixtures.tables(
                        "llvm 22; addRegisterClass([i32, v4i32, v16i8], R); setPartialReduceMLAAction(PARTIAL_REDUCE_UMLA, v4i32, v16i8, %s);"
                            .formatted(action)),
                    (node, dag) -> Outcome.replace(node.getOperand(0)))
                .toString();
    assertThat(under.apply("Legal")).contains("partial_reduce_umla");
    assertThat(under.apply("Custom")).doesNotContain("partial_reduce_umla");
    assertThatThrownBy(() -> under.apply("Expand"))
        .hasMessageContaining("PARTIAL_REDUCE_UMLA v4i32 from v16i8 is Expand");
  }

  @Test
  void aMachineThatSaysNothingRoundsToTheNearest() {
    String graph = "e: ch = EntryToken\nm: i32,ch = get_rounding e\nreturn m, m:1";
    assertThat(Targets.run(Targets.legalize(graph, PLAIN), "0")).isEqualTo("0x1");
  }

  @ParameterizedTest
  @CsvSource({
    "sext, SEXTLOAD, Legal, sext, 0, 0xffffff80",
    "sext, SEXTLOAD, Expand, anyext, 0, 0xffffff80",
    "sext, ZEXTLOAD, Legal, anyext, 0, 0xffffff80",
    "zext, ZEXTLOAD, Legal, zext, 0, 0x80",
    "zext, ZEXTLOAD, Expand, anyext, 0, 0x80",
    "zext, ZEXTLOAD, Custom, anyext, 1, 0x80"
  })
  void anAtomicLoadExtendsAsItsOwnTableSays(
      String written, String row, String action, String left, int handled, String expected) {
    Tables tables =
        Fixtures.tables(
            "addRegisterClass(i32, R); setAtomicLoadExtAction(%s, i32, i8, %s);"
                .formatted(row, action));
    String graph =
        "e: ch = EntryToken\np: i32 = Argument<0>\nv: i32,ch = atomic_load<%s i8, acquire> e, p\nreturn v, v:1"
            .formatted(written);
    List<SDNode> asked = new ArrayList<>();
    SelectionDAG legal =
        legalize(
            GraphText.parse(graph),
            tables,
            (node, dag) -> {
              asked.add(node);
              return Outcome.generic();
            });
    assertThat(asked).hasSize(handled);
    assertThat(legal.toString())
        .containsOnlyOnce("atomic_load")
        .contains("atomic_load<" + left + " i8, align 1, acquire>");
    Memory memory = new Memory().add(0, 0x100, new byte[] {(byte) 0x80});
    assertThat(new Interpreter(legal).run(Targets.row("100"), memory, Junk.ONES))
        .hasToString(expected);
  }
}
