package dev.lowergen.importer.cpp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.lowergen.Fixtures;
import dev.lowergen.ReferenceBackend;
import dev.lowergen.check.Checker;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.dump.DumpReader;
import dev.lowergen.dump.DumpWriter;
import dev.lowergen.eval.FieldValues;
import dev.lowergen.importer.ImportOptions;
import dev.lowergen.match.DumpMatcher;
import dev.lowergen.match.Match;
import dev.lowergen.model.Spec;
import dev.lowergen.model.table.Tables;
import dev.lowergen.pipeline.CppInputs;
import dev.lowergen.pipeline.Loader;
import dev.lowergen.pipeline.Pipeline;
import dev.lowergen.pipeline.Purpose;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.RTLIB;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Imports LLVM's own backends from a checkout, and compares every cell with the reference. */
@EnabledIfSystemProperty(named = "lowergen.llvm", matches = ".+")
class LlvmBackendsTest {
  @ParameterizedTest
  @MethodSource("dev.lowergen.ReferenceBackend#all")
  void theFieldValuesAreFoundFromTheDump(ReferenceBackend backend) {
    List<Source> sources = backend.sources();
    CppInputs cpp = inputsOf(sources);
    Tables dump =
        Fixtures.clean(found -> DumpReader.read(Fixtures.read(backend.reference()), found));
    Diagnostics diagnostics = new Diagnostics();
    assertThat(DumpMatcher.run(cpp.parse(sources.get(0), diagnostics), Map.of(), dump, diagnostics))
        .map(Match::differences)
        .contains(List.of());
  }

  @ParameterizedTest
  @MethodSource("dev.lowergen.ReferenceBackend#all")
  void noCellDiffers(ReferenceBackend backend) {
    String name = backend.name();
    Source imported = Source.of(name + ".ltd", backend.importSpec());
    Spec spec = Fixtures.clean(diagnostics -> Fixtures.load(imported, diagnostics));
    Tables tables = spec.targets().get(0).tables();
    Fixtures.assertSameCells(DumpWriter.write(tables), Fixtures.read(backend.reference()).text());
    if (name.equals("arm")) {
      assertAeabiComparisons(tables);
    }
    assertNoFalseError(name, spec);
  }

  @Test
  void trueFaultsAreFoundWithNoValuesGiven() throws IOException {
    assumeTrue(ReferenceBackend.release().equals("21"), "the faults were confirmed on LLVM 21");
    assertThat(messagesWithNoValues("hexagon"))
        .contains("SELECT on v2i1, v4i1 and v8i1 are promoted to no type");
    assertThat(messagesWithNoValues("amdgpu-gfx900"))
        .anyMatch(message -> message.matches("with \\+16bitinsts, LROUND .*bf16 are left Legal.*"))
        .noneMatch(message -> message.matches(".*(LOAD|STORE|FMINIMUMNUM).*bf16.* left Legal.*"));
  }

  private static List<String> messagesWithNoValues(String name) throws IOException {
    ReferenceBackend backend =
        ReferenceBackend.all().stream()
            .filter(each -> each.name().equals(name))
            .findAny()
            .orElseThrow();
    List<Source> sources = backend.sources();
    Diagnostics diagnostics = new Diagnostics();
    Pipeline.check(
        List.of(Path.of(sources.get(0).name())),
        Purpose.CHECKING,
        new Loader(FieldValues.none(), inputsOf(sources), diagnostics));
    return diagnostics.all().stream().map(Diagnostic::message).toList();
  }

  private static CppInputs inputsOf(List<Source> sources) {
    ImportOptions options =
        new ImportOptions(
            ReferenceBackend.includeFolders(), Map.of(), Optional.empty(), Optional.empty());
    return new CppInputs(options, sources);
  }

  /** Hexagon's one error is true: llc crashes on a select between vectors of i1. */
  private static void assertNoFalseError(String name, Spec spec) {
    Diagnostics findings = new Diagnostics();
    Checker.run(List.of(spec), findings);
    assertThat(findings.all().stream().filter(Diagnostic::isError).map(Diagnostic::message))
        .isEqualTo(
            name.equals("hexagon")
                ? List.of("SELECT on v2i1, v4i1 and v8i1 are promoted to no type")
                : List.of());
  }

  /**
   * ARM's routines give 1 where their comparison holds, and {@code !=} is the opposite of {@code
   * ==}.
   */
  private static void assertAeabiComparisons(Tables tables) {
    assertThat(RTLIB.values())
        .filteredOn(call -> tables.getLibcallName(call).orElse("").matches("__aeabi_[fd]cmp.*"))
        .hasSize(14)
        .allSatisfy(
            call ->
                assertThat(tables.getCmpLibcallCC(call))
                    .contains(call.name().startsWith("UNE") ? CondCode.SETEQ : CondCode.SETNE));
  }
}
