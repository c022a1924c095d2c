package dev.lowergen.samples.amdgpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Release;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.runtime.text.GraphText;
import dev.lowergen.runtime.verify.Report;
import dev.lowergen.runtime.verify.Verifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class VerifyTest {
  private static final String PROCESSORS = "dev.lowergen.samples.amdgpu.TablesTest#processors";

  /** Between them, these reach every handler that computes a value. */
  private static final List<MVT> SOME_TYPES =
      List.of(MVT.i16, MVT.i32, MVT.i64, MVT.f16, MVT.f32, MVT.f64, MVT.v4i8, MVT.v4i16, MVT.v4f16);

  @ParameterizedTest
  @MethodSource(PROCESSORS)
  void customOpcodesKeepTheirMeaning(SISubtarget tables) {
    List<ISD> custom =
        Release.llvm(19).opcodes().stream()
            .filter(op -> SOME_TYPES.stream().anyMatch(type -> tables.isOperationCustom(op, type)))
            .toList();
    Report report =
        Verifier.of(new SILowering(tables))
            .onOpcodes(custom)
            .onTypes(SOME_TYPES)
            .withInputs(12)
            .run()
            .requireNoFailures();
    assertThat(report.unsupported()).isEmpty();
    assertThat(report.passed()).isGreaterThan(custom.size());
  }

  @ParameterizedTest
  @MethodSource(PROCESSORS)
  @EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
  void everyOpcodeKeepsItsMeaningOnEveryType(SISubtarget tables) {
    Report report = Verifier.of(new SILowering(tables)).run().requireNoFailures();
    assertThat(report.unsupported()).isEmpty();
    assertThat(report.inexact())
        .isEqualTo(tables.has16BitInsts() ? List.of("FMA bf16 is Promote") : List.of());
  }

  /** Division needs a second attempt, which must not give up the store that lanes go through. */
  @Test
  void theGenericRulesAloneGetByWithSoManyCustomCells() {
    Report report =
        Verifier.of(TargetLowering.withoutHandlers(Gfx900Tables.INSTANCE))
            .onOpcodes(List.of(ISD.SDIV, ISD.FDIV))
            .onTypes(List.of(MVT.v8i16, MVT.v8f16))
            .run()
            .requireNoFailures();
    assertThat(report.passed()).isEqualTo(3);
  }

  static List<Path> measuredGraphs() throws IOException {
    Path folder = Path.of(System.getProperty("lowergen.shared"), "llvm-reference", "results");
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(".dag")).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("measuredGraphs")
  @EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
  void legalizedGraphsGiveLlvmsResults(Path file) throws IOException {
    String text = Files.readString(file);
    for (SISubtarget tables : List.of(TahitiTables.INSTANCE, Gfx900Tables.INSTANCE)) {
      SelectionDAG generic =
          Legalizer.of(TargetLowering.withoutHandlers(tables)).legalize(GraphText.parse(text));
      for (SelectionDAG graph : List.of(Graphs.legalize(text, tables), generic)) {
        Interpreter interpreter = Graphs.interpreter(graph, tables);
        assertThat(beside(file, ".inputs"))
            .map(row -> interpreter.run(Graphs.row(row)).toString())
            .containsExactlyElementsOf(beside(file, ".expected"));
      }
    }
  }

  private static List<String> beside(Path graph, String extension) throws IOException {
    return Files.readAllLines(Path.of(graph.toString().replaceFirst("\\.dag$", extension)));
  }
}
