package dev.lowergen.lowering;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.model.table.Tables;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each file in {@code ir/run} says what it prints, on any target. */
class IrProgramsTest {
  private static final String PRINTS = "; prints: ";

  static List<Path> files() throws IOException {
    return Fixtures.filesIn(Fixtures.RESOURCES.resolve("ir/run"), ".ll");
  }

  private static String expected(Source source) {
    return source
        .text()
        .lines()
        .filter(line -> line.startsWith(PRINTS))
        .map(line -> line.substring(PRINTS.length()) + "\n")
        .collect(Collectors.joining());
  }

  @ParameterizedTest
  @MethodSource("files")
  void printTheSameBeforeAndAfterLegalizing(Path file) {
    Source source = Fixtures.read(file);
    for (Tables tables :
        List.of(
            Targets.tables("plain32"),
            Targets.tables("simd64"),
            Targets.tables("plain32", "setLittleEndian(false);"))) {
      IrPrograms.assertPrints(expected(source), IrPrograms.read(source, tables), tables);
    }
  }

  static Stream<Path> filesForAnyHost() throws IOException {
    return files().stream().filter(file -> !Fixtures.read(file).text().contains("target triple"));
  }

  @ParameterizedTest
  @MethodSource("filesForAnyHost")
  @EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
  void lliPrintsThatToo(Path file) throws IOException, InterruptedException {
    assertThat(
            LlcCallsTest.output(
                "lli-22", "-code-model=small", "-relocation-model=pic", file.toString()))
        .isEqualTo(expected(Fixtures.read(file)));
  }
}
