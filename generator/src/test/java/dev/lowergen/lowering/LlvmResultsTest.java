package dev.lowergen.lowering;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.text.GraphText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** LLVM's constant folder is the judge of what a graph computes. */
class LlvmResultsTest {
  static List<Path> someGraphs() throws IOException {
    return Fixtures.filesIn(Fixtures.RESOURCES.resolve("results"), ".dag");
  }

  static List<Path> allGraphs() throws IOException {
    return Fixtures.filesIn(Fixtures.shared("llvm-reference/results"), ".dag");
  }

  @ParameterizedTest
  @MethodSource("someGraphs")
  void holdBeforeAndAfterLegalizing(Path file) throws IOException {
    String text = Files.readString(file);
    List<SelectionDAG> graphs = new ArrayList<>(List.of(GraphText.parse(text)));
    Targets.NAMES.forEach(name -> graphs.add(Targets.legalize(text, Targets.tables(name))));
    for (String registers : List.of("i8, i24", "i36", "i256")) {
      graphs.add(Targets.legalize(text, Targets.withRegisters(registers, false, "")));
      graphs.add(Targets.legalize(text, Targets.withRegisters(registers, true, "")));
    }
    List<String> inputs = Files.readAllLines(Path.of(file.toString().replace(".dag", ".inputs")));
    List<String> expected =
        Files.readAllLines(Path.of(file.toString().replace(".dag", ".expected")));
    for (SelectionDAG graph : graphs) {
      Interpreter interpreter = new Interpreter(graph);
      assertThat(inputs.stream().map(row -> interpreter.run(Targets.row(row)).toString()))
          .containsExactlyElementsOf(expected);
    }
  }

  @ParameterizedTest
  @MethodSource("allGraphs")
  @EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
  void holdForEveryMeasuredType(Path file) throws IOException {
    holdBeforeAndAfterLegalizing(file);
  }
}
