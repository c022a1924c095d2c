package dev.lowergen.runtime.legalize;

import static dev.lowergen.runtime.LegalizeAction.CUSTOM;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.testing.TestMachine;
import dev.lowergen.runtime.text.GraphText;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

class HandlersTest {
  private static final String ROTATE =
      "t0: i32 = Argument<0>\nt1: i32 = Argument<1>\nt2: i32 = rotl t0, t1\nreturn t2";

  private static SelectionDAG legalize(
      String graph, TestMachine machine, BiFunction<SDNode, SelectionDAG, Outcome> handler) {
    return Legalizer.of(machine.lowering(handler)).legalize(GraphText.parse(graph));
  }

  @Test
  void handlersReplaceKeepOrDefer() {
    TestMachine custom = new TestMachine().set(CUSTOM, MVT.i32, ISD.ROTL);
    assertThat(legalize(ROTATE, custom, (node, dag) -> Outcome.keep()).toString()).contains("rotl");
    assertThat(legalize(ROTATE, custom, (node, dag) -> Outcome.generic()).toString())
        .contains("shl")
        .doesNotContain("rotl");
    // What a handler builds is legalized in turn, illegal types and all.
    SelectionDAG replaced =
        legalize(
            ROTATE,
            custom,
            (node, dag) -> {
              Terms terms = new Terms(dag, new TestMachine());
              Term a = terms.term(node.getOperand(0));
              return Outcome.replace(
                  a.join(a).shift(ISD.SHL, terms.term(node.getOperand(1)).and(31)).high().value());
            });
    assertThat(TestMachine.run(replaced, "0x80000001 0x24")).isEqualTo("0x18");
  }

  @Test
  void handlersSeeIllegalTypesAndCombines() {
    String graph = "t0: i64 = Argument<0>\nt1: i64 = mul t0, t0\nreturn t1";
    assertThat(
            legalize(
                    graph,
                    new TestMachine().set(CUSTOM, MVT.i64, ISD.MUL),
                    (node, dag) -> Outcome.replace(node.getOperand(0)))
                .toString())
        .doesNotContain("LibCall");
    assertThat(
            legalize(
                    graph,
                    new TestMachine().combining(ISD.MUL),
                    (node, dag) -> Outcome.replace(node.getOperand(0)))
                .toString())
        .doesNotContain("LibCall");
    assertThat(
            legalize(
                    graph,
                    new TestMachine().set(CUSTOM, MVT.i64, ISD.MUL),
                    (node, dag) -> Outcome.keep())
                .toString())
        .contains("LibCall<__muldi3>");
  }

  @Test
  void aVectorIsHalvedOnlyForAHandlerOfItsHalves() {
    String graph = "t0: v8i32 = Argument<0>\nt1: v8i32 = add t0, t0\nreturn t1";
    assertThat(typesOfSums(graph, new TestMachine())).containsExactly(MVT.v8i32);
    assertThat(typesOfSums(graph, new TestMachine().set(CUSTOM, MVT.v2i32, ISD.ADD)))
        .containsExactly(MVT.v8i32, MVT.v4i32, MVT.v2i32);
  }

  /** The types at which a sum takes a step. */
  private static Set<EVT> typesOfSums(String graph, TestMachine machine) {
    Set<EVT> types = new LinkedHashSet<>();
    Legalizer.of(machine.lowering((node, dag) -> Outcome.generic()))
        .withTrace(
            step -> {
              if (step.node().getOpcode() == ISD.ADD) {
                types.add(step.node().getValueType(0));
              }
            })
        .legalize(GraphText.parse(graph));
    return types;
  }

  @Test
  void badHandlersEndInAnError() {
    Map<String, BiFunction<SDNode, SelectionDAG, Outcome>> handlers =
        Map.of(
            "lead back",
                (node, dag) -> Outcome.replace(dag.getNode(ISD.FREEZE, MVT.i32, node.getValue(0))),
            "no progress",
                (node, dag) ->
                    Outcome.replace(
                        dag.getNode(
                            ISD.ROTL,
                            MVT.i32,
                            dag.getNode(ISD.FREEZE, MVT.i32, node.getOperand(0)),
                            node.getOperand(1))),
            "gave [i8] in place of [i32]",
                (node, dag) -> Outcome.replace(dag.getConstant(0, MVT.i8)),
            "handler failed", (node, dag) -> Outcome.replace(node.getOperand(2)));
    handlers.forEach(
        (message, handler) ->
            assertThatThrownBy(
                    () ->
                        legalize(ROTATE, new TestMachine().set(CUSTOM, MVT.i32, ISD.ROTL), handler))
                .isInstanceOf(LegalizationException.class)
                .hasMessageContainingAll(message, "ROTL i32 is Custom"));
  }

  @Test
  void theFinalCheckSeesTypesCellsAndAlignment() {
    TestMachine tables = new TestMachine();
    assertThat(Legalizer.findIllegal(GraphText.parse(ROTATE), tables).orElseThrow())
        .endsWith("ROTL i32 is Expand");
    assertThat(
            Legalizer.findIllegal(GraphText.parse("t0: i8 = undef\nreturn t0"), tables)
                .orElseThrow())
        .endsWith("i8 is not legal");
    assertThat(
            Legalizer.findIllegal(
                    GraphText.parse(
                        "t0: ch = EntryToken\nt1: i32 = undef\nt2: i32,ch = load<align 2> t0, t1\nreturn t2"),
                    tables)
                .orElseThrow())
        .endsWith("alignment 2");
  }
}
