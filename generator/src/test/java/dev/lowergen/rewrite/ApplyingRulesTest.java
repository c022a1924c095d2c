package dev.lowergen.rewrite;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.interpret.Junk;
import dev.lowergen.runtime.interpret.Memory;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.runtime.rewrite.Meanings;
import dev.lowergen.runtime.text.GraphText;
import dev.lowergen.runtime.verify.Report;
import dev.lowergen.runtime.verify.Verifier;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What rules do to graphs. */
class ApplyingRulesTest {
  private static final String ARGUMENTS = "t0: i32 = Argument<0>\nt1: i32 = Argument<1>\n";

  private static TargetLowering machine(String rules) {
    return TargetLowering.withoutHandlers(
        Fixtures.tables(
            "addRegisterClass(i32, GPR); setBooleanContents(ZeroOrOneBooleanContent);" + rules));
  }

  private static SelectionDAG legalize(TargetLowering machine, String graph) {
    return Legalizer.of(machine)
        .withoutGenericCombines()
        .legalize(GraphText.parse(ARGUMENTS + graph.replace(";", "\n"), machine.tables()));
  }

  /** The opcodes of all but the leaves. */
  private static String opcodes(SelectionDAG graph) {
    return graph.getLiveNodes().stream()
        .filter(node -> node.getNumOperands() > 0 && node != graph.getRoot())
        .map(node -> node.getOpcode().name())
        .collect(joining(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      (add (xor $a, 5), $b), (MARK $a)>                     | t2: i32 = Constant<5>; t3: i32 = xor t2, t0; t4: i32 = add t1, t3; return t4     | MARK
      (sub (xor $a, 5), $b), (MARK $a)>                     | t2: i32 = Constant<5>; t3: i32 = xor t2, t0; t4: i32 = sub t1, t3; return t4     | XOR SUB
      (mul $a, $a), (MARK $a)>                              | t2: i32 = mul t0, t0; return t2                                                  | MARK
      (mul $a, $a), (MARK $a)>                              | t2: i32 = mul t0, t1; return t2                                                  | MUL
      (mul $a, -3), (MARK $a)>                              | t2: i32 = Constant<0xfffffffd>; t3: i32 = mul t0, t2; return t3                  | MARK
      (mul $a, imm:$c), (MARK $a)> if $c < 0                | t2: i32 = Constant<0xfffffffd>; t3: i32 = mul t0, t2; return t3                  | MARK
      (mul $a, imm:$c), (MARK $a)> if 7 / ($c - 3) == 0     | t2: i32 = Constant<3>; t3: i32 = mul t0, t2; return t3                           | MARK
      (add (mul $a, $a):$m, $b), (MARK $a)> if hasOneUse($m) | t2: i32 = mul t0, t0; t3: i32 = add t2, t1; return t3                           | MARK
      (add (mul $a, $a):$m, $b), (MARK $a)> if hasOneUse($m) | t2: i32 = mul t0, t0; t3: i32 = add t2, t1; return t3, t2                       | MUL ADD
      (add $a, $b), (MARK $b)> if leadingZeros($b) >= 31    | t2: i32 = setcc t0, t1, setlt; t3: i32 = add t2, t0; return t3                   | SETCC MARK
      (select (seteq $a, $b), $a, $b), (MARK $a)>           | t2: i1 = setcc t1, t0, seteq; t3: i32 = select t2, t0, t1; return t3             | MARK
      (select (seteq $a, $b), $a, $b), (MARK $a)>           | t2: i1 = setcc t0, t1, setlt; t3: i32 = select t2, t0, t1; return t3             | SETCC SELECT
      (shl $a, $n), (MARK $n)>                              | t2: i8 = truncate t1; t3: i32 = shl t0, t2; return t3                            | AND MARK
      (umul_lohi $a, $b), [(mul $a, $b), (MARK $a)]>        | t2: i32,i32 = umul_lohi t0, t1; return t2, t2:1                                  | MUL MARK
      (smul_lohi $a, $b), (umul_lohi $a, $b)>               | t2: i32,i32 = smul_lohi t0, t1; return t2:1                                      | UMUL_LOHI
      (add (umul_lohi $a, $b)[1], $a), (MARK $b)>           | t2: i32,i32 = umul_lohi t0, t1; t3: i32 = add t2:1, t0; return t3                | MARK
      (add (umul_lohi $a, $b)[1], $a), (MARK $b)>           | t2: i32,i32 = umul_lohi t0, t1; t3: i32 = add t2, t0; return t3                  | UMUL_LOHI ADD
      (ctpop (load $p)), (zextload $p, i8)>                 | t2: ch = EntryToken; t3: i32,ch = load t2, t0; t4: i32 = ctpop t3; return t4     | LOAD
      (ctpop (load $p)), (zextload $p, i8)>                 | t2: ch = EntryToken; t3: i32,ch = load t2, t0; t4: i32 = ctpop t3; return t4, t3 | LOAD CTPOP
      (ctpop (load $p)), (zextload $p, i8)>                 | t2: ch = EntryToken; t3: i32,ch = load<volatile> t2, t0; t4: i32 = ctpop t3; return t4 | LOAD CTPOP
      """)
  void aCombineMatchesJustWhatItSays(String rule, String graph, String left) {
    TargetLowering machine = machine("node MARK(i32:$x) = $x; def : Combine<" + rule + ";");
    assertThat(opcodes(legalize(machine, graph))).isEqualTo(left);
  }

  @Test
  void aFoldedLoadStaysBeforeALaterStore() {
    TargetLowering machine =
        machine(
            "node ADDM(i32:$a, i32:$p) = (add $a, (load $p)); def : Combine<(add $a, (load $p)), (ADDM $a, $p)>;");
    SelectionDAG legal =
        legalize(
            machine,
            "t2: ch = EntryToken; t3: i32,ch = load t2, t0; t4: ch = store t3:1, t1, t0; t5: i32 = add t3, t1; return t4, t5");
    SDNode store = legal.getRoot().getOperand(0).node();
    assertThat(store.getOperand(0).getOpcode().name()).isEqualTo("ADDM");
    Memory memory = new Memory().add(0, 0x100, new byte[] {7, 0, 0, 0});
    Interpreter.Result result =
        new Interpreter(Meanings.inline(legal, machine))
            .run(List.of(BigInteger.valueOf(0x100), BigInteger.TWO), memory, Junk.ZEROS);
    assertThat(result.values().get(0).bits()).isEqualTo(9);
  }

  @Test
  void aLoadIsNotFoldedIntoWhatWaitsForIt() {
    TargetLowering machine =
        machine(
            "node ADDM(i32:$a, i32:$p) = (add $a, (load $p)); def : Combine<(sub $a, (load $p)), (ADDM $a, $p)>;");
    String graph =
        "t2: ch = EntryToken; t3: i32,ch = load t2, t0; t4: ch = store t3:1, t1, t0; t5: i32,ch = load t4, t1; t6: i32 = sub t5, t3; return t6";
    assertThat(opcodes(legalize(machine, graph))).isEqualTo("LOAD STORE LOAD SUB");
  }

  @Test
  void aNewLoadKeepsThePlaceOfTheMatchedLoad() {
    TargetLowering machine =
        machine(
            "def : Combine<(store (i32 (load $p)), $q, i8), (store (i32 (extload $p, i8)), $q, i8)>;");
    SelectionDAG legal =
        legalize(
            machine,
            "t2: ch = EntryToken; t3: i32,ch = load<align 4, addrspace 3> t2, t0; t4: ch = store<trunc i8> t3:1, t3, t1; return t4");
    assertThat(legal.toString())
        .containsSubsequence("load<anyext i8, align 4, addrspace 3>", "store<trunc i8, align 1>");
  }

  @Test
  void aLowerCanSplitAnAccess() {
    TargetLowering machine =
        machine(
            """
        setTruncStoreAction(i32, i16, Custom);
        def : Lower<(store $v, $p, i16), [(store $v, $p, i8), (store (srl $v, 8), (add $p, 1), i8)]>;
        """);
    SelectionDAG legal =
        legalize(
            machine,
            "t2: ch = EntryToken; t3: ch = store<trunc i16, align 2, volatile> t2, t1, t0; return t3");
    assertThat(legal.toString())
        .containsSubsequence(
            "store<trunc i8, align 2, volatile>", "store<trunc i8, align 1, offset 1, volatile>");
    Verifier.of(machine)
        .onOpcodes(List.of(ISD.STORE))
        .onTypes(List.of(MVT.i16, MVT.i32))
        .run()
        .requireNoFailures();
  }

  @Test
  void theHandlerIsAskedWhereNoLowerMatches() {
    Tables tables =
        Fixtures.tables(
            "addRegisterClass(i32, GPR); setOperationAction(MUL, i32, Custom); def : Lower<(mul $a, $a), (freeze $a)>;");
    TargetLowering machine =
        TargetLowering.withHandler(
            tables,
            (node, dag) -> Outcome.replace(dag.getNode(ISD.XOR, MVT.i32, node.getOperands())));
    assertThat(opcodes(legalize(machine, "t2: i32 = mul t0, t0; t3: i32 = mul t2, t1; return t3")))
        .isEqualTo("FREEZE XOR");
  }

  private static Report verify(String spec, ISD... opcodes) {
    return Verifier.of(TargetLowering.withoutHandlers(Fixtures.tables(spec)))
        .onOpcodes(List.of(opcodes))
        .onTypes(List.of(MVT.i8, MVT.i32, MVT.i64))
        .run();
  }

  private static String wholeMachine() {
    return Fixtures.read(Fixtures.RESOURCES.resolve("rewrite/machine.ltd")).text();
  }

  @Test
  void verifyPassesARightMachine() {
    Report report =
        verify(
            wholeMachine(),
            ISD.Constant,
            ISD.CTLZ,
            ISD.ROTL,
            ISD.ABS,
            ISD.MUL,
            ISD.SUB,
            ISD.SETCC,
            ISD.LOAD,
            ISD.STORE,
            ISD.BR_CC);
    assertThat(report.requireNoFailures().unsupported()).isEmpty();
    assertThat(report.passed()).isGreaterThan(100);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      (umin (FFBH $x), 32)>      | (FFBH $x)>                 | CTLZ  | Legalized:
      (SLTIU (XOR $a, $b), 1)>   | (SLTIU (XOR $a, $b), 0)>   | SETCC | Selected:
      def : Pat<(setne           | // def : Pat<(setne        | SETCC | no pattern matches it
      """)
  void verifyFindsAWrongOrMissingRule(String right, String wrong, ISD opcode, String words) {
    assertThat(verify(wholeMachine().replace(right, wrong), opcode).failures())
        .isNotEmpty()
        .anyMatch(failure -> failure.contains(words));
  }
}
