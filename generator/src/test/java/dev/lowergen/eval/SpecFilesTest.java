package dev.lowergen.eval;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.pipeline.Loader;
import dev.lowergen.pipeline.Pipeline;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each spec in {@code pass/} asserts things of itself. Each in {@code fail/} has its messages
 * beside it, which {@code -Dlowergen.rewrite=true} rewrites.
 */
class SpecFilesTest {
  static List<Path> passing() throws IOException {
    return Fixtures.filesIn(Fixtures.RESOURCES.resolve("pass"), ".ltd");
  }

  static List<Path> failing() throws IOException {
    return Fixtures.filesIn(Fixtures.RESOURCES.resolve("fail"), ".ltd");
  }

  @ParameterizedTest
  @MethodSource("passing")
  void passes(Path file) {
    assertThat(Fixtures.load(Fixtures.read(file)).targets()).isNotEmpty();
  }

  @ParameterizedTest
  @MethodSource("failing")
  void failsWithItsMessages(Path file) throws IOException {
    Diagnostics diagnostics = new Diagnostics();
    assertThat(
            Pipeline.generate(Map.of("p", List.of(file)), Loader.of(Map.of(), diagnostics))
                .sources())
        .isEmpty();
    String messages =
        diagnostics
            .toString()
            .replace(file.getParent() + File.separator, "")
            .replace("parts" + File.separator, "parts/");
    Path expected = Path.of(file.toString().replace(".ltd", ".messages"));
    if (Boolean.getBoolean("lowergen.rewrite")) {
      Files.writeString(expected, messages);
    }
    assertThat(messages).isEqualTo(Files.readString(expected));
  }
}
