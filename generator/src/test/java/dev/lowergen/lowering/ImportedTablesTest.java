package dev.lowergen.lowering;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.importer.Importer;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.legalize.LegalizationException;
import dev.lowergen.runtime.verify.Report;
import dev.lowergen.runtime.verify.Verifier;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Legalizes for LLVM's 30 backend configurations, in both byte orders and with no handlers. No
 * value may be wrong, and nothing may be refused unless it is pinned.
 */
@EnabledIfSystemProperty(named = "lowergen.verifyBackends", matches = "true")
class ImportedTablesTest {
  private static final int GRAPHS = 20;

  /** The opcodes are dealt into so many shares, which the backends take in turn. */
  private static final int SHARES = 20;

  /** A dump in one byte order, and its place among all of them. */
  record Backend(Path dump, boolean littleEndian, int index) {
    Tables tables() {
      String spec =
          Fixtures.clean(diagnostics -> Importer.run(List.of(Fixtures.read(dump)), diagnostics))
              .spec();
      return Fixtures.tables(spec + "setLittleEndian(" + littleEndian + ");");
    }

    @Override
    public String toString() {
      return dump.getFileName().toString().replace(".tables.gz", littleEndian ? "-little" : "-big");
    }
  }

  static Stream<Backend> backends() throws IOException {
    List<Path> dumps =
        Fixtures.filesIn(Fixtures.shared("llvm-reference/tables"), ".gz").stream()
            .filter(dump -> !dump.endsWith("defaults.tables.gz"))
            .toList();
    assertThat(dumps).hasSize(30);
    return IntStream.range(0, 2 * dumps.size())
        .mapToObj(i -> new Backend(dumps.get(i / 2), i % 2 == 0, i));
  }

  @ParameterizedTest
  @MethodSource("backends")
  void randomGraphs(Backend backend) throws IOException {
    Tables tables = backend.tables();
    PinnedRefusals refusals = new PinnedRefusals();
    for (int i = 0; i < GRAPHS; i++) {
      RandomGraphs maker = new RandomGraphs((long) backend.index * GRAPHS + i, tables, false);
      try {
        RandomLoweringTest.compare(maker, tables, false, "graph " + i);
      } catch (LegalizationException refusal) {
        refusals.add(backend.toString(), refusal.getMessage());
      }
    }
    refusals.requireAsPinned(backend + "-graphs");
  }

  @ParameterizedTest
  @MethodSource("backends")
  void someOpcodes(Backend backend) throws IOException {
    verify(backend, SHARES, "-some-opcodes");
  }

  @ParameterizedTest
  @MethodSource("backends")
  void allOpcodes(Backend backend) throws IOException {
    verify(backend, 1, "-all-opcodes");
  }

  private static void verify(Backend backend, int shares, String ending) throws IOException {
    Tables tables = backend.tables();
    List<ISD> all = tables.getRelease().opcodes();
    List<ISD> share =
        IntStream.iterate(backend.index % shares, i -> i < all.size(), i -> i + shares)
            .mapToObj(all::get)
            .toList();
    Report report = Verifier.of(TargetLowering.withoutHandlers(tables)).onOpcodes(share).run();
    assertThat(report.passed()).isPositive();
    PinnedRefusals refusals = new PinnedRefusals();
    refusals.add(backend.toString(), report);
    refusals.requireAsPinned(backend + ending);
  }
}
