package dev.lowergen.runtime.combine;

import static dev.lowergen.runtime.LegalizeAction.CUSTOM;
import static dev.lowergen.runtime.LegalizeAction.LEGAL;
import static dev.lowergen.runtime.dag.CombineLevel.AFTER_LEGALIZING;
import static dev.lowergen.runtime.dag.CombineLevel.BEFORE_LEGALIZING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.LoadSDNode;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.interpret.Junk;
import dev.lowergen.runtime.interpret.Memory;
import dev.lowergen.runtime.legalize.LegalizationException;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.runtime.legalize.Step;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.TermNode;
import dev.lowergen.runtime.legalize.Terms;
import dev.lowergen.runtime.testing.TestMachine;
import dev.lowergen.runtime.text.GraphText;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

/** What a target's combine hooks see, what they can do, and what they are kept from doing. */
class HooksTest {
  /** The load is followed by a store to the same place, and its value is used once. */
  private static final String LOAD_THEN_STORE =
      """
      e: ch = EntryToken
      p: i32 = Argument<0>
      x: i32 = Argument<1>
      l: i32,ch = load e, p
      s: ch = store l:1, x, p
      m: i32 = ctpop l
      """;

  private static Legalizer hooking(ISD opcode, BiFunction<SDNode, SelectionDAG, Outcome> hook) {
    return Legalizer.of(
        new TestMachine().set(LEGAL, MVT.i32, ISD.CTPOP, ISD.MUL).combining(opcode).lowering(hook));
  }

  private static SelectionDAG legalize(
      String graph, ISD opcode, BiFunction<SDNode, SelectionDAG, Outcome> hook) {
    return hooking(opcode, hook).legalize(GraphText.parse(graph));
  }

  /** A load of the low byte stands in for an instruction of the target's that reads memory. */
  private static LoadSDNode lowByte(LoadSDNode load, SelectionDAG dag) {
    return dag.getExtLoad(
        LoadExtType.ZEXTLOAD,
        MVT.i32,
        load.getChain(),
        load.getBasePtr(),
        MVT.i8,
        load.getMemOperand());
  }

  private static Outcome fold(SDNode node, SelectionDAG dag) {
    LoadSDNode load = (LoadSDNode) node.getOperand(0).node();
    LoadSDNode folded = lowByte(load, dag);
    dag.foldLoad(load, folded);
    return Outcome.replace(folded.getValue(0));
  }

  private static Outcome foldByReplacing(SDNode node, SelectionDAG dag) {
    LoadSDNode load = (LoadSDNode) node.getOperand(0).node();
    LoadSDNode folded = lowByte(load, dag);
    dag.replaceAllUsesWith(load.getValue(1), folded.getValue(1));
    return Outcome.replace(folded.getValue(0));
  }

  private static Outcome foldWithoutTheChain(SDNode node, SelectionDAG dag) {
    return Outcome.replace(lowByte((LoadSDNode) node.getOperand(0).node(), dag).getValue(0));
  }

  private static String run(SelectionDAG graph) {
    return new Interpreter(graph)
        .run(
            List.of(BigInteger.valueOf(16), BigInteger.valueOf(0x77)),
            new Memory().add(0, 16, new byte[] {1, 2, 3, 4}),
            Junk.ZEROS)
        .toString();
  }

  @Test
  void hooksSeeTheUsersGraphAndThenTheLegalOneWithTrueUses() {
    String text =
        """
        a: i64 = Argument<0>
        two: i64 = Constant<2>
        m: i64 = mul a, two
        dead: i64 = xor m, a
        r: i64 = or m, a
        return r
        """;
    SelectionDAG graph = GraphText.parse(text);
    String before = graph.toString();
    Set<String> seen = new LinkedHashSet<>();
    hooking(
            ISD.OR,
            (node, dag) -> {
              SDValue first = node.getOperand(0);
              seen.add(
                  String.join(
                      " ",
                      dag.getCombineLevel().name(),
                      first.getValueType().toString(),
                      first.getOpcode().name(),
                      first.getNumUses() + "/" + node.getOperand(1).getNumUses()));
              assertThat(dag.getNodes()).hasSameSizeAs(dag.getLiveNodes());
              dag.getNode(ISD.SUB, node.getValueType(0), first, first);
              return Outcome.keep();
            })
        .legalize(graph);
    assertThat(seen).first().isEqualTo(BEFORE_LEGALIZING + " i64 MUL 1/2");
    assertThat(seen).last().asString().startsWith(AFTER_LEGALIZING + " i32");
    assertThat(seen).noneMatch(line -> line.contains("BUILD_PAIR"));
    assertThat(graph).hasToString(before);
  }

  @Test
  void usesAreCountedForEachResult() {
    SDNode load =
        GraphText.parse(LOAD_THEN_STORE + "return s, m, l:1")
            .getRoot()
            .getOperand(1)
            .getOperand(0)
            .node();
    assertThat(load.hasOneUse()).isFalse();
    assertThat(load.getValue(0).hasOneUse()).isTrue();
    assertThat(load.getValue(1).getNumUses()).isEqualTo(2);
  }

  @Test
  void aFoldedLoadStaysBeforeALaterStore() {
    String graph = LOAD_THEN_STORE + "return s, m";
    for (SelectionDAG legal :
        List.of(
            legalize(graph, ISD.CTPOP, HooksTest::fold),
            legalize(graph, ISD.CTPOP, HooksTest::foldByReplacing))) {
      assertThat(legal.toString()).containsOnlyOnce("load").contains("zext i8");
      assertThat(legal.getRoot().getOperand(0).getOperand(0).node())
          .isSameAs(legal.getRoot().getOperand(1).node());
      assertThat(run(legal)).isEqualTo("0x1");
    }
  }

  @Test
  void aLoadWithOtherUsersStaysOrderedToo() {
    assertThat(run(legalize(LOAD_THEN_STORE + "return s, m, l", ISD.CTPOP, HooksTest::fold)))
        .isEqualTo("0x1 0x4030201");
  }

  @Test
  void aFoldThatLosesTheOrderIsAnError() {
    String once = LOAD_THEN_STORE + "return s, m";
    String shared = once + ", l";
    assertThatThrownBy(() -> legalize(once, ISD.CTPOP, HooksTest::foldWithoutTheChain))
        .isInstanceOf(LegalizationException.class)
        .hasMessageContainingAll("ctpop", "unordered", "foldLoad");
    assertThatThrownBy(() -> legalize(shared, ISD.CTPOP, HooksTest::foldByReplacing))
        .hasMessageContaining("whose value is still used");
    assertThatThrownBy(
            () ->
                legalize(shared.replace("load e", "load<volatile> e"), ISD.CTPOP, HooksTest::fold))
        .hasMessageContaining("must happen only once");
  }

  @Test
  void aFoldThatMakesACycleIsForeseenAndIsAnError() {
    String graph = LOAD_THEN_STORE + "k: i32,ch = load s, p\nr: i32 = mul l, k\nreturn r, k:1";
    List<Boolean> answers = new ArrayList<>();
    assertThatThrownBy(
            () ->
                legalize(
                    graph,
                    ISD.MUL,
                    (node, dag) -> {
                      LoadSDNode first = (LoadSDNode) node.getOperand(0).node();
                      LoadSDNode second = (LoadSDNode) node.getOperand(1).node();
                      answers.addAll(List.of(first.canFoldInto(node), second.canFoldInto(node)));
                      LoadSDNode folded =
                          dag.getLoad(
                              MVT.i32, first.getChain(), second.getValue(0), first.getMemOperand());
                      dag.foldLoad(first, folded);
                      return Outcome.replace(folded.getValue(0));
                    }))
        .hasMessageContainingAll("made a cycle", "canFoldInto");
    assertThat(answers).containsExactly(false, true);
  }

  @Test
  void badHooksEndInALocatedError() {
    String graph = "a: i32 = Argument<0>\nr: i32 = ctpop a @ \"f.c\":3:1\nreturn r";
    Map<String, BiFunction<SDNode, SelectionDAG, Outcome>> hooks =
        Map.of(
            "gave [i8] in place of [i32]",
            (node, dag) -> Outcome.replace(dag.getConstant(0, MVT.i8)),
            "belongs to another graph",
            (node, dag) -> Outcome.replace(new SelectionDAG().getConstant(0, MVT.i32)),
            "hook failed",
            (node, dag) -> Outcome.replace(node.getOperand(2)),
            "set the root",
            (node, dag) -> {
              dag.setRoot(node.getOperands());
              return Outcome.keep();
            },
            "made a cycle",
            (node, dag) ->
                Outcome.replace(
                    dag.getNode(
                        ISD.ABS, MVT.i32, dag.getNode(ISD.FREEZE, MVT.i32, node.getValue(0)))));
    hooks.forEach(
        (message, hook) ->
            assertThatThrownBy(() -> legalize(graph, ISD.CTPOP, hook))
                .hasMessageContainingAll("ctpop", message)
                .isInstanceOfSatisfying(
                    LegalizationException.class, e -> assertThat(e.getLocation()).isPresent()));
  }

  @Test
  void aHandlerCannotReplaceUses() {
    TargetLowering lowering =
        TargetLowering.withHandler(
            new TestMachine().set(CUSTOM, MVT.i32, ISD.CTPOP), HooksTest::foldByReplacing);
    assertThatThrownBy(
            () -> Legalizer.of(lowering).legalize(GraphText.parse(LOAD_THEN_STORE + "return s, m")))
        .hasMessageContaining("do this in a combine hook");
  }

  @Test
  void hooksThatNeverRestStillEnd() {
    String graph = "a: i32 = Argument<0>\nb: i32 = Argument<1>\nr: i32 = mul a, b\nreturn r";
    List<BiFunction<TermNode, Term, Term>> hooks =
        List.of(
            (mul, a) -> mul.operand(1).mul(a),
            // This one doubles the number of products each time.
            (mul, a) -> a.srl(1).mul(mul.operand(1).shl(1)).add(a.and(1).mul(mul.operand(1))),
            // And this one makes a node that the legalizer turns into a product again.
            (mul, a) ->
                a.zeroExtend(MVT.i64).mul(mul.operand(1).zeroExtend(MVT.i64)).truncate(mul.type()));
    for (BiFunction<TermNode, Term, Term> hook : hooks) {
      SelectionDAG legal =
          legalize(
              graph,
              ISD.MUL,
              (node, dag) -> {
                TermNode mul = new TermNode(new Terms(dag, new TestMachine()), node);
                return mul.replaceWith(hook.apply(mul, mul.operand(0)));
              });
      assertThat(TestMachine.run(legal, "0x7 0x6")).isEqualTo("0x2a");
    }
  }

  @Test
  void aHookThatUndoesAGenericCombineHasTheLastWord() {
    SelectionDAG legal =
        legalize(
            "a: i32 = Argument<0>\nc: i32 = Constant<3>\nr: i32 = shl a, c\nreturn r",
            ISD.SHL,
            (node, dag) ->
                Outcome.replace(
                    dag.getNode(
                        ISD.MUL, MVT.i32, node.getOperand(0), dag.getConstant(8, MVT.i32))));
    assertThat(legal.toString()).contains("mul").doesNotContain("shl");
  }

  @Test
  void whatAHookMakesAfterLegalizingIsLegalizedAgain() {
    List<Step> steps = new ArrayList<>();
    SelectionDAG legal =
        hooking(
                ISD.CTPOP,
                (node, dag) ->
                    dag.getCombineLevel() == AFTER_LEGALIZING
                        ? Outcome.replace(dag.getNode(ISD.ABS, MVT.i32, node.getOperand(0)))
                        : Outcome.keep())
            .withTrace(steps::add)
            .legalize(
                GraphText.parse("a: i32 = Argument<0>\nr: i32 = ctpop a @ \"f.c\":3:1\nreturn r"));
    assertThat(TestMachine.run(legal, "0xfffffffe")).isEqualTo("0x2");
    assertThat(legal.getRoot().getOperand(0).node().getLocation()).isPresent();
    assertThat(steps.get(0).toString()).contains("ctpop", "the target combines it", "= abs");
    assertThat(steps.get(1).cell()).hasToString("ABS i32 is Expand");
  }

  @Test
  void hooksSeeTheTargetsTruthValues() {
    String graph =
        """
        boolean scalar ZeroOrNegativeOneBooleanContent
        a: i32 = Argument<0>
        b: i32 = Argument<1>
        c: i32 = setcc a, b, setult
        return c
        """;
    SelectionDAG legal =
        legalize(
            graph,
            ISD.SETCC,
            (node, dag) -> Outcome.replace(dag.getConstant(1, node.getValueType(0))));
    assertThat(TestMachine.run(legal, "0x1 0x2")).isEqualTo("0xffffffff");
  }
}
