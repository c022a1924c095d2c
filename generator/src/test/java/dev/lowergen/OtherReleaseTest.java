package dev.lowergen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import dev.lowergen.check.Checker;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diff.DiffText;
import dev.lowergen.diff.Difference;
import dev.lowergen.dump.BaseReader;
import dev.lowergen.dump.DumpReader;
import dev.lowergen.dump.DumpWriter;
import dev.lowergen.emit.java.Compiled;
import dev.lowergen.explain.Explainer;
import dev.lowergen.explain.ExplanationText;
import dev.lowergen.explain.HandlerNames;
import dev.lowergen.explain.Question;
import dev.lowergen.importer.ImportOptions;
import dev.lowergen.importer.Importer;
import dev.lowergen.importer.spec.ChosenRelease;
import dev.lowergen.model.Base;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import dev.lowergen.model.action.Row;
import dev.lowergen.model.table.Tables;
import dev.lowergen.report.ReportWriter;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MVT;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Runs the stages on a release that is none of LLVM's. It has few opcodes and types, in another
 * order than the enums, and some that are no constants.
 */
class OtherReleaseTest {
  private static final String VOCABULARY =
      """
      opcode 0 STORE
      opcode 1 MUL
      opcode 2 TWIST
      opcode 3 LOAD
      opcode 4 ADD
      opcode 5 SETCC
      opcode 6 FADD
      type 1 v2i32 fixed 2 i32
      type 2 f32 float 32
      type 3 i1 integer 1
      type 4 i8 integer 8
      type 5 i16 integer 16
      type 6 i64 integer 64
      type 7 i24 integer 24
      type 8 i32 integer 32
      type 9 Other special
      type 10 far special 48
      """;

  private static final String ALL = "v2i32 f32 i1 i8 i16 i64 i24 i32 Other far";

  private static final String DEFAULTS =
      "legal i32\nop MUL Expand "
          + ALL
          + "\nop TWIST Expand i8\nindexed maskedstore POST_DEC Expand "
          + ALL
          + "\n";

  private static final String RULES =
      """
      llvm "fork.base";
      addRegisterClass([i32, i24, i16, i64], R);
      setOperationAction(ADD, i16, Promote);
      setOperationAction(ADD, [i32, MVT::i24], Custom);
      setOperationAction(MUL...LOAD, far, LibCall);
      setOperationPromotedToType(MUL, i16, i24);
      setTruncStoreAction(i24, [i16, i8], Expand);
      setLoadExtAction(SEXTLOAD, i32, i24, Custom);
      setCondCodeAction([SETEQ, SETLT], [i32, f32], Expand);
      setTargetDAGCombine([ADD, STORE]);
      assert getOperationAction(ADD, i24) == Custom && isTypeLegal(i24), "i24 has cells";
      assert getOperationAction(ADD, EVT::getIntegerVT(128)) == Expand, "i128 has none";
      assert !cast<int>(ISD::TWIST) == 2 && far.getSizeInBits() == 48, "the base's own";
      """;

  private static final String DUMP =
      """
      # LLVM from fork.base
      # hook type i24 24
      # hook type far 48
      # hook softPromoteHalfType 0
      legal i16 i64 i24 i32
      type v2i32 TypeSplitVector v1i32
      type f32 TypeSoftenFloat i32
      type i1 TypePromoteInteger i16
      type i8 TypePromoteInteger i16
      boolean scalar UndefinedBooleanContent
      boolean float UndefinedBooleanContent
      boolean vector UndefinedBooleanContent
      op MUL Promote i16
      op MUL Expand v2i32 f32 i1 i8 i64 i24 i32 Other
      op MUL LibCall far
      op LOAD LibCall far
      op ADD Promote i16
      op ADD Custom i24 i32
      op TWIST Expand i8
      op TWIST LibCall far
      promote MUL i16 i24
      promote ADD i16 i64
      loadext SEXTLOAD i32 Custom i24
      truncstore i24 Expand i8 i16
      indexed maskedstore POST_DEC Expand v2i32 f32 i1 i8 i16 i64 i24 i32 Other far
      condcode SETEQ Expand f32 i32
      condcode SETLT Expand f32 i32
      combine STORE
      combine ADD
      """;

  @TempDir Path folder;

  @BeforeEach
  void writeBase() throws IOException {
    Files.writeString(folder.resolve("fork.base"), VOCABULARY + DEFAULTS);
  }

  private Source source(String rules) {
    return Source.of(folder.resolve("fork.ltd").toString(), rules);
  }

  private Spec spec(String rules) {
    return Fixtures.load(source(rules));
  }

  private Tables tables(String rules) {
    return spec(rules).targets().get(0).tables();
  }

  private Base base() {
    return Fixtures.clean(d -> BaseReader.read(Fixtures.read(folder.resolve("fork.base")), d));
  }

  private String messages(String rules) {
    Diagnostics diagnostics = new Diagnostics();
    Fixtures.load(source(rules), diagnostics);
    return diagnostics.toString();
  }

  @Test
  void dumpsWhatTheReleaseHasInItsOrder() {
    assertThat(DumpWriter.write(tables(RULES))).isEqualTo(DUMP);
  }

  @Test
  void readsADumpBack() {
    Tables read = Fixtures.clean(d -> DumpReader.read(Source.of("a", DUMP), base(), d));
    assertThat(DumpWriter.write(read)).isEqualTo(DUMP);
    assertThat(Difference.between(read, tables(RULES), true)).isEmpty();
  }

  @Test
  void importsADumpOnlyWithItsBase() {
    List<Source> dump = List.of(Source.of("a", DUMP));
    ImportOptions options =
        new ImportOptions(
            List.of(),
            Map.of(),
            Optional.empty(),
            Optional.of(ChosenRelease.file(base(), Path.of("fork.base"))));
    assertThat(DumpWriter.write(tables(Fixtures.clean(d -> Importer.run(dump, options, d)).spec())))
        .isEqualTo(DUMP);
    Diagnostics diagnostics = new Diagnostics();
    assertThat(Importer.run(dump, diagnostics)).isEmpty();
    assertThat(diagnostics.toString()).contains("pass that with --llvm");
  }

  @Test
  void theCompiledClassAnswersAlike() throws Exception {
    Spec spec = spec(RULES);
    assertThat(spec.files()).contains(folder.resolve("fork.base"));
    try (Compiled compiled = new Compiled(List.of(spec), folder)) {
      compiled.assertAnswersAs(spec.targets().get(0));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "op SUB Expand i32 | fork.base has no SUB",
        "op ADD Expand f64 | unknown type 'f64'"
      })
  void aDumpCannotNameWhatTheReleaseLacks(String dump, String message) {
    Diagnostics diagnostics = new Diagnostics();
    DumpReader.read(Source.of("a", dump), base(), diagnostics);
    assertThat(diagnostics.toString()).contains(message);
  }

  @Test
  void aRuleCannotWriteAConstantThatHasNoCells() {
    assertThat(messages(RULES + "setOperationAction(ADD, EVT::getIntegerVT(128), Expand);"))
        .contains("i128 has no cells");
    assertThat(messages(RULES + "setOperationAction(SUB, i32, Expand);"))
        .contains("fork.base has no SUB");
  }

  @Test
  void halfABaseIsRefused() throws IOException {
    Files.writeString(folder.resolve("fork.base"), VOCABULARY);
    assertThat(messages(RULES)).contains("has no tables after its vocabulary").hasLineCount(1);
    Files.writeString(folder.resolve("fork.base"), DEFAULTS);
    assertThat(messages(RULES)).contains("has no vocabulary").hasLineCount(1);
    Files.writeString(folder.resolve("fork.base"), VOCABULARY + "legal i32\n");
    assertThat(messages(RULES)).contains("is cut short").hasLineCount(1);
  }

  @Test
  void diffListsInTheReleasesOrder() {
    Tables changed =
        tables(RULES + "setOperationAction([FADD, LOAD], [Other, i24, v2i32], Expand);");
    List<Difference> differences = Difference.between(tables(RULES), changed, false);
    assertThat(DiffText.write("a", "b", differences, changed.getRelease(), changed.getRelease()))
        .contains("6 cells in 2 opcodes\n  LOAD, FADD\n    Legal -> Expand: v2i32, i24, Other\n");
  }

  @Test
  void diffComparesTwoReleases() {
    Tables fork = tables("llvm \"fork.base\"; addRegisterClass([i32, i24], R);");
    List<Difference> differences =
        Difference.between(Fixtures.tables("addRegisterClass(i32, R);"), fork, false);
    assertThat(changed(differences, "Operations", "MUL", "Legal", "Expand")).contains("i32");
    assertThat(changed(differences, "Operations", "ADD", "absent", "Legal")).containsExactly("i24");
    assertThat(changed(differences, "Types", "", "absent", "present"))
        .containsExactly("i24", "far");
  }

  @Test
  void diffWritesOneRangeAcrossTheTypesThatOneSideLacks() {
    Tables old = Fixtures.tables("addRegisterClass(i32, R);");
    Tables later = Fixtures.tables("llvm 22; addRegisterClass(i32, R);");
    List<Difference> differences = Difference.between(old, later, false);
    assertThat(DiffText.write("a", "b", differences, old.getRelease(), later.getRelease()))
        .contains("Opcodes: 38 on one side only\n")
        .contains("FSINCOS, MSTORE\n    Legal -> Expand: Other, i1, i8...spirvbuiltin\n");
  }

  @Test
  void aBaseReadsAsTheDumpOfItsDefaults() {
    Source base =
        Source.of("b", "# LLVM 22.1.8\nopcode 0 ADD\ntype 1 i32 integer 32\nop ADD Custom i32\n");
    assertThat(DumpReader.isDump(base)).isTrue();
    assertThat(Fixtures.clean(d -> DumpReader.read(base, d)).getOperationAction(ISD.ADD, MVT.i32))
        .isEqualTo(LegalizeAction.CUSTOM);
  }

  @Test
  void explainQuotesABaseWithoutItsLongLists() throws IOException {
    Files.writeString(
        folder.resolve("fork.base"), VOCABULARY + DEFAULTS + "op FADD Expand" + " i8".repeat(99));
    Spec spec = spec(RULES);
    Target def = spec.targets().get(0);
    Question question = Question.parse(List.of("FADD i8"), def.tables());
    assertThat(ExplanationText.of(question, new Explainer(def, new HandlerNames(spec))))
        .contains(" op FADD Expand ...\n");
  }

  @Test
  void explainKnowsWhatAReleaseLacksAndWhichTypeIsMeant() {
    Tables tables = tables(RULES + "type Far = opaque<8>;");
    assertThatThrownBy(() -> Question.parse(List.of("SUB i32"), tables))
        .hasMessage("fork.base has no SUB");
    assertThat(Question.parse(List.of("ADD Far"), tables))
        .isEqualTo(new Question.AboutAction(Row.of(ISD.ADD), EVT.getOpaqueVT("Far", 8)));
  }

  private static List<String> changed(
      List<Difference> all, String table, String row, String from, String to) {
    Difference found = all.stream().filter(d -> d.table().equals(table)).findAny().orElseThrow();
    return found.rows().get(row).get(new Difference.ValueChange(from, to));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ADD i16 | ADD i16 -> Promote to i64 -> Legal",
        "MUL i16 | MUL i16 -> Promote to i24 -> Expand",
        "ADD i24 | ADD i24 -> Custom -> lowerAdd",
        "SEXTLOAD i32 i24 | SEXTLOAD i32 from i24 -> Custom -> lowerLoad",
        "SETLT i32 | SETLT i32 -> Expand -> SETGT(b, a)",
        "type i24 | type i24 -> legal",
        "ADD i128 | ADD i128 -> Expand -> but i128 is not legal: TypeExpandInteger to i64"
      })
  void explainsByTheReleasesOrder(String cell, String route) {
    Spec spec = spec(RULES);
    Target def = spec.targets().get(0);
    Question question = Question.parse(List.of(cell), def.tables());
    assertThat(ExplanationText.of(question, new Explainer(def, new HandlerNames(spec))))
        .startsWith(route + "\n");
  }

  @Test
  void checksNameOnlyWhatTheReleaseHas() {
    Diagnostics diagnostics = new Diagnostics();
    String patterns = "addPattern([STORE, TWIST, LOAD, ADD], MVT::all_valuetypes());";
    Checker.run(
        List.of(spec("llvm \"fork.base\"; addRegisterClass([i32, i24], R);\n" + patterns)),
        diagnostics);
    assertThat(diagnostics.all().get(0).message())
        .startsWith(
            "SETCC on i24 and i32; EXTLOAD i24, SEXTLOAD i24 and ZEXTLOAD i24 from i1, i8 and i16;");
  }

  @Test
  void theReportHasTheReleasesRowsAndColumns() {
    Spec spec = spec(RULES);
    String page = ReportWriter.of(spec, spec.targets().get(0), List.of());
    JsonArray matrices =
        JsonParser.parseString(page.substring(page.indexOf("{\"spec\":")).split("</script>", -1)[0])
            .getAsJsonObject()
            .getAsJsonArray("matrices");
    JsonElement operations = matrices.get(0);
    assertThat(list(operations, "columns").map(JsonElement::getAsString))
        .containsExactly(ALL.split(" "));
    assertThat(rowNames(operations))
        .containsExactly("MUL", "ADD", "FADD", "SETCC", "STORE", "LOAD", "TWIST");
    assertThat(rowNames(matrices.get(3)))
        .containsExactly(
            "TRUNCSTORE i8 to",
            "TRUNCSTORE i16 to",
            "TRUNCSTORE i64 to",
            "TRUNCSTORE i24 to",
            "TRUNCSTORE i32 to");
  }

  private static Stream<String> rowNames(JsonElement matrix) {
    return list(matrix, "rows").map(row -> row.getAsJsonObject().get("name").getAsString());
  }

  private static Stream<JsonElement> list(JsonElement object, String name) {
    return object.getAsJsonObject().getAsJsonArray(name).asList().stream();
  }
}
