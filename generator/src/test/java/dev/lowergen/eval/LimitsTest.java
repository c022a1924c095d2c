package dev.lowergen.eval;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.check.Checker;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.model.Spec;
import dev.lowergen.syntax.SpecParser;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest {
  private static final String REGISTERS = "addRegisterClass(i32, R);\n";
  private static final String RULE = "setOperationAction(ADD, i32, Expand);\n";

  @TempDir Path folder;

  private static String each(int count, IntFunction<String> text) {
    return IntStream.range(0, count).mapToObj(text).collect(joining());
  }

  private static Diagnostics check(Source source) {
    Diagnostics diagnostics = new Diagnostics();
    Checker.run(Fixtures.load(source, diagnostics).stream().toList(), diagnostics);
    return diagnostics;
  }

  private static Diagnostics check(String spec) {
    return check(Source.of("test.ltd", spec));
  }

  private static void assertStopsAt(Limit limit, Diagnostics diagnostics) {
    assertThat(diagnostics.all())
        .singleElement()
        .matches(d -> d.span().hasLine())
        .satisfies(d -> assertThat(d.toString()).startsWith(limit.exceededAt(d.span()).toString()));
  }

  static Stream<Object[]> runaways() {
    String big = "defvar big = !range(99999);";
    return Stream.of(
            past(
                Limit.NESTING,
                "defvar x = " + "(".repeat(5000) + "1" + ")".repeat(5000) + ";",
                "defvar x = " + "!".repeat(5000) + "1;",
                "defvar x = 1" + " + 1".repeat(5000) + ";",
                "if true then ".repeat(5000) + "{}",
                "if false then {} else ".repeat(5000) + "{}",
                "if true then if true then {} else defvar x = " + "(".repeat(5000),
                "list<".repeat(5000) + "int" + ">".repeat(5000) + " x;",
                "multiclass M { defm : M; } defm : M;",
                each(300, i -> "class C" + i + " : C" + (i + 1) + ";") + "class C300; def D : C0;",
                "defvar x = !foldl([], 1...5000, all, i, [all]); {}"),
            past(
                Limit.LENGTH,
                "defvar x = !range(2000000000); {}",
                "defvar x = !foldl([0], 1...64, all, i, all # all); {}",
                "defvar x = !foldl(\"ab\", 1...64, all, i, all # all); {}",
                "unfinished \"" + "a".repeat(100_001) + "\";"),
            past(
                Limit.STEPS,
                "defvar l = 1...9999; foreach a = l in foreach b = l in foreach c = l in {}",
                "while true do setOperationAction(ISD::all_opcodes(), MVT::all_valuetypes(), Legal);"),
            past(
                Limit.SPEC_STEPS,
                big
                    + "class Slow { foreach i = 1...90 in assert big == big, 0; }"
                    + each(5, i -> "def D" + i + " : Slow;")),
            past(
                Limit.ITEMS,
                "while true do { defvar l = !range(99999); }",
                "while true do handler H = ISD::all_opcodes();",
                "defvar s = \""
                    + "a".repeat(99_999)
                    + "\"; while true do { defvar t = !substr(s, 1, 99999); }"),
            past(
                Limit.NAMES,
                "multiclass M {" + each(3000, i -> "var a" + i + ";") + "defm : M; } defm : M;"),
            past(
                Limit.RULE_USES,
                "multiclass M {" + RULE.repeat(320) + "}" + "defm : M;".repeat(320)),
            past(
                Limit.OVERWRITES,
                """
                foreach pass = 1...30 in {
                  foreach op = ISD::all_opcodes() in
                    setOperationAction(op, MVT::all_valuetypes(), Expand);
                  foreach vt = MVT::all_valuetypes() in
                    setOperationAction(ISD::all_opcodes(), vt, Legal);
                }
                """),
            past(
                Limit.NAME,
                "defvar " + "a".repeat(201) + " = 1;",
                "defvar x = " + "a::".repeat(201) + "a;"),
            past(
                Limit.JAVA_STRING,
                "addRegisterClass(i32, \"" + "a".repeat(1_001) + "\");",
                "setLibcallName(RTLIB::MUL_I32, \"" + "a".repeat(1_001) + "\");"),
            past(Limit.SPEC_TOKENS, "{}".repeat(625_001)),
            past(Limit.STATEMENT_TOKENS, "defvar x = [" + "1,".repeat(50_000) + "];"),
            past(Limit.DEFS, each(257, i -> "def D" + i + ";")),
            past(Limit.OPCODES, "node " + each(2001, i -> "N" + i + ",") + "; def D;"),
            past(Limit.ADDRESS_SPACES, "setPointerTy(i32, 0...999);"),
            past(Limit.FIELD_SIZE, "list<int> x = 1...9999;"))
        .flatMap(cases -> cases);
  }

  private static Stream<Object[]> past(Limit limit, String... specs) {
    return Stream.of(specs).map(spec -> new Object[] {limit, spec});
  }

  @ParameterizedTest(name = "{index}: {0}")
  @MethodSource("runaways")
  void endInOneLocatedError(Limit limit, String spec) {
    assertStopsAt(limit, check(spec));
  }

  @Test
  void defsMayHaveMoreItemsTogetherThanOneMay() {
    String spec =
        "class C<MVT word> { addRegisterClass(word, R); foreach i = 1...15 in assert !size(!range(99999)), 0; }"
            + "def A : C<i8>; def B : C<i16>; def D : C<i32>; def E : C<i64>;";
    assertThat(Fixtures.load(Source.of("test.ltd", spec)).targets())
        .extracting(target -> target.name() + " " + target.tables().getPointerTy(0))
        .containsExactly("A i8", "B i16", "D i32", "E i64");
  }

  @Test
  void aBlockMayHaveMoreTokensThanAStatement() {
    assertThat(check("def D { " + REGISTERS + "if true then {" + "{}".repeat(60_000) + "} }").all())
        .isEmpty();
  }

  @Test
  void anElseChainMayBeAsLongAsTheNestingLimit() {
    String spec =
        each(240, i -> "if " + i + " == 239 then setLittleEndian(false); else ") + "assert 0, 0;";
    assertThat(Fixtures.tables(spec).isLittleEndian()).isFalse();
  }

  /** Writes so many files, each with the text that leads to the next, and checks the first. */
  private Diagnostics includeChain(int files, UnaryOperator<String> around, String last)
      throws IOException {
    for (int i = 0; i < files; i++) {
      Files.writeString(
          folder.resolve(i + ".ltd"), around.apply("include \"" + (i + 1) + ".ltd\"\n"));
    }
    Files.writeString(folder.resolve(files + ".ltd"), last);
    return check(Fixtures.read(folder.resolve("0.ltd")));
  }

  @Test
  void includesCountTogether() throws IOException {
    assertThat(includeChain(32, line -> line, REGISTERS).all()).isEmpty();
    assertStopsAt(Limit.INCLUDE_DEPTH, includeChain(33, line -> line, RULE));
    assertStopsAt(Limit.INCLUDES, includeChain(20, line -> line + line, RULE));
    assertStopsAt(Limit.SPEC_SIZE, includeChain(1, line -> line.repeat(9), " ".repeat(1 << 20)));
    assertStopsAt(
        Limit.NESTING, includeChain(30, line -> "{".repeat(200) + line + "}".repeat(200), RULE));
  }

  @Test
  void aZippedFileCountsAtItsFullSize() throws IOException {
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve("a.gz")))) {
      out.write(" ".repeat(Limit.FILE_BYTES.value() + 1).getBytes(UTF_8));
    }
    assertStopsAt(Limit.FILE_BYTES, includeChain(0, line -> line, "include \"a.gz\""));
  }

  @Test
  void aCycleOfClassesIsAnErrorEvenIfNoDefUsesIt() {
    assertThat(check("class A : B;\nclass B : A;\ndef D;").toString())
        .startsWith("test.ltd:2:11: error: class A inherits from itself [cycle]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a b c;\n", "setOperationAction(ADDD, i32, Expand);\n"})
  void errorsPastTheLimitAreNotShown(String line) {
    List<Diagnostic> shown = check(line.repeat(5000)).all();
    assertThat(shown).hasSize(1001);
    assertThat(shown.get(1000).toString())
        .startsWith("test.ltd:1001:")
        .contains("over the limit of 1,000 errors; the rest are not shown");
  }

  @Test
  void manyWarningsAreNoErrorAndHideNone() {
    Diagnostics warned = check(RULE.repeat(1500));
    assertThat(warned.hasErrors()).isFalse();
    assertThat(warned.all()).hasSize(1001).last().matches(d -> d.code() == Code.MORE_WARNINGS);
    assertThat(
            check(
                    RULE.repeat(1500)
                        + "addRegisterClass(i8, R); setOperationAction(OR, i8, Promote);")
                .all())
        .anyMatch(d -> d.code() == Code.NO_DESTINATION);
  }

  @Test
  void allowedWarningsDoNotCount() {
    String allowed = RULE.strip() + " // lowergen: allow repeated-rule\n";
    assertThat(check(allowed.repeat(1500) + RULE + REGISTERS).all())
        .singleElement()
        .matches(d -> d.code() == Code.REPEATED_RULE && d.span().line() == 1501);
  }

  @Test
  void aMistakeInAnEndlessLoopIsSaidOnce() {
    assertThat(check("while true do assert false, 1...9;").all())
        .singleElement()
        .matches(d -> d.code() == Code.ASSERTION);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          EVT::i1048577                      | a type has at most 1,048,576 bits
          9223372036854775808                | does not fit in 64 bits
          -(-9223372036854775807 - 1)        | does not fit in 64 bits
          (-9223372036854775807 - 1) / -1    | does not fit in 64 bits
          !add(9223372036854775807, 0, 1)    | does not fit in 64 bits
          1 % 0                              | division by zero
          """)
  void hugeNumbersAreRefused(String value, String message) {
    assertThat(check("defvar x = " + value + "; {}").toString()).contains(message);
  }

  /** Damages a good spec, word by word. Whatever comes of it, it must not be an exception. */
  @Property(seed = "1", tries = 400)
  void damagedSpecsGiveTablesOrLocatedErrors(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    List<Path> files = SpecFilesTest.passing();
    List<String> words =
        new ArrayList<>(
            SpecParser.tokens(Files.readString(files.get(random.nextInt(files.size())))));
    for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
      int at = random.nextInt(words.size());
      String other = words.get(random.nextInt(words.size()));
      words.set(at, List.of("", "\n", other, other + " " + words.get(at)).get(random.nextInt(4)));
    }
    Diagnostics diagnostics = new Diagnostics();
    Optional<Spec> spec =
        Fixtures.load(Source.of("test.ltd", String.join(" ", words)), diagnostics);
    assertThat(spec.isEmpty()).isEqualTo(diagnostics.toString().contains(": error: "));
    assertThat(diagnostics.all()).allMatch(d -> d.span().hasLine());
  }
}
