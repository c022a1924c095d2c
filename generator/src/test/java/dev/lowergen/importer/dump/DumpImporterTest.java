package dev.lowergen.importer.dump;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.RandomRules;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diff.Difference;
import dev.lowergen.dump.DumpWriter;
import dev.lowergen.emit.java.Compiled;
import dev.lowergen.importer.Importer;
import dev.lowergen.importer.spec.Imported;
import dev.lowergen.model.Spec;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DumpImporterTest {
  private static String imported(Source dump) {
    return Fixtures.clean(diagnostics -> Importer.run(List.of(dump), diagnostics)).spec();
  }

  private static String dumpOf(String spec) {
    return DumpWriter.write(Fixtures.tables(spec));
  }

  @Property(seed = "1", tries = 8)
  void anyTablesComeBackWhole(@ForAll long seed) {
    String dump = dumpOf(RandomRules.spec(seed));
    Fixtures.assertDumps(Fixtures.tables(imported(Source.of("random", dump))), dump);
  }

  @Test
  void writesOnlyTheDifferences() {
    String dump =
        dumpOf(
            """
            addRegisterClass([i32, v4i32], R);
            foreach vt = MVT::vector_valuetypes() in setOperationAction([SDIV, UDIV], vt, Expand);
            setOperationAction(UDIV, v4i32, Legal);
            setOperationAction(CTPOP, i8, Promote);
            setOperationPromotedToType([LOAD, STORE], f32, i32);
            setOperationPromotedToType(SELECT, i1, none);
            """);
    assertThat(imported(Source.of("toy.tables", dump)))
        .endsWith(
            """
            setOperationAction([SDIV, UDIV], MVT::vector_valuetypes(), Expand);
            setOperationAction(UDIV, v4i32, Legal);
            setOperationAction(CTPOP, i8, Promote);

            // Promotions that LLVM's search would not find
            setOperationPromotedToType(SELECT, i1, none);
            setOperationPromotedToType([LOAD, STORE], f32, i32);
            """);
  }

  @Test
  void keepsTypeActionsWhenTheHookCommentsAreGone() {
    String dump =
        dumpOf(
            "addRegisterClass([i32, v2i64], R); setSoftPromoteHalfType(true); setPreferredVectorAction(v2i8, TypeSplitVector);");
    String bare = dump.replaceAll("(?m)^#.*\n", "");
    assertThat(dumpOf(imported(Source.of("bare", bare)))).endsWith(bare);
  }

  @Test
  void theMachineAndItsLibraryComeBack() {
    String spec =
        """
        addRegisterClass([i32, i64, v4i32], R);
        setLittleEndian(false);
        setPointerTy(i32);
        setPointerTy(i64, [1, 70000]);
        setScalarShiftAmountTy(i8);
        setSetCCResultType([i32, v4i32], i1);
        setIntTy(i16);
        setCmpLibcallReturnType(i32);
        setLongDoubleTy(f128);
        setSignExtendTypeInLibCall(i32, true);
        setLibcallName(RTLIB::MUL_I64, "a \\"100%\\" odd\\nname");
        setLibcallName(RTLIB::MUL_I32, "none");
        setLibcallName([RTLIB::SIN_F32...RTLIB::TAN_F64, RTLIB::ATOMIC_LOAD], none);
        setCmpLibcallCC(RTLIB::OEQ_F32, SETNE);
        """;
    Imported imported =
        Fixtures.clean(found -> Importer.run(List.of(Source.of("d", dumpOf(spec))), found));
    assertThat(imported.assumed()).isEmpty();
    assertThat(Difference.between(Fixtures.tables(spec), Fixtures.tables(imported.spec()), false))
        .allMatch(difference -> difference.table().equals("Register classes"));
  }

  @Test
  void declaresOpcodesThatLlvm19Lacks() {
    String dump =
        dumpOf("addRegisterClass(i32, R); opcode FATAN2; setOperationAction(FATAN2, f32, Custom);");
    Diagnostics diagnostics = new Diagnostics();
    String spec = Importer.run(List.of(Source.of("newer", dump)), diagnostics).orElseThrow().spec();
    assertThat(diagnostics.all()).extracting(Diagnostic::code).containsExactly(Code.NEW_OPCODE);
    Fixtures.assertDumps(Fixtures.tables(spec), dump);
  }

  @Test
  void aStepToAVectorOfNoLanesComesBack() {
    String dump =
        dumpOf("addRegisterClass(i32, R);")
            .replaceFirst("type nxv1f16 .*", "type nxv1f16 TypeSplitVector nxv0f16");
    assertThat(dumpOf(imported(Source.of("d", dump)))).contains(" nxv0f16\n").isEqualTo(dump);
  }

  @Test
  void aDumpWithoutAHeaderIsOfTheReleaseThatHasJustItsTypes() {
    String dump = dumpOf("llvm 21; addRegisterClass(i32, R);").replace("# LLVM 21\n", "");
    assertThat(imported(Source.of("d", dump))).contains("\nllvm 21;\n");

    String older = dump.replaceAll("(?m)^(type|\\w+( \\w+LOAD)?) v4096i1 .*\\n| v4096i1\\b", "");
    Diagnostics diagnostics = new Diagnostics();
    assertThat(Importer.run(List.of(Source.of("d", older)), diagnostics)).isEmpty();
    assertThat(diagnostics.toString()).contains("its release is not built in");
  }

  @Test
  void reportsEveryBadLine() {
    Diagnostics diagnostics = new Diagnostics();
    String dump =
        "legal i32 i33\nop ADD Exand i8\nop ADD Expand i8\nop ADD Custom i8\npromote ADD\nfrob\n";
    assertThat(Importer.run(List.of(Source.of("d", dump)), diagnostics)).isEmpty();
    assertThat(diagnostics.all().stream().map(d -> d.span() + " " + d.message()))
        .containsExactly(
            "d:1:11 unknown type 'i33'; did you mean 'i32'?",
            "d:2:8 unknown action 'Exand'; did you mean 'Expand'?",
            "d:4:15 an earlier line makes this cell Expand; a dump holds one target",
            "d:5:12 expected the type, found the end of the line",
            "d:6:1 unknown keyword 'frob'");
  }

  @ParameterizedTest
  @CsvSource({"tables, 31", "llvm21/tables, 29", "llvm22/tables, 31"})
  @EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
  void everyBackendComesBackWholeAndCompiles(String dumps, int count, @TempDir Path folder)
      throws Exception {
    List<Spec> specs = new ArrayList<>();
    for (Path file : Fixtures.filesIn(Fixtures.shared("llvm-reference/" + dumps), ".gz")) {
      Source dump = Fixtures.read(file);
      Spec spec = Fixtures.load(Source.of(dump.fileName(), imported(dump)));
      Fixtures.assertDumps(spec.targets().get(0).tables(), dump.text());
      specs.add(spec);
    }
    assertThat(specs).hasSize(count);
    try (Compiled compiled = new Compiled(specs, folder)) {
      for (Spec spec : specs) {
        compiled.assertAnswersAs(spec.targets().get(0));
      }
    }
  }
}
