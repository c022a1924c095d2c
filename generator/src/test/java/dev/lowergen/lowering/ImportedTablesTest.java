package dev.lowergen.lowering;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.importer.Importer;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.verify.Report;
import dev.lowergen.runtime.verify.Verifier;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Verifies the tables of LLVM's 30 backend configurations, in both byte orders. */
@EnabledIfSystemProperty(named = "lowergen.verifyBackends", matches = "true")
class ImportedTablesTest {
  static Stream<Arguments> backends() throws IOException {
    List<Path> dumps =
        Fixtures.filesIn(Fixtures.shared("llvm-reference/tables"), ".gz").stream()
            .filter(dump -> !dump.endsWith("defaults.tables.gz"))
            .toList();
    assertThat(dumps).hasSize(30);
    return dumps.stream()
        .flatMap(dump -> Stream.of(Arguments.of(dump, true), Arguments.of(dump, false)));
  }

  @ParameterizedTest
  @MethodSource("backends")
  void noValueIsWrong(Path dump, boolean littleEndian) {
    String spec =
        Fixtures.clean(diagnostics -> Importer.run(List.of(Fixtures.read(dump)), diagnostics))
                .spec()
            + "setLittleEndian("
            + littleEndian
            + ");";
    Report report = Verifier.of(TargetLowering.withoutHandlers(Fixtures.tables(spec))).run();

    // With no handlers, a table that makes Custom every way to do something must be refused.
    assertThat(report.failures())
        .allMatch(failure -> failure.contains(": cannot legalize "))
        .noneMatch(failure -> failure.contains(" is Promote, and neither "));
    // RISC-V's vector extension has no way to move a lane that is not Custom, so few vectors pass.
    assertThat(report.passed()).isGreaterThan(dump.endsWith("riscv64-gcv.tables.gz") ? 3500 : 4000);
  }
}
