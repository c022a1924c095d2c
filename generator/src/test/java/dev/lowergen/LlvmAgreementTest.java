package dev.lowergen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.model.table.Tables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.LongStream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** LLVM is the judge of what a rule means. */
class LlvmAgreementTest {
  @ParameterizedTest
  @ValueSource(strings = {"defaults", "plain32", "simd64", "tiny16"})
  void givesTheTablesThatLlvmBuilt(String name) {
    Path folder = Fixtures.RESOURCES.resolve("reference");
    Tables tables = Fixtures.tables(Fixtures.read(folder.resolve(name + ".ltd")).text());
    Fixtures.assertDumps(tables, Fixtures.read(folder.resolve(name + ".tables.gz")).text());
  }

  static LongStream seeds() {
    return LongStream.range(0, Long.getLong("lowergen.replays", 40));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  @EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
  void randomRulesReplayAlike(long seed, @TempDir Path folder)
      throws IOException, InterruptedException {
    String spec = RandomRules.spec(seed);
    Path file = Files.writeString(folder.resolve("random.ltd"), spec);
    Process llvm =
        new ProcessBuilder(
                "bash",
                Fixtures.shared("llvm-reference/tools/llvm-tables").toString(),
                "replay",
                file.toString())
            .redirectErrorStream(true)
            .start();
    String reference = new String(llvm.getInputStream().readAllBytes(), UTF_8);
    assertThat(llvm.waitFor()).as(reference).isZero();
    Fixtures.assertDumps(Fixtures.tables(spec), reference);
  }
}
