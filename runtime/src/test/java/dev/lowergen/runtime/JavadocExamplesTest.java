package dev.lowergen.runtime;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.testing.TestMachine;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples in the Javadoc compile. Those that need only a graph and tables also run. */
class JavadocExamplesTest {
  private static final Path SOURCES = Path.of("../runtime/src/main/java/dev/lowergen/runtime");

  /** The files whose examples are statements. */
  private static final List<String> FILES =
      List.of(
          "EVT",
          "FloatFormat",
          "ISD",
          "Release",
          "TargetLoweringBase",
          "combine/Combiner",
          "dag/SelectionDAG",
          "dag/TargetLowering",
          "function/FunctionBuilder",
          "function/Global",
          "interpret/Interpreter",
          "interpret/Memory",
          "interpret/NodeSemantics",
          "interpret/ProgramInterpreter",
          "legalize/Legalizer",
          "legalize/Term",
          "machine/package-info",
          "machine/emit/ElfAssembly",
          "select/Selector",
          "text/GraphText",
          "verify/Verifier");

  private static final Pattern EXAMPLE =
      Pattern.compile("<pre>\\{@code(.*?)}</pre>", Pattern.DOTALL);
  private static final Pattern NEEDS_A_BACKEND =
      Pattern.compile("\\b(lowering|program|machineFunction)\\b");

  private static final String IMPORTS =
      Stream.of(
              "",
              ".combine",
              ".dag",
              ".legalize",
              ".select",
              ".function",
              ".interpret",
              ".machine",
              ".machine.allocate",
              ".machine.emit",
              ".machine.optimize",
              ".text",
              ".verify")
          .map(name -> "import dev.lowergen.runtime" + name + ".*;\n")
          .collect(joining("", "import java.math.*;\nimport java.util.*;\n", ""));
  private static final String BACKEND =
      """
      static TargetLowering lowering;
      static Program program;
      static MachineFunction machineFunction;
      static MachineTarget machineTarget;
      static RegisterFile registerFile;
      """;

  @Test
  void theyCompileAndTheirAssertionsHold(@TempDir Path folder) throws Exception {
    List<String> examples = new ArrayList<>();
    for (String file : FILES) {
      Matcher found = EXAMPLE.matcher(Files.readString(SOURCES.resolve(file + ".java")));
      int before = examples.size();
      found.results().forEach(each -> examples.add(each.group(1).replaceAll("(?m)^ *\\* ?", "")));
      assertThat(examples).as("the examples, with those of %s", file).hasSizeGreaterThan(before);
    }
    compile(examples, folder);
    URL[] classes = {folder.toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(classes, ISD.class.getClassLoader())) {
      loader.setDefaultAssertionStatus(true);
      for (int i = 0; i < examples.size(); i++) {
        if (!NEEDS_A_BACKEND.matcher(examples.get(i)).find()) {
          loader
              .loadClass("Examples")
              .getMethod("example" + i, SelectionDAG.class, TargetLoweringBase.class)
              .invoke(null, new SelectionDAG(), new TestMachine());
        }
      }
    }
  }

  private static void compile(List<String> examples, Path folder) throws Exception {
    StringBuilder source = new StringBuilder(IMPORTS + "public class Examples {\n" + BACKEND);
    for (int i = 0; i < examples.size(); i++) {
      source.append(
          "public static void example%d(SelectionDAG dag, TargetLoweringBase tables) {%s}\n"
              .formatted(i, examples.get(i)));
    }
    Path file = Files.writeString(folder.resolve("Examples.java"), source + "}\n");
    Path runtime = Path.of(ISD.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    StringWriter messages = new StringWriter();
    PrintWriter out = new PrintWriter(messages, true);
    int status =
        ToolProvider.findFirst("javac")
            .orElseThrow()
            .run(out, out, "-proc:none", "-cp", runtime.toString(), file.toString());
    assertThat(status).as("%s", messages).isZero();
  }
}
