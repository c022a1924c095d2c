package dev.lowergen.importer.cpp;

import static dev.lowergen.importer.CppSamples.cases;
import static dev.lowergen.importer.CppSamples.source;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.dump.DumpWriter;
import dev.lowergen.importer.CppSamples;
import dev.lowergen.importer.ImportOptions;
import dev.lowergen.importer.Importer;
import dev.lowergen.importer.spec.ChosenRelease;
import dev.lowergen.importer.spec.Imported;
import dev.lowergen.runtime.Release;
import dev.lowergen.syntax.SpecParser;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The cases are in {@code cpp/exact.txt} and {@code cpp/refused.txt}. */
class CppImporterTest {
  private final Diagnostics diagnostics = new Diagnostics();

  static Stream<Named<String>> exact() throws IOException {
    return cases("exact.txt");
  }

  static Stream<Named<String>> refused() throws IOException {
    return cases("refused.txt");
  }

  private Optional<Imported> run(String code, Map<String, String> values) {
    return run(code, values, Optional.empty());
  }

  private Optional<Imported> run(
      String code, Map<String, String> values, Optional<ChosenRelease> release) {
    return Importer.run(
        List.of(source(code)),
        new ImportOptions(List.of(), values, Optional.empty(), release),
        diagnostics);
  }

  private List<Diagnostic> errors() {
    return diagnostics.all().stream().filter(Diagnostic::isError).toList();
  }

  @ParameterizedTest
  @MethodSource("exact")
  void givesTheTablesOfEquivalentRules(String text) {
    String[] halves = text.split("\n---\n", 2);
    Map<String, String> values =
        halves[1]
            .lines()
            .filter(line -> line.startsWith("-D "))
            .flatMap(line -> Stream.of(line.substring(3).split(" ")))
            .map(word -> word.split("=", 2))
            .collect(toMap(pair -> pair[0], pair -> pair[1]));
    String rules = halves[1].lines().filter(line -> !line.startsWith("-D ")).collect(joining("\n"));

    Optional<ChosenRelease> release =
        Release.builtIn().stream()
            .filter(number -> rules.startsWith("llvm " + number + ";"))
            .findAny()
            .map(ChosenRelease::builtIn);
    Optional<Imported> imported = run(halves[0], values, release);

    assertThat(errors()).isEmpty();
    Fixtures.assertDumps(
        Fixtures.tables(imported.orElseThrow().spec()), DumpWriter.write(Fixtures.tables(rules)));
  }

  @ParameterizedTest
  @MethodSource("refused")
  void refusesAtTheLineAndLeavesASpecThatRefusesToo(String code) {
    int line =
        1 + (int) source(code).text().lines().takeWhile(text -> !text.endsWith("// here")).count();

    String spec = run(code, Map.of("*", "false")).orElseThrow().spec();

    assertThat(errors()).extracting(Diagnostic::code).containsOnly(Code.UNTRANSLATED);
    assertThat(errors()).extracting(error -> error.span().line()).contains(line);
    Diagnostics later = new Diagnostics();
    assertThat(Fixtures.load(Source.of("toy.ltd", spec), later)).isEmpty();
    assertThat(later.all()).extracting(Diagnostic::code).doesNotContain(Code.SYNTAX);
    assertThat(later.all())
        .anyMatch(
            error ->
                error.code() == Code.UNFINISHED
                    && error.message().startsWith("Toy.cpp:" + line + ":"));
  }

  @Test
  void whatNoTableDependsOnIsSkippedHoweverStrange() {
    Imported imported =
        run(
                """
                unsigned Stores = Toy::tune(0.5, STI.getModel()->Width);
                for (auto &Unit : STI.units()) { if (Unit.isSlow()) break; ++Stores; }
                MaxStoresPerMemset = MaxStoresPerMemcpy = Stores;
                setTargetDAGCombine(ISD::ADD);
                """,
                Map.of())
            .orElseThrow();
    assertThat(errors()).isEmpty();
    assertThat(imported.summary())
        .isEqualTo("1 rule; skipped 4 statements that cannot affect a table");
  }

  @Test
  void aStatementThatDoesNotParseSpoilsNoOther() {
    String spec =
        run(
                "setTargetDAGCombine(ISD::ADD);\nif (@) { x; } else y;\nsetTargetDAGCombine(ISD::SUB);",
                Map.of())
            .orElseThrow()
            .spec();
    assertThat(errors()).hasSize(1);
    assertThat(spec).containsSubsequence("(ADD);", "unfinished \"Toy.cpp:4", "(SUB);");
  }

  @Test
  void namesOfOtherReleasesGetWarnings() {
    run("setOperationAction({ISD::ADDCARRY, ISD::EHSELECTION}, MVT::i32, Legal);", Map.of());
    assertThat(diagnostics.all())
        .extracting(Diagnostic::code)
        .containsExactly(Code.OLD_FORM, Code.NEW_OPCODE);
    assertThat(diagnostics.toString())
        .contains("ADDCARRY is UADDO_CARRY in LLVM 19, whose defaults apply");
  }

  @Test
  void aQueryHasNoValueUntilItIsGivenOne() {
    String spec =
        run("if (STI.hasAdd()) setTargetDAGCombine(ISD::ADD);", Map.of()).orElseThrow().spec();
    Diagnostics later = new Diagnostics();
    assertThat(Fixtures.load(Source.of("toy.ltd", spec), later)).isEmpty();
    assertThat(later.all()).extracting(Diagnostic::code).containsExactly(Code.UNSET_FIELD);
  }

  @Test
  void aClassThatDerivesFromItselfIsAnErrorAtItsConstructor() {
    String classes = "struct ToyTargetLowering : Base {};\nstruct Base : ToyTargetLowering {};\n";
    assertThat(run(classes + "ToyTargetLowering::ToyTargetLowering() {}", Map.of())).isEmpty();
    assertThat(diagnostics.toString())
        .startsWith("Toy.cpp:3:20: error: ToyTargetLowering derives from itself [cycle]");
  }

  @Test
  void aTemplateWithoutParametersSpoilsNoOtherDeclaration() {
    String broken = "template::Other::other(int x) : y(x) {}\n";
    String constructor = CppSamples.constructor("setTargetDAGCombine(ISD::ADD);");
    assertThat(run(broken + constructor, Map.of()).orElseThrow().spec())
        .contains("setTargetDAGCombine(");
  }

  @Test
  void aCommentThatIsNeverClosedIsAnErrorAtItsStart() {
    assertThat(run(CppSamples.constructor("") + "/* The end", Map.of())).isEmpty();
    assertThat(diagnostics.toString()).startsWith("Toy.cpp:5:1: error: this '/*' is never closed");
  }

  /** Each is text that would end a comment or a string of the spec, or be cut in two there. */
  @ParameterizedTest
  @ValueSource(
      strings = {"*/ x", "\" x", "\\", "a\rb\nc", "\u0000\u001b", "\ud83d\ude00", "/* \", "})
  void textFromTheInputStaysText(String text) {
    String literal =
        '"' + text.repeat(30).replaceAll("[\"\\\\]", "\\\\$0").replaceAll("[\r\n]", "") + '"';
    String comment = "// " + text.replaceAll("[\r\n]", "") + " .\n";
    String code =
        comment
            + "setLibcallName(RTLIB::SHL_I16, STI.a() ? name(%1$s) : STI.b() ? name( %1$s) : %1$s); "
                .formatted(literal)
            + comment;
    Source source = Source.of(text + ".cpp", CppSamples.constructor(code));

    String spec = Importer.run(List.of(source), diagnostics).orElseThrow().spec();

    assertThat(UTF_8.newEncoder().canEncode(spec)).isTrue();
    assertThat(spec).doesNotContain("\0", "\r");
    Diagnostics later = new Diagnostics();
    assertThat(SpecParser.parse(Source.of("toy.ltd", spec), later).intact())
        .as("%s", later)
        .isTrue();
    assertThat(SpecParser.tokens(spec)).containsOnlyOnce("setLibcallName").doesNotContain("x");
  }

  /** Cutting a file anywhere, or dropping a piece of it, never makes the importer throw. */
  @Test
  void damagedInputGetsAMessageOrASpecThatParses() throws IOException {
    Random random = new Random(19);
    for (Named<String> each : exact().toList()) {
      String whole = source(each.getPayload().split("\n---\n", 2)[0]).text();
      for (int trial = 0; trial < Integer.getInteger("lowergen.damages", 8); trial++) {
        int cut = random.nextInt(whole.length());
        String damaged =
            whole.substring(0, cut)
                + whole.substring(Math.min(whole.length(), cut + (1 << random.nextInt(8))));
        Diagnostics messages = new Diagnostics();
        Optional<Imported> imported =
            Importer.run(List.of(Source.of("Toy.cpp", damaged)), messages);
        assertThat(imported.isPresent() || messages.hasErrors()).as(damaged).isTrue();
        imported.ifPresent(
            spec ->
                assertThat(SpecParser.parse(Source.of("toy.ltd", spec.spec()), messages).intact())
                    .as("%s%n%s", damaged, messages)
                    .isTrue());
      }
    }
  }
}
