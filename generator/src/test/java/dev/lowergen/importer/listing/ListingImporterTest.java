package dev.lowergen.importer.listing;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.emit.java.Compiled;
import dev.lowergen.importer.Importer;
import dev.lowergen.importer.spec.Imported;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.RTLIB;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ListingImporterTest {
  private final Diagnostics diagnostics = new Diagnostics();

  private Imported run(String... listings) {
    List<Source> sources =
        IntStream.range(0, listings.length).mapToObj(i -> Source.of("l" + i, listings[i])).toList();
    return Importer.run(sources, diagnostics).orElseThrow();
  }

  private static List<String> body(Imported imported) {
    return imported.spec().lines().skip(3).toList();
  }

  private List<Code> codes() {
    return diagnostics.all().stream().map(Diagnostic::code).toList();
  }

  @Test
  void keepsEveryLineAndGuessesAtNone() {
    Imported imported =
        run(
            """
            Lines Matching refs:Expand
            7 // setOperationAction(ISD::OR, MVT::i8, Expand);
            10   setOperationAction(ISD::ADD, MVT::i8, Expand); // Slow.  in Toy()
            12     setOperationAction(ISD::SUB, VT, Expand);  in Toy()
            15         MVT::i8, Expand);  in Toy()
            20   setOperationAction({ISD::SHL, ISD::SRL},  in Toy()
            21       MVT::i8, Expand);  in Toy()
            30   if (Slow) setOperationAction(ISD::MUL, MVT::i8, Expand);  in Toy()
            40   setOperationAction(ISD::XOR,  in Toy()
            90   case Expand:  in lower()
            """);
    assertThat(body(imported))
        .containsExactly(
            "// From l0",
            "// 7: // setOperationAction(ISD::OR, MVT::i8, Expand);",
            "setOperationAction(ISD::ADD, MVT::i8, Expand); // Slow. // 10",
            "// 12: setOperationAction(ISD::SUB, VT, Expand);",
            "// 15: MVT::i8, Expand);",
            "setOperationAction({ISD::SHL, ISD::SRL},",
            "    MVT::i8, Expand); // 20",
            "// 30: if (Slow) setOperationAction(ISD::MUL, MVT::i8, Expand);",
            "// 40: setOperationAction(ISD::XOR,",
            "// 90: case Expand:");
    assertThat(diagnostics.all()).extracting(d -> d.span().line()).containsExactly(4, 5, 8, 9);
    assertThat(Fixtures.tables(imported.spec()).getOperationAction(ISD.SRL, MVT.i8))
        .isEqualTo(LegalizeAction.EXPAND);
  }

  /** A bar ends a line, and a dot stands for lines that are not listed. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "#if 0|DEAD|#endif|LIVE",
        "# if (0) // Off.|#if 1|DEAD|#endif|DEAD|#else|LIVE|#endif",
        "#if 1|LIVE|#else|DEAD|#endif",
        "#if 0|.|DEAD|#elif 1|LIVE|#elif 1|DEAD|.|DEAD",
        "LIVE|#ifdef WIDE|DEAD|#else|DEAD|#endif",
        "#else|DEAD|#endif|LIVE",
        "/*|DEAD|*/|LIVE",
        "int x; /* Not now:|#if 1|DEAD|.|DEAD|*/|LIVE",
        "LIVE|.|DEAD|DEAD|*/",
        "// Not now: \\|DEAD|LIVE",
        "// The next line is not listed: \\|.|LIVE",
        "// /*|f(\"/*\");|/* #if 0 */|LIVE",
        "#define LATER \\|DEAD|LIVE",
        "f(R\"x(|)\"|DEAD|)x\");|LIVE",
        "#if 0|setTargetDAGCombine(|#endif|LIVE"
      })
  void takesNoRuleThatTheCompilerMayNotSee(String shape) {
    List<String> lines = List.of(shape.split("\\|", -1));
    String listing =
        IntStream.range(0, lines.size())
            .filter(i -> !lines.get(i).equals("."))
            .mapToObj(i -> (10 + i) + " " + lines.get(i) + "\n")
            .collect(joining())
            .replace("DEAD", "setTargetDAGCombine(ISD::ADD);")
            .replace("LIVE", "setTargetDAGCombine(ISD::SUB);");
    Tables tables = Fixtures.tables(run(listing).spec());
    assertThat(tables.hasTargetDAGCombine(ISD.ADD)).isFalse();
    assertThat(tables.hasTargetDAGCombine(ISD.SUB)).isTrue();
    assertThat(codes())
        .isSubsetOf(Code.INCOMPLETE_RULE)
        .hasSizeGreaterThanOrEqualTo(Collections.frequency(lines, "DEAD"));
  }

  @Test
  void keepsHowAComparisonRoutineIsTested() {
    Tables tables = Fixtures.tables(run("7 setCmpLibcallCC(RTLIB::OEQ_F32, ISD::SETNE);").spec());
    assertThat(tables.getCmpLibcallCC(RTLIB.OEQ_F32)).contains(CondCode.SETNE);
  }

  @Test
  void mergesListingsOfOneFunctionByLineNumber() {
    Imported imported =
        run(
            "9 setOperationAction(ISD::ADD, MVT::i8, Custom); in Toy()\n5 setTargetDAGCombine(ISD::OR); in Toy()",
            "3 setOperationAction(ISD::ADD, MVT::i8, Expand); in Toy()\n5   setTargetDAGCombine( ISD::OR );  in Toy()");
    assertThat(imported.summary()).startsWith("3 complete");
    assertThat(Fixtures.tables(imported.spec()).getOperationAction(ISD.ADD, MVT.i8))
        .isEqualTo(LegalizeAction.CUSTOM);
    assertThat(codes()).isEmpty();
  }

  @Test
  void putsListingsOfDifferentReleasesOneAfterTheOther() {
    Imported imported =
        run(
            "9 setOperationAction(ISD::ADD, MVT::i8, Custom); in Toy()\n5 setTargetDAGCombine(ISD::OR); in Toy()",
            "3 setOperationAction(ISD::ADD, MVT::i8, Expand); in Toy()\n5 setTargetDAGCombine(ISD::AND); in Toy()");
    assertThat(Fixtures.tables(imported.spec()).getOperationAction(ISD.ADD, MVT.i8))
        .isEqualTo(LegalizeAction.EXPAND);
    assertThat(codes()).containsExactly(Code.MIXED_RELEASES);
  }

  @ParameterizedTest
  @ValueSource(strings = {"hello", "1 int x;\n1 int y;", "1 int x;\nsetTargetDAGCombine(ISD::OR);"})
  void refusesWhatItCannotPlace(String text) {
    assertThat(Importer.run(List.of(Source.of("l", text)), diagnostics)).isEmpty();
    assertThat(codes()).containsExactly(Code.BAD_INPUT);
  }

  @Test
  void readsAListingHoweverItWasSaved() {
    String plain =
        """
        7 setOperationAction({ISD::SHL, ISD::SRL}, MVT::i8, Expand); // Gr\u00f6\u00dfe  in Toy()
        9 setTargetDAGCombine(ISD::OR);  in Toy()
        """;
    String saved = "\uFEFF" + plain.strip().replace("\n", " \r\n").replace("  in", "\tin");
    assertThat(run(saved.replace("9 ", "\t9:\t"))).isEqualTo(run(plain));
    assertThat(run(plain.replace("SRL}", "SRL,}")).summary()).startsWith("2 complete");
    assertThat(codes()).isEmpty();
  }

  @Test
  void findsEveryRuleThatCannotStandAloneHoweverMany() {
    String listing =
        IntStream.range(0, 2500)
            .mapToObj(i -> i + " setTargetDAGCombine(" + (i % 100 == 0 ? "ISD::OR" : "Op") + ");\n")
            .collect(joining());
    Imported imported = run(listing);
    assertThat(imported.summary()).isEqualTo("25 complete rules, and 2475 that can't stand alone");
    assertThat(Fixtures.tables(imported.spec()).hasTargetDAGCombine(ISD.OR)).isTrue();
  }

  @Test
  void aCallThatLooksLikeAnOperatorIsNotHalfACall() {
    run("1 setTargetDAGCombine(!empty(Ops) ? ISD::OR : ISD::AND);");
    assertThat(diagnostics.toString()).contains("does not show what 'Ops' is");
  }

  @Test
  void stopsAtTheLineThatIsOneTooMany() {
    assertThat(run("1 a\n\n".repeat(10_000)).summary()).startsWith("0 complete");
    assertThat(Importer.run(List.of(Source.of("l", "1 a\n".repeat(10_001))), diagnostics))
        .isEmpty();
    assertThat(diagnostics.toString())
        .startsWith("l:10001:1: error: over the limit of 10,000 lines");
  }

  @Test
  void tooManyWordsAreRefusedAtTheirLineOfTheListing() {
    StringBuilder listing = new StringBuilder();
    for (int word = 0; word <= 100_000; word++) {
      listing.append(word % 500 == 0 ? "\n" + word : "").append(" w").append(word);
    }
    assertThat(Importer.run(List.of(Source.of("found/l", listing.toString())), diagnostics))
        .isEmpty();
    assertThat(diagnostics.toString())
        .startsWith("found/l:202:8: error: over the limit of 100,000 different words");
  }

  @ParameterizedTest
  @CsvSource({
    "amdgpu-promote, 50, 1, 0",
    "amdgpu-store, 44, 0, 0",
    "amdgpu-load, 14, 0, 0",
    "si-promote, 49, 22, 0",
    "si-custom, 165, 6, 0",
    "amdgpu-promote amdgpu-store, 72, 1, 0",
    "amdgpu-promote amdgpu-store amdgpu-load si-promote si-custom, 300, 29, 1"
  })
  @EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
  void realListingsImportAndCompile(
      String names, int complete, int incomplete, int mixed, @TempDir Path folder)
      throws Exception {
    List<Source> sources =
        Pattern.compile(" ")
            .splitAsStream(names)
            .map(name -> Fixtures.read(Fixtures.shared("listings/" + name + ".txt")))
            .toList();
    Spec spec =
        Fixtures.load(
            Source.of("listed.ltd", Importer.run(sources, diagnostics).orElseThrow().spec()));
    Target target = spec.targets().get(0);

    assertThat(target.writes()).filteredOn(write -> !write.isDefault()).hasSize(complete);
    assertThat(Collections.frequency(codes(), Code.INCOMPLETE_RULE)).isEqualTo(incomplete);
    assertThat(Collections.frequency(codes(), Code.MIXED_RELEASES)).isEqualTo(mixed);
    try (Compiled compiled = new Compiled(List.of(spec), folder)) {
      compiled.assertAnswersAs(target);
    }
  }
}
