package dev.lowergen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands on a backend's C++, and on specs that include it. */
class CppAsSpecTest {
  private static final String FEATURES =
      """
      if (STI.hasRotate()) setOperationAction(ISD::ROTL, MVT::i32, Custom);
      if (STI.hasCount()) setOperationAction(ISD::CTPOP, MVT::i32, Custom);
      """;

  @TempDir Path folder;

  /** The first line of each message and note, without the folder. */
  private List<String> places(Run run) {
    String start = folder + folder.getFileSystem().getSeparator();
    return run.err()
        .lines()
        .filter(line -> line.startsWith(start))
        .map(line -> line.substring(start.length()))
        .toList();
  }

  @Test
  void aMessageAndItsNotesAreAtTheirCpp() throws IOException {
    Path cpp =
        ToyBackend.write(
            folder,
            """
              for (MVT VT : {MVT::i32})
                narrow(ISD::CTLZ, VT);
            """,
            """
              void narrow(unsigned Op, MVT VT) {
                setOperationPromotedToType(Op, VT,
                                           VT);
              }
            """,
            "");
    Run run = Run.of("check", cpp);
    assertThat(run.status()).isOne();
    assertThat(places(run).get(0)).startsWith("Toy.h:5:32: error: CTLZ i32 is promoted");
    assertThat(places(run))
        .endsWith(
            "Toy.cpp:5:5: note: in narrow<CTLZ, i32>",
            "Toy.cpp:4:3: note: where VT = i32",
            "Toy.cpp:2:20: note: in def Toy");
    assertThat(run.err()).contains("    narrow(ISD::CTLZ, VT);\n    ^~~~~~~~~~~~~~~~~~~~~");
    assertThat(Run.of("check", cpp, "--format", "sarif").out().replaceAll("\\s", ""))
        .containsSubsequence(
            "/Toy.h\"", "\"startLine\":5,\"startColumn\":32,\"endLine\":5,\"endColumn\":34");
  }

  @ParameterizedTest
  @CsvSource({
    "ROTL, i32, LowerOperation",
    "ROTL, i64, ReplaceNodeResults",
    "STORE, i64, LowerOperation"
  })
  void explainNamesTheMethodOfTheCppAndNoStub(String opcode, String type, String method)
      throws IOException {
    Path cpp =
        ToyBackend.write(
            folder, "setOperationAction(ISD::%s, MVT::%s, Custom);\n".formatted(opcode, type));
    assertThat(Run.of("explain", cpp, opcode, type).out())
        .startsWith(opcode + " " + type + " -> Custom -> " + method + "\n");
  }

  @Test
  void anErrorOfEvaluationIsAtItsExpression() throws IOException {
    Path cpp =
        ToyBackend.write(
            folder,
            """
              MVT VT = MVT::i32; /* é😀 */ unsigned N = 1 + VT.getVectorNumElements();
              if (N > 2) setOperationAction(ISD::ROTL, VT, Expand);
            """);
    assertThat(places(Run.of("dump", cpp)).get(0)).startsWith("Toy.cpp:4:48: error:");
  }

  @Test
  void aRuleInAnIncludedListOrAMacroIsWhereThatIsUsed() throws IOException {
    Files.writeString(folder.resolve("Nodes.def"), "NODE(ROTL)\nNODE(ROTR)\nNODE(ROTL)\n");
    Path cpp =
        ToyBackend.write(
            folder,
            """
            #define NODE(N) setOperationAction(ISD::N, MVT::i32, Expand);
            #include "Nodes.def"
            """);
    assertThat(places(Run.of("check", cpp)))
        .map(line -> line.replaceFirst("(: \\w+):.*", "$1"))
        .containsExactly("Nodes.def:3:1: warning", "Nodes.def:1:1: note");
  }

  @Test
  void aCommentInTheCppAllowsAWarning() throws IOException {
    String twice = "setOperationAction({ISD::ROTL, ISD::ROTL}, MVT::i32, Expand);";
    assertThat(places(Run.of("check", ToyBackend.write(folder, twice + "\n"))).get(0))
        .startsWith("Toy.cpp:4:37: warning: ROTL is in this list twice");
    for (String allowed :
        List.of(
            twice + " // lowergen: allow repeated-rule\n",
            "// lowergen: allow repeated-rule\n" + twice + "\n")) {
      assertThat(Run.of("check", ToyBackend.write(folder, allowed))).isEqualTo(new Run(0, "", ""));
    }
    Path wrong = ToyBackend.write(folder, "// lowergen: allow repeated\n");
    assertThat(places(Run.of("check", wrong)).get(0)).startsWith("Toy.cpp:4:20: warning");
  }

  @Test
  void explainQuotesConditionsAsTheCppHasThem() throws IOException {
    Path cpp =
        ToyBackend.write(
            folder,
            """
            if (STI.isSmall()) MaxStoresPerMemset = 1;
            else if (STI.hasRotate()) MaxStoresPerMemset = 2;
            else setOperationAction(ISD::ROTL, MVT::i32, Expand);
            """);
    Run run = Run.of("explain", cpp, "ROTL", "i32");
    assertThat(run.status()).isZero();
    assertThat(run.out())
        .containsSubsequence(
            "Toy.cpp:6:6: Expand",
            "where STI.hasRotate() is false (Toy.cpp:5)",
            "where STI.isSmall() is false (Toy.cpp:4)");
    assertThat(run.err()).contains("isSmall and hasRotate", "[unset-feature]");
  }

  @Test
  void tablesAreNotPrintedUntilEveryFeatureHasAValue() throws IOException {
    Path cpp = ToyBackend.write(folder, FEATURES);
    Path spec = folder.resolve("toy.ltd");
    Run.of("import", cpp, "-o", spec);
    for (Path input : List.of(cpp, spec)) {
      Run open = Run.of("dump", input, "-DhasRotate=true");
      assertThat(open.status()).isOne();
      assertThat(open.out()).isEmpty();
      assertThat(open.err()).contains("for hasCount;", "[unset-field]");
      assertThat(Run.of("dump", input, "-DhasRotate=true", "-D*=false").out())
          .contains("op ROTL Custom i32")
          .doesNotContain("op CTPOP Custom");
      assertThat(Run.of("check", input).status()).isZero();
    }
    assertThat(Run.of("diff", cpp, spec, "-D*=true").status()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"Toy.cpp, Toy", "toy.ltd, Toy", "toy.ltd, 'ToyTargetLowering, DataLayout'"})
  void aSpecAddsConfigurationsAndImplications(String file, String parents) throws IOException {
    Run.of("import", ToyBackend.write(folder, FEATURES), "-o", folder.resolve("toy.ltd"));
    Path spec =
        Files.writeString(
            folder.resolve("cpus.ltd"),
            """
            include "%s"
            class Known : %s { feature hasCount implies hasRotate; }
            def Big : Known { let hasCount = true; }
            """
                .formatted(file, parents));
    assertThat(Run.of("dump", spec).out()).contains("op ROTL Custom i32", "op CTPOP Custom i32");
    assertThat(Run.of("check", spec).status()).isZero();
  }

  @Test
  void anImportStaysATargetBesideAnUnrelatedDef() throws IOException {
    ToyBackend.write(folder, "");
    Path spec = Files.writeString(folder.resolve("a.ltd"), "include \"Toy.cpp\" def imported;");
    assertThat(Run.of("dump", spec).err()).contains("among Toy, imported");
  }

  @Test
  void furtherFilesAndFoldersServeAnInclude() throws IOException {
    ToyBackend.write(folder, "more();\n", "void more();\n", "");
    Path headers = Files.createDirectory(folder.resolve("include"));
    Files.writeString(headers.resolve("Action.h"), "#define ACTION Custom\n");
    Path more =
        Files.writeString(
            folder.resolve("More.cpp"),
            """
            #include "Toy.h"
            #include "Action.h"
            void ToyTargetLowering::more() { setOperationAction(ISD::ROTL, MVT::i32, ACTION); }
            """);
    Path spec = Files.writeString(folder.resolve("a.ltd"), "include \"Toy.cpp\" def A : Toy;");
    Run alone = Run.of("dump", spec);
    assertThat(alone.status()).isOne();
    assertThat(places(alone))
        .map(line -> line.replaceFirst("(: \\w+):.*", "$1"))
        .containsExactly("Toy.cpp:4:1: error", "a.ltd:1:9: note");
    assertThat(Run.of("dump", spec, "--with", more, "-I", headers, "--llvm", "21").out())
        .contains("# LLVM 21", "op ROTL Custom i32");
    assertThat(Run.of("check", folder.resolve("Toy.cpp"), more, "-I", headers).status()).isZero();
  }

  @Test
  void theEndingMayBeInCapitals() throws IOException {
    Path cpp = Files.move(ToyBackend.write(folder, ""), folder.resolve("OLD.CPP"));
    assertThat(Run.of("dump", cpp).out()).contains("legal i32");
  }

  @Test
  void aReportNeverReplacesAHeader() throws IOException {
    Path cpp = ToyBackend.write(folder, "");
    assertThat(Run.of("report", cpp, "-o", folder.resolve("Toy.h"), "--force").status()).isOne();
    assertThat(folder.resolve("Toy.h")).content().startsWith("struct");
  }

  @Test
  void optionsForCppAreWrongUsageWithoutAny() throws IOException {
    Path spec = Files.writeString(folder.resolve("a.ltd"), "addRegisterClass(i32, R);");
    assertThat(Run.of("dump", spec, "--llvm", "21"))
        .satisfies(run -> assertThat(run.status()).isEqualTo(2))
        .satisfies(run -> assertThat(run.out()).isEmpty());
  }
}
