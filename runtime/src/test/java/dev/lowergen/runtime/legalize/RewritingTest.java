package dev.lowergen.runtime.legalize;

import static dev.lowergen.runtime.LegalizeAction.CUSTOM;
import static dev.lowergen.runtime.LegalizeAction.EXPAND;
import static dev.lowergen.runtime.LegalizeAction.LEGAL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.MemSDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.testing.TestMachine;
import dev.lowergen.runtime.text.GraphText;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RewritingTest {

  private static String body(SelectionDAG graph) {
    return graph.toString().replaceAll("(?m)^(signature|boolean|endian) .*\n", "");
  }

  @Test
  void foldsConstantsAndDropsWhatIsDead() {
    String graph =
        """
        t0: i64 = Argument<0>
        t1: i64 = Constant<20>
        t2: i64 = add t1, t1
        t3: i64 = srl t0, t2
        t4: i64 = mul t3, t0
        t5: i8 = truncate t3
        t6: i32 = zero_extend t5
        return t6
        """;
    assertThat(body(new TestMachine().legalize(graph)))
        .isEqualTo(
            """
            t0: i32 = Argument<0, part 0>
            t1: i32 = Argument<0, part 1>
            t2: i32 = Constant<8>
            t3: i32 = srl t1, t2
            t4: i32 = Constant<255>
            t5: i32 = and t3, t4
            return t5
            """);
  }

  @Test
  void theOnlyConditionalBranchStaysWhenItsHandlerDefers() {
    String graph =
        """
        t0: ch = EntryToken
        t1: i32 = Argument<0>
        t2: i32 = Argument<1>
        t3: ch = BasicBlock<less>
        t4: ch = br_cc t0, t1, t2, t3, setlt
        return t4
        """;
    TestMachine tables =
        new TestMachine().set(EXPAND, MVT.i32, ISD.BR_CC).set(CUSTOM, MVT.Other, ISD.BRCOND);
    SelectionDAG legal = tables.legalize(graph);
    assertThat(legal.toString()).contains("brcond");
    assertThat(TestMachine.run(legal, "0x1 0x2")).isEqualTo("-> less");
    assertThat(TestMachine.run(legal, "0x2 0x1")).isEmpty();
  }

  @Test
  void aPromotedBranchEndsInOneThatStays() {
    String graph =
        """
        t0: ch = EntryToken
        t1: f16 = Argument<0>
        t2: f16 = Argument<1>
        t3: ch = BasicBlock<less>
        t4: ch = br_cc t0, t1, t2, t3, setolt
        return t4
        """;
    TestMachine tables =
        new TestMachine()
            .withRegisters(MVT.f16, MVT.f32)
            .set(CUSTOM, MVT.i32, ISD.BR_CC, ISD.SETCC, ISD.SELECT, ISD.SELECT_CC)
            .set(CUSTOM, MVT.f32, ISD.BR_CC, ISD.SETCC, ISD.SELECT, ISD.SELECT_CC)
            .set(CUSTOM, MVT.Other, ISD.BRCOND)
            .promote(ISD.BR_CC, MVT.f16, MVT.f32)
            .promote(ISD.SETCC, MVT.f16, MVT.f32);
    SelectionDAG legal = tables.legalize(graph);
    assertThat(TestMachine.run(legal, "0x3c00 0x4000")).isEqualTo("-> less");
    assertThat(TestMachine.run(legal, "0x4000 0x3c00")).isEmpty();
  }

  @Test
  void aLegalTypeWithNoProductUsesThoseOfItsHalves() {
    String graph = "t0: i64 = Argument<0>\nt1: i64 = Argument<1>\nt2: i64 = mul t0, t1\nreturn t2";
    TestMachine tables =
        new TestMachine().withRegisters(MVT.i64).set(LEGAL, MVT.i32, ISD.MUL, ISD.MULHU);
    SelectionDAG legal = tables.legalize(graph);
    assertThat(legal.toString()).contains("i64 = Argument").doesNotContain("LibCall");
    assertThat(TestMachine.run(legal, "0x2ffffffff 0x3ffffffff")).isEqualTo("0xfffffff900000001");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void piecesOfAnAccessKeepItsFlagsAndOrder(boolean little) {
    String graph =
        """
        t0: ch = EntryToken
        t1: i32 = Argument<0>
        t2: f64,ch = load<align 2, addrspace 3, volatile, invariant> t0, t1
        t3: ch = store<align 4, addrspace 3, offset 16, volatile, nontemporal> t2:1, t2, t1
        return t3
        """;
    SDValue chain =
        new TestMachine().withLittleEndian(little).legalize(graph).getRoot().getOperand(0);
    List<String> accesses = new ArrayList<>();
    for (; chain.node() instanceof MemSDNode access; chain = access.getChain()) {
      accesses.add(
          0, access.toString().replaceAll(".*<|>.*|^.*i16, ", "").replaceFirst("\\w+ i16, ", ""));
    }
    assertThat(accesses)
        .containsExactly(
            "align 2, addrspace 3, volatile, invariant",
            "align 2, addrspace 3, offset 2, volatile, invariant",
            "align 2, addrspace 3, offset 4, volatile, invariant",
            "align 2, addrspace 3, offset 6, volatile, invariant",
            "align 4, addrspace 3, offset 16, volatile, nontemporal",
            "align 4, addrspace 3, offset 20, volatile, nontemporal");
  }

  @Test
  void needsNoStackForALongChain() {
    SelectionDAG graph = new SelectionDAG();
    SDValue step = graph.getArgument(0, MVT.i64);
    SDValue sum = step;
    for (int i = 1; i < 20_000; i++) {
      sum = graph.getNode(ISD.ADD, MVT.i64, sum, step);
    }
    graph.setRoot(List.of(sum));
    SelectionDAG legal =
        Legalizer.of(TargetLowering.withoutHandlers(new TestMachine())).legalize(graph);
    assertThat(TestMachine.run(legal, "0xffffffff"))
        .isEqualTo("0x" + Long.toHexString(20_000 * 0xffffffffL));
  }

  @Test
  void aRefusalNamesTheNodeTheCellAndTheRules() {
    String graph = "t0: i64 = Argument<0>\nt1: i64 = abs t0\nreturn t1";
    assertThatThrownBy(
            () -> new TestMachine().set(EXPAND, MVT.i32, ISD.ADD, ISD.SUB).legalize(graph))
        .isInstanceOf(LegalizationException.class)
        .hasMessageMatching(
            "cannot legalize t\\d+: i32 = sub .*: SUB i32 is Expand, and neither .*\n  from t\\d+: i64 = sub .* i64 is TypeExpandInteger to i32.*\n  from t\\d+: i64 = abs .*");
  }

  @Test
  void anExpansionThatKeepsComingBackIsRefusedEarly() {
    TestMachine tables =
        new TestMachine()
            .withRegisters(MVT.v4i32)
            .set(EXPAND, MVT.v4i32, ISD.LOAD, ISD.BUILD_VECTOR);
    String graph =
        "t0: ch = EntryToken\nt1: i32 = Argument<0>\nt2: v4i32,ch = load t0, t1\nreturn t2";
    assertThatThrownBy(() -> tables.legalize(graph))
        .isInstanceOf(LegalizationException.class)
        .hasMessageContaining("LOAD v4i32 is Expand, and its expansion keeps leading back to it");
  }

  @Test
  void aTraceLinksEachStepToTheOneThatMadeItsNode() {
    List<Step> steps = new ArrayList<>();
    Legalizer.of(TargetLowering.withoutHandlers(new TestMachine()))
        .withTrace(steps::add)
        .legalize(GraphText.parse("t0: i64 = Argument<0>\nt1: i64 = ctpop t0\nreturn t1"));
    assertThat(steps.get(0).cell()).hasToString("i64 is TypeExpandInteger to i32");
    assertThat(steps.get(0).cause()).isEmpty();
    assertThat(steps.get(1).cell()).hasToString("CTPOP i32 is Expand");
    assertThat(steps.get(1).cause()).containsSame(steps.get(0));
  }
}
