package dev.lowergen.emit.java;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.emit.Banner;
import dev.lowergen.emit.GeneratedFile;
import dev.lowergen.emit.family.JavaNames;
import dev.lowergen.emit.family.JavaPackages;
import dev.lowergen.model.Spec;
import dev.lowergen.pipeline.Loader;
import dev.lowergen.pipeline.Purpose;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.runtime.TargetLoweringBase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever a spec calls things, the Java compiles and answers, or the name gets an error. */
class NamesTest {
  private static final List<String> KEYWORDS =
      words(
          """
          abstract boolean byte catch char const default double enum extends final finally float
          for goto implements import instanceof int interface long native new null package private
          protected public short static strictfp super synchronized this throw throws transient try
          void volatile yield _""");

  private static final List<String> OTHERS =
      words(
          """
          record sealed permits when module exports to with __ _1 x_ Target Abstract
          java dev lowergen generated lang String Object Override List Optional Stream Class Enum
          MVT EVT ISD RTLIB Opcode TargetOpcode Outcome SDNode SelectionDAG Vocabulary Llvm19Defaults
          TargetLowering TargetLoweringBase LegalizeAction ChipISD ChipTables ChipSubtarget
          toString hashCode getClass clone finalize notify notifyAll wait equals
          name ordinal values valueOf isNode getName getTargetOpcodes isLittleEndian isTypeLegal
          getScalarShiftAmountTy widestLegalInteger tables performDAGCombine
          INSTANCE OPERATIONS LEGAL CUSTOM TYPE_LEGAL Operations Types otherOpcodes ownOpcodes
          combinesOwn dispatchOwn otherCodes indexedLoad alignment row key type action dag call
          ROWS Rows INHERITED inherited NO_PLACE placeOf opcodesOf typeActions typeActionRows
          operationActionRows OperationActions Promotions ActionSwitches expandVectors""");

  private static final String IN_MATCHERS =
      "r root lowering op0 op0_1 is hasType Instruction Matching Numbers Part2 Others s";

  private static final List<String> ALL =
      Stream.concat(KEYWORDS.stream(), OTHERS.stream()).toList();

  @TempDir private Path folder;

  private static List<String> words(String text) {
    return List.of(text.split("\\s+"));
  }

  private static String messages(String spec) {
    Diagnostics diagnostics = new Diagnostics();
    Fixtures.load(Source.of("chip.ltd", spec), diagnostics)
        .ifPresent(loaded -> JavaEmitter.of(List.of(loaded), "p", diagnostics));
    return diagnostics.toString();
  }

  /** A line for each name, where {@code @} stands for it and {@code #} for its number. */
  private static String lines(List<String> names, String line) {
    return IntStream.range(0, names.size())
        .mapToObj(i -> line.replace("@", names.get(i)).replace("#", String.valueOf(i)) + "\n")
        .collect(joining());
  }

  private static List<String> without(List<String> names, String dropped) {
    assertThat(names).containsAll(words(dropped));
    return names.stream().filter(name -> !words(dropped).contains(name)).toList();
  }

  private Compiled compile(String text) throws Exception {
    Spec spec = Fixtures.load(Source.of("chip.ltd", text));
    Compiled compiled = new Compiled(List.of(spec), folder);
    compiled.assertAnswersAs(spec.targets().get(0));
    return compiled;
  }

  @ParameterizedTest
  @ValueSource(strings = {"int @ = #;", "list<int> @ = [#];"})
  void fieldsKeepTheirValues(String field) throws Exception {
    List<String> names = without(ALL, "__");
    try (Compiled compiled = compile("def Chip {" + lines(names, field) + "}")) {
      TargetLoweringBase tables = compiled.tables("Chip");
      for (String name : names) {
        Object value = tables.getClass().getMethod(JavaNames.accessor(name)).invoke(tables);
        assertThat(value).as(name).isIn(names.indexOf(name), List.of(names.indexOf(name)));
      }
      assertThat(tables.getName()).isEqualTo("Chip");
    }
  }

  /** Names that differ only in case cannot stand in one spec, so each run leaves one set out. */
  @ParameterizedTest
  @ValueSource(strings = {"ROWS INHERITED", "Rows inherited"})
  void opcodesGetRowsStubsAndHooks(String leftOut) throws Exception {
    // In capitals, a keyword is a fine opcode, and names a helper in small letters.
    List<String> names =
        new ArrayList<>(without(OTHERS, "__ LEGAL CUSTOM Enum Abstract OPERATIONS " + leftOut));
    KEYWORDS.stream()
        .filter(word -> !word.equals("_"))
        .forEach(word -> names.add(word.toUpperCase(Locale.ROOT)));
    String rules =
        """
        opcode @;
        setOperationAction(@, MVT::all_valuetypes()[#], Custom);
        setTargetDAGCombine(@);""";
    compile(lines(names, rules) + "list<Opcode> all = [" + lines(names, "@,") + "];").close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"ROWS INHERITED", "Rows inherited"})
  void handlersAndRegisterClassesTakeAnyName(String leftOut) throws Exception {
    List<String> names = without(ALL, "__ Abstract Enum OPERATIONS " + leftOut);
    String rules =
        """
        node N#;
        handler @ = N#;
        addRegisterClass(MVT::vector_valuetypes()[#], @);""";
    compile(lines(names, rules)).close();
  }

  @Test
  void defsAndClassesTakeAnyName() throws Exception {
    // The second gets the stem Target, and so a starter named like the runtime's TargetLowering.
    String defs =
        lines(words("int _ String ISD"), "def @ { node N; setOperationAction(ADD, i8, Custom); }");
    compile(defs + "class java { bit dev = true; } def Override : java;").close();
  }

  @Test
  void rulesTakeAnyName() throws Exception {
    List<String> names =
        Stream.concat(without(ALL, "__").stream(), words(IN_MATCHERS).stream()).toList();
    String rules =
        """
        instruction @(i32:$@) = (udiv (freeze $@), #), "i $dst, $@";
        def : Combine<(sdiv (select (seteq i32:$@, #), $@, (freeze $@)), $@), (help $@, $@)>;""";
    String start = "addRegisterClass(i32, GPR); helper help($type, $dag);";
    compile(start + lines(names, rules)).close();
  }

  @Test
  void predicatesAndHelpersTakeAnyName() throws Exception {
    List<String> names = without(ALL, "__");
    compile(
            "addRegisterClass(i32, GPR);"
                + lines(names, "predicate @($@); def : Combine<(udiv $a, #), $a> if @($a);"))
        .close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "addRegisterClass(i8, R); bit rules = 1; def : Combine<(xor $a, $a), 0>;",
        "predicate lowerAdd($a); setOperationAction(ADD, i8, Custom);",
        "class C; def A : C { predicate p($a); } def B : C { helper p($a); }",
        "instruction new(i8:$a) = $a, \"\"; instruction new_(i8:$a) = $a, \"\";",
        "def A { node goto; }",
        "def A { node yield; }",
        "def A { node _; }",
        "def fast; def FAST;",
        "def a_b; def AB;",
        "def Chip; def AbstractChip;",
        "bit new = 1; bit new_ = 1;",
        "bit toString = 1; bit toString_ = 1;",
        "class C; def A : C { node hi; } def B : C { node HI; }",
        "node A_B, A__B; setTargetDAGCombine([A_B, A__B]);",
        "handler Operation = ADD;",
        "handler rotate = ROTL; handler Rotate = ROTR;"
      })
  void whatCannotBeNamedIsALocatedError(String spec) {
    assertThat(messages(spec)).matches("(?s)chip.ltd:1:\\d+: error: [^\n]* \\[java-name]\n.*");
  }

  @Test
  void aRuleThatNoMethodCouldHoldIsALocatedError() {
    String sum = "!add(".repeat(60) + "$c" + (", $c".repeat(240) + ")").repeat(60);
    String constants = ("(i8 !add($c" + ", $c".repeat(200) + ")), ").repeat(3);
    for (String line :
        List.of(
            "def : Combine<(udiv $a, imm:$c), " + sum + ">;",
            "node N; def : Combine<(udiv $a, imm:$c), (N " + constants + "$a)>;",
            "predicate p("
                + lines(Collections.nCopies(200, ""), "$a#,").replace('\n', ' ')
                + "$last);")) {
      assertThat(messages("addRegisterClass(i8, R); " + line))
          .matches("(?s)chip.ltd:1:\\d+: error: [^\n]* (terms|parameters) [^\n]* \\[limit]\n.*");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "def @;",
        "bit @ = 1;",
        "predicate @($a);",
        "instruction I(i8:$@) = $@, \"\";",
        "def A { node @; }",
        "addRegisterClass(i8, \"@\");",
        "setLibcallName(RTLIB::MUL_I32, \"@\");"
      })
  void whatAClassFileCannotHoldIsALocatedError(String spec) {
    assertThat(messages(spec.replace("@", "x".repeat(70_000))))
        .matches("(?s)chip.ltd:1:\\d+: error: [^\n]* \\[limit]\n.*");
  }

  @Test
  void specsThatGiveOneClassOtherFieldsAreAnError() throws IOException {
    Files.writeString(folder.resolve("chip.ltd"), "class Chip : Base { node N; }");
    List<Spec> specs = new ArrayList<>();
    for (String type : List.of("int", "bit")) {
      String text =
          "class Base { @ x = 1; } include \"chip.ltd\" def Of@ : Chip;".replace("@", type);
      specs.add(
          Fixtures.load(Fixtures.read(Files.writeString(folder.resolve(type + ".ltd"), text))));
    }
    Diagnostics diagnostics = new Diagnostics();
    assertThat(JavaEmitter.of(specs, "p", diagnostics).generated()).isEmpty();
    assertThat(diagnostics.toString()).contains("int.ltd:1:", "Chip has other fields here");
  }

  @Test
  void packagesThatWouldNotCompileOrLoadAreRefused() {
    assertThat(
            words(
                "a.int a..b _ 1a java java.cpu javax.lang.model dev.lowergen.runtime.dag a\u202Eb"))
        .allMatch(name -> JavaPackages.objection(name).isPresent());
    assertThat(words("dev dev.lowergen.mine javax.cpu javacpu var.record.yield a$L é"))
        .allMatch(name -> JavaPackages.objection(name).isEmpty());
  }

  @Test
  void textStaysText() throws Exception {
    StringBuilder text = new StringBuilder("*/ \\u000a \\é $L $$ {@code <b>&amp; @author \"\"\" ");
    IntStream.concat(
            IntStream.rangeClosed(1, 0xA0),
            IntStream.of(0x2028, 0x2029, 0x202E, 0x2066, 0xFEFF, 0x1F600))
        .filter(c -> c != '/')
        .forEach(text::appendCodePoint);
    String name = "\n\r\u202E\u0085\u2028 * @see {@link x} <i> \\u002a\\u002f $T %41.";
    Map<String, String> fields = Map.of("text", text.toString());
    String rules = "string text; setLibcallName(RTLIB::MUL_I32, text);";
    Spec spec =
        Fixtures.clean(
            diagnostics ->
                Loader.of(fields, diagnostics)
                    .load(Source.of(name + ".ltd", rules), Purpose.TABLES));
    try (Compiled compiled = new Compiled(List.of(spec), folder)) {
      TargetLoweringBase tables = compiled.tables(name);
      assertThat(tables.getName()).isEqualTo(name);
      assertThat(tables.getLibcallName(RTLIB.MUL_I32)).contains(text.toString());
    }
    for (GeneratedFile source : JavaEmitter.of(List.of(spec), "é", new Diagnostics()).generated()) {
      assertThat(source.text()).matches("[ -~\n]*");
      assertThat(Banner.read(source.text()).map(Banner::spec)).contains(name + ".ltd");
    }
  }
}
