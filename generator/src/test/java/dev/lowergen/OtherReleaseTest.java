package dev.lowergen;

import static dev.lowergen.runtime.MVT.Other;
import static dev.lowergen.runtime.MVT.f32;
import static dev.lowergen.runtime.MVT.i1;
import static dev.lowergen.runtime.MVT.i16;
import static dev.lowergen.runtime.MVT.i32;
import static dev.lowergen.runtime.MVT.i64;
import static dev.lowergen.runtime.MVT.i8;
import static dev.lowergen.runtime.MVT.v2i32;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import dev.lowergen.check.Checker;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diff.DiffText;
import dev.lowergen.diff.Difference;
import dev.lowergen.dump.DumpReader;
import dev.lowergen.dump.DumpWriter;
import dev.lowergen.emit.family.Handlers;
import dev.lowergen.eval.Evaluator;
import dev.lowergen.eval.FieldValues;
import dev.lowergen.eval.Prelude;
import dev.lowergen.explain.Explainer;
import dev.lowergen.explain.ExplanationText;
import dev.lowergen.explain.Question;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import dev.lowergen.model.table.Tables;
import dev.lowergen.report.ReportWriter;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.runtime.Release;
import dev.lowergen.syntax.SpecParser;
import dev.lowergen.syntax.SpecSyntax;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Runs the stages on a release that is none of LLVM's. It has few opcodes and types, in another
 * order than the enums, and cells for a type that is no constant.
 */
class OtherReleaseTest {
  private static final EVT I24 = EVT.getIntegerVT(24);

  private static final Prelude FORK =
      Prelude.of(
          new Release(
              "Fork 1",
              List.of(ISD.STORE, ISD.MUL, ISD.LOAD, ISD.ADD, ISD.SETCC, ISD.FADD),
              List.of(CondCode.SETLT, CondCode.SETGT, CondCode.SETEQ),
              List.of(RTLIB.MUL_I64, RTLIB.MUL_I32),
              List.of(v2i32, f32, i1, i8, i16, i64, I24, i32, Other)),
          "setOperationAction(MUL, MVT::all_valuetypes(), Expand);");

  private static final String RULES =
      """
      defvar I24 = EVT::getIntegerVT(24);
      addRegisterClass([i32, I24, i16, i64], R);
      setOperationAction(ADD, i16, Promote);
      setOperationAction(ADD, [i32, I24], Custom);
      setOperationPromotedToType(MUL, i16, I24);
      setTruncStoreAction(I24, [i16, i8], Expand);
      setLoadExtAction(SEXTLOAD, i32, I24, Custom);
      setCondCodeAction([SETEQ, SETLT], [i32, f32], Expand);
      setTargetDAGCombine([ADD, STORE]);
      setLibcallName(RTLIB::all_libcalls(), "m");
      assert getOperationAction(ADD, I24) == Custom && isTypeLegal(I24), "i24 has cells";
      assert getOperationAction(ADD, EVT::getIntegerVT(128)) == Expand, "i128 has none";
      """;

  private static final String DUMP =
      """
      # hook softPromoteHalfType 0
      # hook getLibcallName "m" MUL_I64 MUL_I32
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
      op ADD Promote i16
      op ADD Custom i24 i32
      promote MUL i16 i24
      promote ADD i16 i64
      loadext SEXTLOAD i32 Custom i24
      truncstore i24 Expand i8 i16
      condcode SETLT Expand f32 i32
      condcode SETEQ Expand f32 i32
      combine STORE
      combine ADD
      """;

  private static Spec evaluate(String rules, Diagnostics diagnostics) {
    Source source = Source.of("fork.ltd", rules);
    SpecSyntax syntax = SpecParser.parse(source, diagnostics);
    return new Spec(
        source, List.of(), Evaluator.evaluate(syntax, FORK, FieldValues.none(), diagnostics));
  }

  private static Spec spec(String rules) {
    return Fixtures.clean(diagnostics -> Optional.of(evaluate(rules, diagnostics)));
  }

  private static Tables tables(String rules) {
    return spec(rules).targets().get(0).tables();
  }

  private static String explain(String cell) {
    Spec spec = spec(RULES);
    Target def = spec.targets().get(0);
    Question question = Question.parse(List.of(cell), def.tables());
    return ExplanationText.of(question, new Explainer(def, new Handlers(spec)))
        .lines()
        .findFirst()
        .orElseThrow();
  }

  @Test
  void dumpsWhatTheReleaseHasInItsOrder() {
    assertThat(DumpWriter.write(tables(RULES))).isEqualTo(DUMP);
  }

  @Test
  void readsADumpBack() {
    Tables read = Fixtures.clean(d -> DumpReader.read(Source.of("a", DUMP), FORK.release(), d));
    assertThat(DumpWriter.write(read)).isEqualTo(DUMP);
    assertThat(Difference.between(read, tables(RULES), true)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "op SUB Expand i32 | Fork 1 has no SUB",
        "op ADD Expand f64 | unknown type 'f64'",
        "condcode SETNE Expand i32 | unknown condition code 'SETNE'",
        "legal i32\\n# hook getLibcallName none SHL_I32 | unknown library call 'SHL_I32'"
      })
  void aDumpCannotNameWhatTheReleaseLacks(String dump, String message) {
    Diagnostics diagnostics = new Diagnostics();
    DumpReader.read(Source.of("a", dump.replace("\\n", "\n")), FORK.release(), diagnostics);
    assertThat(diagnostics.toString()).contains(message);
  }

  @Test
  void aRuleCannotWriteAConstantThatHasNoCells() {
    Diagnostics diagnostics = new Diagnostics();
    evaluate("setOperationAction(ADD, EVT::getIntegerVT(128), Expand);", diagnostics);
    assertThat(diagnostics.toString()).contains("i128 is not a simple type");
  }

  @Test
  void diffListsInTheReleasesOrder() {
    Tables changed =
        tables(RULES + "setOperationAction([FADD, LOAD], [Other, EVT::i24, v2i32], Expand);");
    List<Difference> differences = Difference.between(tables(RULES), changed, false);
    assertThat(DiffText.write("a", "b", differences, FORK.release()))
        .contains("6 cells in 2 opcodes\n  LOAD, FADD\n    Legal -> Expand: v2i32, i24, Other\n");
  }

  @Test
  void diffComparesTwoReleases() {
    String rule = "addRegisterClass(i32, R);";
    List<Difference> differences = Difference.between(Fixtures.tables(rule), tables(rule), false);
    Difference operations =
        differences.stream().filter(d -> d.table().equals("Operations")).findAny().orElseThrow();
    assertThat(requireNonNull(operations.rows().get("MUL")).get(change("Legal", "Expand")))
        .contains("i32");
    assertThat(requireNonNull(operations.rows().get("ADD")).get(change("Expand", "Legal")))
        .containsExactly("i24");
  }

  private static Difference.ValueChange change(String from, String to) {
    return new Difference.ValueChange(from, to);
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
    assertThat(explain(cell)).isEqualTo(route);
  }

  @Test
  void checksNameOnlyWhatTheReleaseHas() {
    Diagnostics diagnostics = new Diagnostics();
    String patterns = "addPattern([STORE, LOAD, ADD], MVT::all_valuetypes());";
    Checker.run(List.of(spec("addRegisterClass([i32, EVT::i24], R);\n" + patterns)), diagnostics);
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
        .containsExactly("v2i32", "f32", "i1", "i8", "i16", "i64", "i24", "i32", "Other");
    assertThat(rowNames(operations))
        .containsExactly("MUL", "ADD", "FADD", "SETCC", "STORE", "LOAD");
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
