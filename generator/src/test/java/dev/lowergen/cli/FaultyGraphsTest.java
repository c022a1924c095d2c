package dev.lowergen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The shared graphs that are easily miscompiled. Comments in each give a row of inputs, its
 * results, and what the legal graph must not hold.
 */
@EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
class FaultyGraphsTest {
  static List<Path> graphs() throws IOException {
    return Fixtures.filesIn(Fixtures.shared("faults/graphs"), ".dag");
  }

  @ParameterizedTest
  @MethodSource("graphs")
  void giveTheirResultsOnceLegalized(Path graph, @TempDir Path folder) throws IOException {
    Run legal = Run.of("legalize", graph, "--spec", graph.toString().replaceAll("dag$", "ltd"));
    assertThat(legal.status()).as(legal.err()).isZero();
    comments(graph, "absent")
        .forEach(pattern -> assertThat(legal.out()).doesNotContainPattern(pattern));
    Run run =
        Run.of(
            "run",
            Files.writeString(folder.resolve("legal.dag"), legal.out()),
            "--inputs",
            Files.write(folder.resolve("rows"), comments(graph, "row")));
    assertThat(run.out().lines()).as(run.err()).isNotEmpty().isEqualTo(comments(graph, "expect"));
  }

  private static List<String> comments(Path graph, String word) throws IOException {
    String start = "// " + word + " ";
    return Files.readAllLines(graph).stream()
        .filter(line -> line.startsWith(start))
        .map(line -> line.substring(start.length()))
        .toList();
  }
}
