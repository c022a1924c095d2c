package dev.lowergen.lowering;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.dag.SelectionDAG;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each graph in {@code graphs/} is legalized for the spec beside it. Its comments give a {@code
 * row} of inputs, what to {@code expect} of it, and a pattern that must be {@code absent} from the
 * result.
 */
class GraphFilesTest {
  static List<Path> graphs() throws IOException {
    return Fixtures.filesIn(Fixtures.RESOURCES.resolve("graphs"), ".dag");
  }

  @ParameterizedTest
  @MethodSource("graphs")
  void holds(Path file) throws IOException {
    String text = Files.readString(file);
    Tables tables =
        Fixtures.tables(Fixtures.read(Path.of(file.toString().replace(".dag", ".ltd"))));
    SelectionDAG legal = Targets.legalize(text, tables);
    assertThat(Targets.run(legal, comment("row", text).orElseThrow()))
        .isEqualTo(comment("expect", text).orElseThrow());
    comment("absent", text)
        .ifPresent(absent -> assertThat(legal.toString()).doesNotContainPattern(absent));
  }

  private static Optional<String> comment(String word, String text) {
    String start = "// " + word + " ";
    return text.lines()
        .filter(line -> line.startsWith(start))
        .map(line -> line.substring(start.length()))
        .findFirst();
  }
}
