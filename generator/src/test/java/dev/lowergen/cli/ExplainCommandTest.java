package dev.lowergen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.explain.Question;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplainCommandTest {
  private static final String SPEC =
      """
      multiclass As<MVT from, MVT to> {
        setOperationAction(LOAD, from, Promote);
        AddPromotedToType(LOAD, from, to);
      }
      class Toy {
        bit wide = true;
        node HI, LO;
        addRegisterClass([i16, i32, f32, v2f64, v4i32], R);
        setOperationAction(LOAD, [v2f64, v4i32], Custom);
        if wide then
          defm : As<v2f64, v4i32>;
        handler Memory = [LOAD, STORE, HI];
        setOperationPromotedToType(XOR, i32, f32);
        setOperationPromotedToType(STORE, i32, f32);
        setOperationPromotedToType(STORE, f32, i32);
        setOperationAction([MUL, SINT_TO_FP], [i16, i32], Promote);
        setOperationAction(SINT_TO_FP, i32, Legal);
        setOperationAction(SHL, i64, Custom);
        setOperationAction(SDIV, i32, LibCall);
        setLibcallName(RTLIB::SDIV_I32, "divide");
        setLoadExtAction(SEXTLOAD, i32, i1, Promote); setLoadExtAction(ZEXTLOAD, v4i32, v4i1, Promote);
        setLoadExtAction(SEXTLOAD, i32, i8, Custom);
        setTruncStoreAction(i32, i8, Custom);
        setIndexedLoadAction(POST_INC, i32, Legal); setIndexedStoreAction(POST_DEC, i16, Promote);
        setCondCodeAction([SETGT, SETONE, SETUEQ], [i32, f32], Expand);
        setCondCodeAction(SETEQ, i32, Custom);
        setPointerTy(i16, 3);
        setTargetDAGCombine(ADD);
      }
      def Toy1 : Toy;
      """;

  private @TempDir Path folder = Path.of("");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ADD i32         | Legal -> PLUS                           | (ADDM $a, $p)
          SETEQ i32       | Legal -> XOR + SLTIU                    | sltiu $dst, $a, $b
          Constant i32    | Legal -> LUI + PLUSI                    | (i32 0) -> (ZERO)
          FrameIndex i32  | Legal -> ADDRESS                        | address $dst, $f
          ZEXTLOAD i32 i1 | Promote -> Legal -> LZi8                | lz.i8 $dst, ($p)
          FFBH i32        | Custom -> SCAN                          | scan $dst, $a
          CTLZ i32        | Custom -> Lower at machine.ltd       | one always does
          CTPOP i32       | Custom -> Lower at machine.ltd, or else lowerCtpop | tried first
          CTTZ i32        | Legal -> ZERO_TZ, or else no pattern    | only some of its nodes
          BSWAP i32       | Legal -> no pattern                     | has no pattern for it
          ATOMIC_SWAP i32 | Expand                                  | expandUnmatched();
          """)
  void followsACellToItsRulesAndInstructions(String cell, String route, String detail)
      throws IOException {
    String more =
        """
        def : Lower<(ctpop (and $x, 1)), (and $x, 1)>;
        instruction ZERO_TZ(GPR:$a) = (cttz (or $a, 1)), "tz $dst, $a";
        setOperationAction(CTPOP, i32, Custom);
        setOperationAction([CTTZ, BSWAP], i32, Legal);
        expandUnmatched();
        """;
    String machine = Files.readString(Fixtures.RESOURCES.resolve("rewrite/machine.ltd"));
    Path spec = Files.writeString(folder.resolve("machine.ltd"), machine + more);
    String out =
        Run.of(Stream.concat(Stream.of("explain", spec), Stream.of(cell.split(" "))).toArray())
            .out();
    assertThat(out.lines().findFirst().orElseThrow().replaceAll(":\\d+", ""))
        .endsWith(" -> " + route);
    assertThat(out).contains(detail);
  }

  private Run explain(String cell) throws IOException {
    Path spec = Files.writeString(folder.resolve("toy.ltd"), SPEC);
    return Run.of(Stream.concat(Stream.of("explain", spec), Stream.of(cell.split(" "))).toArray());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "TRUNCSTORE i32 i1 | Legal -> never looked up | widened to a byte",
        "SEXTLOAD i32 i4 | Legal -> never looked up | widened to a byte",
        "TRUNCSTORE i16 i32 | Legal -> never looked up | there is no such access",
        "SEXTLOAD f32 f16 | Legal -> never looked up | there is no such access",
        "SETOEQ i32 | Legal -> never looked up | there is no such comparison",
        "SETTRUE f32 | Legal -> never looked up | folded to a constant",
        "POST_DEC STORE i16 | Promote | No such access is formed",
        "FRAMEADDR i32 | Legal -> taken for Custom -> handleImplicitlyCustom | Legal means Custom",
        "EH_RETURN Other | Legal -> taken for Expand | refuses the node",
        "ZEXTLOAD v4i32 v4i1 | Promote | takes it for Expand"
      })
  void agreesWithCheckOnWhatACellDoes(String cell, String route, String meaning)
      throws IOException {
    String text = explain(cell).out();
    assertThat(text.lines().findFirst().orElseThrow()).endsWith(" -> " + route);
    assertThat(text).contains(meaning);
  }

  @Test
  void itsHelpHasACellOfEachTable() {
    assertThat(Run.of("explain", "--help").out()).contains(Question.examples());
  }

  @Test
  void quotesOnlyTheLatestWritesAndOnlyTheirPartOfALongLine() throws IOException {
    String rules =
        "setOperationAction(ADD, i32, Expand); ".repeat(5_000)
            + "setOperationAction(ADD, i32, LibCall);";
    Path spec = Files.writeString(folder.resolve("long.ltd"), rules);
    assertThat(Run.of("explain", spec, "ADD", "i32").out())
        .startsWith("ADD i32 -> LibCall")
        .contains(
            "are left out",
            "long.ltd:1:190001: LibCall\n      ... setOperationAction(ADD, i32, LibCall);\n")
        .hasSizeLessThan(10_000);
  }

  @Test
  void showsEachLineItsConditionsAndWhereTheCellLeads() throws IOException {
    Run run = explain("LOAD v2f64");
    assertThat(run.status()).isZero();
    assertThat(run.out().replace(folder + File.separator, ""))
        .isEqualTo(
            """
            LOAD v2f64 -> Promote to v4i32 -> Custom -> lowerMemory

            LOAD v2f64 is Promote to v4i32
              toy.ltd:9:3: Custom (overwritten)
                  setOperationAction(LOAD, [v2f64, v4i32], Custom);
              toy.ltd:2:3: Promote
                  setOperationAction(LOAD, from, Promote);
                in As<v2f64, v4i32> (toy.ltd:11)
                where wide is true (toy.ltd:10)
              toy.ltd:3:3: destination v4i32
                  AddPromotedToType(LOAD, from, to);
                in As<v2f64, v4i32> (toy.ltd:11)
                where wide is true (toy.ltd:10)
              The same bits are treated as v4i32.

            LOAD v4i32 is Custom
              toy.ltd:9:3: Custom
                  setOperationAction(LOAD, [v2f64, v4i32], Custom);
              The target's lowerMemory replaces the node, keeps it, or asks for the generic rule.
            """);
  }

  @Test
  void namesTheDefaultsThatARuleOverwrote() throws IOException {
    assertThat(explain("POST_INC LOAD i32").out())
        .containsSubsequence("Expand, by LLVM's defaults (overwritten)", "toy.ltd:24:3: Legal");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ISD::add MVT::i32          | ADD i32 -> Legal
          ADD i8                     | ADD i8 -> Legal -> but i8 is not legal: TypePromoteInteger to i16 -> Legal
          ADD i24                    | ADD i24 -> Expand -> but i24 is not legal: TypePromoteInteger to i32
          SDIV i32                   | SDIV i32 -> LibCall -> divide
          SHL i64                    | SHL i64 -> Custom -> lowerShl
          FP_TO_SINT f32             | FP_TO_SINT f32 -> Legal -> never looked up
          SINT_TO_FP i16             | SINT_TO_FP i16 -> Promote to i32 -> Legal
          MUL i32                    | MUL i32 -> Promote to none -> cannot work
          STORE i32                  | STORE i32 -> Promote to f32 -> Promote to i32 -> back to i32, in a circle
          HI i32                     | HI i32 -> Custom -> lowerMemory
          HI i24                     | HI i24 -> Custom -> lowerMemory
          LO i32                     | LO i32 -> Custom
          SEXTLOAD i32 from i1       | SEXTLOAD i32 from i1 -> Promote -> Custom -> lowerMemory
          loadext SEXTLOAD i32 i16   | SEXTLOAD i32 from i16 -> Legal
          atomic ZEXTLOAD i32 i8     | atomic ZEXTLOAD i32 from i8 -> Expand
          truncstore i32 i8          | TRUNCSTORE i32 to i8 -> Custom -> lowerMemory
          indexed store PRE_DEC i32  | PRE_DEC STORE i32 -> Expand
          SETGT i32                  | SETGT i32 -> Expand -> SETLT(b, a)
          SETONE f32                 | SETONE f32 -> Expand -> SETOGT(a, b) or SETOLT(a, b)
          condcode SETEQ i32         | SETEQ i32 -> Custom -> lowerSetcc or lowerSelectCc or lowerBrCc
          type i64                   | type i64 -> TypeExpandInteger to i32
          type v5i8                  | type v5i8 -> TypeWidenVector to v8i8
          registerclass f32          | registerclass f32 -> R
          pointer 3                  | pointer 3 -> i16
          pointer 4                  | pointer 4 -> i32
          combine ADD                | combine ADD -> true
          libcall RTLIB::SDIV_I32    | libcall SDIV_I32 -> divide
          littleendian               | littleendian -> true
          """)
  void explainsEveryTable(String cell, String route) throws IOException {
    assertThat(explain(cell).out()).startsWith(route + "\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          LAOD i32    | no cell is called 'LAOD i32'; did you mean 'LOAD'?
          LOAD v2f23  | unknown type 'v2f23'; did you mean 'v2f32'?
          LOAD        | a type must follow 'LOAD'
          combin ADD  | no cell is called 'combin ADD'; did you mean 'combine ADD'?
          """)
  void anUnknownCellIsWrongUsage(String cell, String message) throws IOException {
    Run run = explain(cell);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).startsWith(message);
  }
}
