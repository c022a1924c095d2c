package dev.lowergen.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.RandomRules;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.importer.Importer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each spec in {@code check/} marks the lines that must get a message, and no other may. */
class CheckerTest {
  private static final Pattern MARK = Pattern.compile("// expect ([a-z-]+)");

  private static List<Diagnostic> check(Source source) {
    Diagnostics diagnostics = new Diagnostics();
    Checker.run(Fixtures.loadOpen(source, diagnostics).stream().toList(), diagnostics);
    return diagnostics.all();
  }

  private static List<Diagnostic> check(String spec) {
    return check(Source.of("test.ltd", spec));
  }

  private static List<String> marks(Source source) {
    return source.lines().stream()
        .flatMap(
            line -> MARK.matcher(line.text()).results().map(m -> line.line() + " " + m.group(1)))
        .toList();
  }

  private static List<Diagnostic> checkImported(Path... files) {
    List<Source> sources = Stream.of(files).map(Fixtures::read).toList();
    return check(Importer.run(sources, new Diagnostics()).orElseThrow().spec());
  }

  static List<Path> marked() throws IOException {
    return Fixtures.filesIn(Fixtures.RESOURCES.resolve("check"), ".ltd");
  }

  @ParameterizedTest
  @MethodSource("marked")
  void getsWhatItMarks(Path file) {
    Source source = Fixtures.read(file);
    assertThat(check(source).stream().map(d -> d.span().line() + " " + d.code()))
        .containsExactlyElementsOf(marks(source));
  }

  @Test
  void eachExampleInTheManualFailsAndItsFixPasses() throws IOException {
    Matcher example =
        Pattern.compile("(?s)### `([a-z-]+)`.*?```diff\n(.*?)```")
            .matcher(Files.readString(Path.of("../docs/checks.md")));
    List<String> shown = new ArrayList<>();
    while (example.find()) {
      shown.add(example.group(1));
      assertThat(check(example.group(2).replaceAll("(?m)^(\\+.*\n|.)", "")))
          .extracting(d -> d.code().toString())
          .containsOnly(example.group(1));
      assertThat(check(example.group(2).replaceAll("(?m)^(-.*\n|.)", ""))).isEmpty();
    }
    assertThat(shown)
        .containsExactlyElementsOf(
            EnumSet.range(Code.NO_DESTINATION, Code.BAD_ALLOW).stream()
                .map(Code::toString)
                .toList());
  }

  @Test
  void oneMessageServesAllDefsAndTurnsAndPointsAtEachLine() {
    List<Diagnostic> messages =
        check(
            """
            class C {
              addRegisterClass([i32, i64, f64], R);
              foreach op = [LOAD, STORE] in {
                setOperationAction(op, f64, Promote);
                AddPromotedToType(op, f64, i32);
              }
            }
            def A : C;
            def B : C;
            """);
    assertThat(messages).hasSize(1);
    assertThat(messages.get(0).toString().lines().filter(line -> line.startsWith("test.ltd")))
        .containsExactly(
            "test.ltd:5:32: error: LOAD and STORE on f64 are promoted to i32, which has 32 bits, not 64 bits [promotion-size]",
            "test.ltd:4:5: note: made Promote here",
            "test.ltd:2:3: note: i64 is legal, and would do for f64",
            "test.ltd:3:11: note: where op = LOAD",
            "test.ltd:8:5: note: in def A");
  }

  @Test
  void listsEachUnmatchedCellThatCanBeReached() {
    String spec =
        """
        addRegisterClass(i32, GPR);
        setOperationAction(!listremove(ISD::all_opcodes(), [ADD, SUB, FADD, TRUNCATE, SELECT_CC, BR_CC]), [i32, Other], Expand);
        setOperationAction(SIGN_EXTEND_INREG, [i1, i8], Expand);
        setOperationAction(ABS, i32, Legal);
        setLoadExtAction([EXTLOAD, SEXTLOAD, ZEXTLOAD], i32, [i1, i8], Expand);
        addPattern([ADD, SELECT_CC, BR_CC], i32);
        addLoadExtPattern([EXTLOAD, ZEXTLOAD], i32, i16);
        addTruncStorePattern(i32, i8);
        addCondCodePattern(SETUGT...SETLE, i32);
        """;
    String ending = " Legal, but the selector has no pattern";
    assertThat(check(spec).stream().map(d -> d.span().line() + " " + d.message()))
        .containsExactly(
            "1 SUB and SETNE on i32; SEXTLOAD i32 from i16; TRUNCSTORE i32 to i16 are" + ending,
            "4 ABS i32 is" + ending,
            "6 SIGN_EXTEND_INREG i16 is" + ending);
  }

  @Test
  void aMissingRoutineIsNamedWithTheLineThatRemovedIt() {
    String spec =
        """
        addRegisterClass(i32, GPR);
        setOperationAction(MUL, i32, LibCall);
        setLibcallName(RTLIB::MUL_I32, none);
        """;
    assertThat(check(spec).get(0).toString().lines().filter(line -> line.startsWith("test.ltd")))
        .containsExactly(
            "test.ltd:2:1: warning: MUL i32 is LibCall, but the target has no name for RTLIB::MUL_I32 [no-routine]",
            "test.ltd:3:1: note: the routine is removed here");
  }

  @Test
  void findsRepeatsByTheLinesOfTheirListing() {
    String rule = " setOperationAction(ISD::ADD, MVT::i8, Expand);\n";
    Source listing = Source.of("listing", "680" + rule + "694" + rule);
    assertThat(check(Importer.run(List.of(listing), new Diagnostics()).orElseThrow().spec()))
        .filteredOn(d -> d.code() == Code.REPEATED_RULE)
        .singleElement()
        .satisfies(d -> assertThat(d.message()).contains("line 694 repeats 680"));
  }

  @Property(seed = "4", tries = 15)
  void copesWithAnyRules(@ForAll long seed) {
    assertThat(check(RandomRules.spec(seed)))
        .allSatisfy(d -> assertThat(d.span().source().name()).isEqualTo("test.ltd"))
        .extracting(d -> d.code() + " " + d.span())
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "amdgpu/src/main/lowergen/amdgpu.ltd",
        "quickstart/src/main/lowergen/toy.ltd",
        "riscv/src/main/lowergen/riscv.ltd"
      })
  void theSamplesAreClean(String spec) {
    assertThat(check(Fixtures.read(Path.of("../samples", spec)))).isEmpty();
  }

  @Test
  @EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
  void theSharedCasesGetWhatTheyMark() throws IOException {
    List<Path> files = new ArrayList<>(Fixtures.filesIn(Fixtures.shared("check-cases"), ".ltd"));
    files.addAll(Fixtures.filesIn(Fixtures.shared("faults/checks"), ".ltd"));
    for (Path file : files) {
      Source source = Fixtures.read(file);
      assertThat(check(source).stream().map(d -> d.span().line() + " " + d.code().severity()))
          .as("%s", file)
          .containsExactlyElementsOf(marks(source));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"tables", "llvm21/tables", "llvm22/tables"})
  @EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
  void ofAllBackendsOnlyHexagonHasAnError(String folder) throws IOException {
    List<String> errors = new ArrayList<>();
    for (Path file : Fixtures.filesIn(Fixtures.shared("llvm-reference/" + folder), ".gz")) {
      checkImported(file).stream()
          .filter(Diagnostic::isError)
          .forEach(d -> errors.add(file.getFileName() + ": " + d.message()));
    }
    assertThat(errors)
        .containsExactly(
            "hexagon.tables.gz: SELECT on v2i1, v4i1 and v8i1 are promoted to no type");
  }

  @Test
  @EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
  void realListingsHaveRepeatsAndNoError() throws IOException {
    assertThat(checkImported(Fixtures.shared("listings/si-promote.txt")))
        .filteredOn(d -> d.code() == Code.REPEATED_RULE)
        .satisfiesExactly(
            d -> assertThat(d.message()).contains("694 repeats 680"),
            d -> assertThat(d.message()).contains("696 repeats 682"));
    List<Path> all = Fixtures.filesIn(Fixtures.shared("listings"), ".txt");
    assertThat(checkImported(all.toArray(Path[]::new))).noneMatch(Diagnostic::isError);
    all.forEach(file -> assertThat(checkImported(file)).noneMatch(Diagnostic::isError));
  }
}
