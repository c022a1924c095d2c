package dev.lowergen.lowering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.Fixtures;
import dev.lowergen.model.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.MemSDNode;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.legalize.LegalizationException;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.Terms;
import dev.lowergen.runtime.text.GraphText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LegalizerTest {
  private static final String ROTATE =
      "t0: i32 = Argument<0>\nt1: i32 = Argument<1>\nt2: i32 = rotl t0, t1\nreturn t2";

  private static String body(SelectionDAG graph) {
    return graph.toString().replaceAll("(?m)^(signature|boolean|endian) .*\n", "");
  }

  private static SelectionDAG legalize(
      String graph, String rules, BiFunction<SDNode, SelectionDAG, Outcome> handler) {
    return Legalizer.of(Targets.lowering(Targets.tables("plain32", rules), handler))
        .legalize(GraphText.parse(graph));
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
    assertThat(body(Targets.legalize(graph, Targets.tables("plain32"))))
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
    Tables tables =
        Targets.tables(
            "plain32",
            "setOperationAction(BR_CC, i32, Expand); setOperationAction(BRCOND, Other, Custom);");
    SelectionDAG legal = Targets.legalize(graph, tables);
    assertThat(legal.toString()).contains("brcond");
    assertThat(Targets.run(legal, "0x1 0x2")).isEqualTo("-> less");
    assertThat(Targets.run(legal, "0x2 0x1")).isEmpty();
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
    Tables tables =
        Fixtures.tables(
            """
            addRegisterClass([i32, f16, f32], R);
            setOperationAction([BR_CC, SETCC, SELECT, SELECT_CC], [i32, f32], Custom);
            setOperationAction([BR_CC, SETCC], f16, Promote);
            setOperationAction(BRCOND, Other, Custom);
            """);
    SelectionDAG legal = Targets.legalize(graph, tables);
    assertThat(Targets.run(legal, "0x3c00 0x4000")).isEqualTo("-> less");
    assertThat(Targets.run(legal, "0x4000 0x3c00")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "shl, i8",
    "srl, i8",
    "sra, i8",
    "rotl, i8",
    "rotr, i8",
    "fshl, i8",
    "fshr, i8",
    "sshlsat, i32",
    "ushlsat, i32"
  })
  void amountsHaveTheTypesThatLlvmGivesThem(String opcode, MVT expected) {
    Tables tables =
        Fixtures.tables(
            """
            addRegisterClass([i8, i16, i32], R);
            setScalarShiftAmountTy(i8);
            setOperationAction([FSHL, FSHR, SSHLSAT, USHLSAT], i32, Legal);
            """);
    for (String given : List.of("i8", "i16", "i32", "i64")) {
      String graph =
          "t0: i32 = Argument<0>\nt1: %s = Argument<1>\nt2: i32 = %s t0, %st1\nreturn t2"
              .formatted(given, opcode, opcode.startsWith("fsh") ? "t0, " : "");
      SDNode shift = Targets.legalize(graph, tables).getRoot().getOperand(0).node();
      assertThat(shift.getOpcode().name()).isEqualToIgnoringCase(opcode);
      assertThat(shift.getOperand(shift.getNumOperands() - 1).getValueType()).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @CsvSource({"i64, i8", "i256, i8", "i257, i32", "i512, i32", "v2i64, v2i64"})
  void theTypeOfAnAmountHoldsEveryAmount(String shifted, String expected) {
    Tables tables = Targets.tables("plain32", "setScalarShiftAmountTy(i8);");
    assertThat(tables.getShiftAmountTy(EVT.parse(shifted).orElseThrow())).hasToString(expected);
  }

  @ParameterizedTest
  @CsvSource({"little, false", "big, true"})
  void aStatedByteOrderMustBeTheTargets(String order, boolean other) {
    String graph =
        GraphText.parse("endian " + order + "\nboolean vector UndefinedBooleanContent\n" + ROTATE)
            .toString();
    assertThatThrownBy(
            () ->
                Targets.legalize(
                    graph, Targets.tables("plain32", "setLittleEndian(" + other + ");")))
        .isInstanceOf(LegalizationException.class)
        .hasMessageStartingWith("the graph is " + order + "-endian, and ");
    assertThat(
            Targets.legalize(graph, Targets.tables("plain32", "setLittleEndian(" + !other + ");"))
                .toString())
        .startsWith("endian " + order);
  }

  @Test
  void anOpenByteOrderBecomesTheTargetsOnceItMatters() {
    Tables big = Targets.tables("plain32", "setLittleEndian(false);");
    String load = "t0: ch = EntryToken\nt1: i32 = Argument<0>\nt2: i64,ch = load t0, t1\nreturn t2";
    assertThat(Targets.legalize(load, big).toString()).contains("endian big");
    String forLittle = Targets.legalize(load, Targets.tables("plain32")).toString();
    assertThat(forLittle).contains("endian little");
    assertThatThrownBy(() -> Targets.legalize(forLittle, big))
        .hasMessageContaining("little-endian");

    String portable = Targets.legalize(ROTATE, Targets.tables("plain32")).toString();
    assertThat(portable).doesNotContain("endian");
    assertThat(Targets.run(Targets.legalize(portable, big), "0x80000001 0x4")).isEqualTo("0x18");
  }

  @Test
  void aLegalTypeWithNoProductUsesThoseOfItsHalves() {
    String graph = "t0: i64 = Argument<0>\nt1: i64 = Argument<1>\nt2: i64 = mul t0, t1\nreturn t2";
    Tables tables =
        Targets.tables(
            "plain32",
            """
            addRegisterClass(i64, Pair);
            setOperationAction([MUL, SMUL_LOHI, UMUL_LOHI], i64, Expand);
            setOperationAction([MUL, MULHU], i32, Legal);
            """);
    SelectionDAG legal = Targets.legalize(graph, tables);
    assertThat(legal.toString()).contains("i64 = Argument").doesNotContain("LibCall");
    assertThat(Targets.run(legal, "0x2ffffffff 0x3ffffffff")).isEqualTo("0xfffffff900000001");
  }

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
        Targets.legalize(graph, Targets.tables("plain32", "setLittleEndian(" + little + ");"))
            .getRoot()
            .getOperand(0);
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
        Legalizer.of(TargetLowering.withoutHandlers(Targets.tables("plain32"))).legalize(graph);
    assertThat(Targets.run(legal, "0xffffffff"))
        .isEqualTo("0x" + Long.toHexString(20_000 * 0xffffffffL));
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

  @Test
  void aRefusalNamesTheNodeTheCellAndTheRules() {
    String graph = "t0: i64 = Argument<0>\nt1: i64 = abs t0\nreturn t1";
    assertThatThrownBy(
            () ->
                Targets.legalize(
                    graph,
                    Targets.tables("plain32", "setOperationAction([ADD, SUB], i32, Expand);")))
        .isInstanceOf(LegalizationException.class)
        .hasMessageMatching(
            "cannot legalize t\\d+: i32 = sub .*: SUB i32 is Expand, and neither .*\n  from t\\d+: i64 = sub .* i64 is TypeExpandInteger to i32.*\n  from t\\d+: i64 = abs .*");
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

  @Test
  void handlersReplaceKeepOrDefer() {
    String custom = "setOperationAction(ROTL, i32, Custom);";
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
              Terms terms = new Terms(dag, Targets.tables("plain32"));
              Term a = terms.term(node.getOperand(0));
              return Outcome.replace(
                  a.join(a).shift(ISD.SHL, terms.term(node.getOperand(1)).and(31)).high().value());
            });
    assertThat(Targets.run(replaced, "0x80000001 0x24")).isEqualTo("0x18");
  }

  @Test
  void handlersSeeIllegalTypesAndCombines() {
    String graph = "t0: i64 = Argument<0>\nt1: i64 = mul t0, t0\nreturn t1";
    assertThat(
            legalize(
                    graph,
                    "setOperationAction(MUL, i64, Custom);",
                    (node, dag) -> Outcome.replace(node.getOperand(0)))
                .toString())
        .doesNotContain("LibCall");
    assertThat(
            legalize(
                    graph,
                    "setTargetDAGCombine(MUL);",
                    (node, dag) -> Outcome.replace(node.getOperand(0)))
                .toString())
        .doesNotContain("LibCall");
    assertThat(
            legalize(graph, "setOperationAction(MUL, i64, Custom);", (node, dag) -> Outcome.keep())
                .toString())
        .contains("LibCall<__muldi3>");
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
                    () -> legalize(ROTATE, "setOperationAction(ROTL, i32, Custom);", handler))
                .isInstanceOf(LegalizationException.class)
                .hasMessageContainingAll(message, "ROTL i32 is Custom"));
  }

  @Test
  void theFinalCheckSeesTypesCellsAndAlignment() {
    Tables tables = Targets.tables("plain32");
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
