package dev.lowergen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Graphviz's own program must draw what {@code --graphviz} prints. */
@EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
class DotTest {
  @TempDir private Path folder;

  private String draw(String name, String input) throws IOException, InterruptedException {
    Path spec = Files.writeString(folder.resolve("a.ltd"), "addRegisterClass(i32, R);");
    Run run =
        Run.of(
            "legalize",
            Files.writeString(folder.resolve(name), input),
            "--spec",
            spec,
            "--graphviz");
    assertThat(run.err()).isEmpty();
    Path picture = Files.writeString(folder.resolve("a.dot"), run.out());
    Process dot =
        new ProcessBuilder("dot", "-Tsvg", picture.toString()).redirectErrorStream(true).start();
    String svg = new String(dot.getInputStream().readAllBytes(), UTF_8);
    assertThat(svg.lines().findFirst().orElse("")).startsWith("<?xml");
    assertThat(dot.waitFor()).isZero();
    return svg;
  }

  @Test
  void aGraphWithThousandsOfResults() throws Exception {
    List<Integer> all = IntStream.range(0, 3_000).boxed().toList();
    String graph =
        all.stream().map("t%1$d: i32 = Argument<%1$d>\n"::formatted).collect(joining())
            + all.stream().map(i -> "t" + i).collect(joining(", ", "return ", "\n"));
    assertThat(draw("a.dag", graph)).contains("Argument&lt;2999&gt;");
  }

  @Test
  void aFunctionWithALoopAndAnAwkwardName() throws Exception {
    String loop = "define void @\"f\\22<&\"() {\n  br label %spin\nspin:\n  br label %spin\n}";
    assertThat(draw("a.ll", loop)).contains("f&quot;&lt;&amp;()", ">spin()<");
  }
}
