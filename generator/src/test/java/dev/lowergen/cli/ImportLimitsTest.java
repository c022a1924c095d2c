package dev.lowergen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.importer.Excess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs {@code import} in a heap of 256 MB, on every shape of excess at several sizes. */
@EnabledIfSystemProperty(named = "lowergen.limits", matches = "true")
class ImportLimitsTest {
  @TempDir Path folder;

  @BeforeAll
  static void theHeapIsSmall() {
    assertThat(Runtime.getRuntime().maxMemory())
        .as("-DargLine=-Xmx256m")
        .isLessThanOrEqualTo(256 << 20);
  }

  static Stream<Excess> shapes() {
    return Stream.of(Excess.deep(), Excess.doubling(), Excess.wide()).flatMap(group -> group);
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void givesASpecOrAMessageAboutTheFile(Excess shape) throws IOException {
    int sample = 100_000;
    long largest = 7_000_000L * sample / shape.text().apply(sample).getBytes(UTF_8).length;
    for (int size : new int[] {240, 9_000, (int) largest}) {
      Path file = Files.writeString(folder.resolve(Excess.FILE), shape.text().apply(size));
      Run run = Run.of("import", file, "--force", "-o", folder.resolve("toy.ltd"));
      boolean isRefused =
          run.err()
              .lines()
              .anyMatch(line -> line.startsWith(file + ":") && line.contains(" error: "));
      assertThat(run.err()).as("size %d", size).doesNotContain("lowergen: error");
      assertThat(run.status()).as("size %d", size).isEqualTo(isRefused ? 1 : 0);
    }
  }
}
