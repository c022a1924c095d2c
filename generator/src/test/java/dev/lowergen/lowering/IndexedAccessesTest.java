package dev.lowergen.lowering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.Fixtures;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LoadExtType;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.MemIndexedMode;
import dev.lowergen.runtime.dag.MemSDNode;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.interpret.Junk;
import dev.lowergen.runtime.interpret.Memory;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.runtime.rewrite.Matching;
import dev.lowergen.runtime.text.GraphText;
import dev.lowergen.runtime.verify.Report;
import dev.lowergen.runtime.verify.Verifier;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Loads and stores that step their address. */
class IndexedAccessesTest {
  private static final String START =
      "e: ch = EntryToken\np: i32 = Argument<0>\nx: i32 = Argument<1>\nfour: i32 = Constant<4>\n";

  private static Tables tables(String action, String more) {
    return Fixtures.tables(
        """
        addRegisterClass([i32, f32, v2i32], R);
        foreach mode = [PRE_INC, PRE_DEC, POST_INC, POST_DEC] in {
          setIndexedLoadAction(mode, [i1, i8, i16, i32, i64, f16, f32, v2i32, v2i16], ACTION);
          setIndexedStoreAction(mode, [i1, i8, i16, i32, i64, f16, f32, v2i32, v2i16], ACTION);
        }
        """
                .replace("ACTION", action)
            + more);
  }

  /** The results for p = 0x104 and x = 0xaa, and then the words at 0x100, which were 1, 2 and 3. */
  private static String run(SelectionDAG graph) {
    Memory memory = new Memory().add(0, 0x100, HexFormat.of().parseHex("010000000200000003000000"));
    String results =
        new Interpreter(graph).run(Targets.row("104 aa"), memory, Junk.ONES).toString();
    return results
        + " "
        + IntStream.range(0, 3)
            .mapToObj(i -> memory.read(0, 0x100 + 4 * i, 4).bits().toString(16))
            .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          i32,i32,ch = load<pre_inc, align 4> e, p, four   | a, a:1 | 0x3 0x108 [1, 2, 3]
          i32,i32,ch = load<pre_dec, align 4> e, p, four   | a, a:1 | 0x1 0x100 [1, 2, 3]
          i32,i32,ch = load<post_inc, align 4> e, p, x     | a, a:1 | 0x2 0x1ae [1, 2, 3]
          i8,i32,ch = load<post_dec, align 1> e, p, four   | a, a:1 | 0x2 0x100 [1, 2, 3]
          i32,ch = store<pre_dec, align 4> e, x, p, four   | a, a:1 | 0x100 [aa, 2, 3]
          i32,ch = store<trunc i8, post_inc, align 1> e, x, p, four | a, a:1 | 0x108 [1, aa, 3]
          """)
  void theyMeanTheSameUnderEachAction(String node, String results, String expected) {
    String graph = START + "a: " + node + "\nreturn " + results;
    String mode = node.replaceAll(".*(p\\w+_\\w+).*", "$1");
    assertThat(GraphText.parse(graph).toString()).contains(node.substring(0, node.indexOf('>')));
    assertThat(run(GraphText.parse(graph))).isEqualTo(expected);
    for (String action : List.of("Legal", "Custom", "Expand", "Promote", "LibCall")) {
      SelectionDAG legal = Targets.legalize(graph, tables(action, ""));
      assertThat(run(legal)).as(action).isEqualTo(expected);
      assertThat(legal.toString().contains(mode)).as(action).isEqualTo(action.equals("Legal"));
    }
  }

  @ParameterizedTest
  @CsvSource({"Legal, true", "Legal, false", "Custom, true"})
  void theVerifierTriesThemOnLegalAndIllegalTypes(String action, boolean little) {
    Set<MemIndexedMode> asked = EnumSet.noneOf(MemIndexedMode.class);
    Tables tables = tables(action, "setLittleEndian(" + little + ");");
    Function<Tables, Report> verify =
        each ->
            Verifier.of(
                    TargetLowering.withHandler(
                        each,
                        (node, dag) -> {
                          asked.add(((MemSDNode) node).getAddressingMode());
                          return Outcome.generic();
                        }))
                .onOpcodes(List.of(ISD.LOAD, ISD.STORE))
                .withInputs(4)
                .run()
                .requireNoFailures();
    Report report = verify.apply(tables);
    assertThat(report.passed()).isGreaterThan(verify.apply(tables("Expand", "")).passed());
    assertThat(report.unexercised())
        .noneMatch(line -> line.matches("P\\w+_(INC|DEC) .*\\bi32\\b.*"));
    assertThat(asked).hasSize(action.equals("Custom") ? 4 : 0);
  }

  @Test
  void aHandlerOfPlainAccessesMissesNoneAndGetsNoOthers() {
    String graph = START + "a: i32,i32,ch = load<post_inc> e, p, four\nreturn a, a:1";
    List<Boolean> indexed = new ArrayList<>();
    SelectionDAG legal =
        Legalizer.of(
                TargetLowering.withHandler(
                    tables("Legal", "setOperationAction(LOAD, i32, Custom);"),
                    (node, dag) -> {
                      indexed.add(((MemSDNode) node).isIndexed());
                      return Outcome.keep();
                    }))
            .legalize(GraphText.parse(graph));
    assertThat(indexed).containsOnly(false);
    assertThat(legal.toString()).doesNotContain("post_inc");
  }

  @Test
  void aPatternForAPlainAccessDoesNotMatchThem() {
    Function<String, Boolean> matches =
        node ->
            Matching.accesses(
                GraphText.parse(START + "a: " + node + "\nreturn a").getRoot().getOperand(0),
                LoadExtType.NON_EXTLOAD,
                MVT.i32);
    assertThat(matches.apply("i32,ch = load e, p")).isTrue();
    assertThat(matches.apply("i32,i32,ch = load<post_inc> e, p, four")).isFalse();
  }

  @Test
  void theNewAddressIsNotTakenForTheExtendedValue() {
    String graph =
        START
            + "a: i32,i32,ch = load<zext i8, post_inc> e, p, four\nm: i32 = Constant<255>\nb: i32 = and a:1, m\nreturn a, b";
    assertThat(run(Targets.legalize(graph, tables("Legal", "")))).isEqualTo("0x2 0x8 [1, 2, 3]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          post_inc | q: i32 = add p, four; a: i32,ch = load e, p; return a, q
          post_dec | q: i32 = sub p, four; a: ch = store e, x, p; return a, q
          pre_inc  | q: i32 = add p, four; a: ch = store e, x, q; return a, q
          pre_dec  | q: i32 = sub p, four; a: i32,ch = load<volatile> e, q; return a, a:1, q
          post_inc | one: i32 = Constant<1>; q: i32 = add p, one; a: i8,ch = load e, p; z: i32 = zero_extend a; return z, q
          # The sum is only an address.
          none     | q: i32 = add p, four; a: i32,ch = load e, p; b: i32,ch = load e, q; return a, b
          # The step is not the size of the access.
          none     | q: i32 = add p, four; a: i16,ch = load e, p; return a, q
          none     | q: i32 = add p, x; a: i32,ch = load e, p; return a, q
          # The access needs the sum.
          none     | q: i32 = add p, four; a: ch = store e, q, p; return a, q
          none     | q: i32 = add p, four; a: ch = store e, q, q; return a, q
          post_inc | q: i32 = add p, four; y: i32 = xor q, x; f: i32 = Constant<256>; b: i32,ch = load e, p; a: ch = store b:1, y, f; return a, b
          none     | q: i32 = add p, four; y: i32 = xor q, x; f: i32 = Constant<256>; a: ch = store e, y, f; b: i32,ch = load a, p; return b:1, b
          """)
  void theCombinerFormsThemWhereTheyAreLegal(String mode, String lines) {
    String graph = START + lines.replace("; ", "\n");
    SelectionDAG legal = Targets.legalize(graph, tables("Legal", ""));
    assertThat(run(legal)).isEqualTo(run(GraphText.parse(graph)));
    assertThat(modes(legal)).isEqualTo(mode.equals("none") ? List.of() : List.of(mode));
    assertThat(modes(Targets.legalize(graph, tables("Custom", "")))).isEmpty();
    assertThat(modes(Targets.legalize(graph, tables("Expand", "")))).isEmpty();
  }

  private static List<String> modes(SelectionDAG graph) {
    return Pattern.compile("(pre|post)_(inc|dec)")
        .matcher(graph.toString())
        .results()
        .map(match -> match.group())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "i32,ch = load<post_inc> e, p",
        "i32,i32,ch = load<post_inc> e, p",
        "i32,i16,ch = load<post_inc> e, p, four",
        "ch = store<pre_inc> e, x, p, four",
        "i32,i32,ch = atomic_load<memory i32, post_inc> e, p, four"
      })
  void otherShapesAreRefused(String node) {
    assertThatThrownBy(() -> GraphText.parse(START + "a: " + node + "\nreturn a"))
        .hasMessageContaining("only a LOAD or a STORE can be indexed");
  }
}
