package dev.lowergen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.importer.Excess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs {@code import} in a heap of 256 MB, on every shape of excess at several sizes. */
@EnabledIfSystemProperty(named = "lowergen.limits", matches = "true")
class ImportLimitsTest {
  @TempDir Path folder;

  static Stream<Excess> shapes() {
    return Stream.of(Excess.deep(), Excess.doubling(), Excess.wide()).flatMap(group -> group);
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void givesASpecOrAMessageAboutTheFile(Excess shape) throws IOException, InterruptedException {
    int sample = 100_000;
    long largest = 7_000_000L * sample / shape.text().apply(sample).getBytes(UTF_8).length;
    for (int size : new int[] {240, 9_000, (int) largest}) {
      Path file = Files.writeString(folder.resolve(Excess.FILE), shape.text().apply(size));
      Process process =
          new ProcessBuilder(
                  Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                  "-Xmx256m",
                  "-classpath",
                  System.getProperty("java.class.path"),
                  Main.class.getName(),
                  "import",
                  file.toString(),
                  "--force",
                  "--output=" + folder.resolve("toy.ltd"))
              .redirectErrorStream(true)
              .start();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      boolean isRefused =
          output.lines().anyMatch(line -> line.startsWith(file + ":") && line.contains(" error: "));
      assertThat(output).as("size %d", size).doesNotContain("lowergen: error", "Exception in");
      assertThat(process.waitFor()).as("size %d", size).isEqualTo(isRefused ? 1 : 0);
    }
  }
}
