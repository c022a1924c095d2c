package dev.lowergen.eval;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.cli.Main;
import dev.lowergen.diagnostic.Prose;
import dev.lowergen.runtime.Release;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Inputs just within the limits and past them, each in a JVM with a heap of 256 MB. */
@EnabledIfSystemProperty(named = "lowergen.smallHeap", matches = "true")
class SmallHeapTest {
  private static final String REGISTERS = "addRegisterClass(i32, R);\n";
  private static final String RULE = "setOperationAction(ISD::ADD, MVT::i32, Custom);\n";

  @TempDir Path folder;

  static Stream<Named<String>> largeSpecs() {
    return Stream.of(
        Named.of("rule lines", "def D {" + REGISTERS + RULE.repeat(89_000) + "}"),
        Named.of("loop turns", "defvar l = 1...900; foreach i = l in foreach j = l in " + RULE),
        Named.of("small statements", "var x;" + "x=-1;".repeat(249_000) + RULE),
        Named.of("long lists", ("{ defvar x = [" + "i1,".repeat(49_000) + "]; }").repeat(12)),
        Named.of("empty lines", RULE + "\n".repeat(8_000_000)),
        Named.of("values", "defvar x = !foreach(i, 1...32, !size(!range(99999))); {}"));
  }

  @ParameterizedTest
  @MethodSource("largeSpecs")
  void generates(String spec) throws IOException, InterruptedException {
    assertThat(generate(spec, 0)).doesNotContain("error");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "while true do " + RULE,
        "defvar l = 1...1100; foreach i = l in foreach j = l in " + RULE,
        "while !isTypeLegal(i32) do {}"
      })
  void stopsBeforeTheHeapIsFull(String spec) throws IOException, InterruptedException {
    assertThat(generate(spec, 1)).containsPattern("large.ltd:1:\\d+: error: .* items of lists");
  }

  /** Each def is within its limits, and the heap could not hold those before the last. */
  @Test
  void stopsManyDefsBeforeTheHeapIsFull() throws IOException, InterruptedException {
    String spec =
        "class C { defvar l = 1...800; foreach i = l in foreach j = l in "
            + RULE
            + "}"
            + IntStream.range(0, 20).mapToObj(i -> "def D" + i + " : C;").collect(joining());
    assertThat(generate(spec, 1))
        .containsPattern("large.ltd:1:\\d+: error: .* all of a spec's defs");
  }

  /** Each def has the base's defaults anew, with its own type among those of every line. */
  @Test
  void generatesManyDefsFromOneBase() throws IOException, InterruptedException {
    Release release = Release.llvm(22);
    Files.writeString(
        folder.resolve("large.base"),
        Stream.concat(
                    release.opcodes().stream().map(opcode -> "opcode 0 " + opcode + "\n"),
                    release.types().stream().map(type -> "type 0 " + type + " special\n"))
                .collect(joining())
            + Fixtures.read(Fixtures.RESOURCES.resolve("reference/defaults22.tables.gz")).text());
    String spec =
        "llvm \"large.base\"; class C {"
            + REGISTERS
            + "}"
            + IntStream.range(600, 700)
                .mapToObj(i -> "def D%d : C { type i%1$d; }".formatted(i))
                .collect(joining());
    assertThat(generate(spec, 0)).doesNotContain("error");
  }

  /** Gives the messages. */
  private String generate(String spec, int status) throws IOException, InterruptedException {
    Path messages = folder.resolve("messages");
    Process generate =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-classpath",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "generate",
                Files.writeString(folder.resolve("large.ltd"), spec).toString(),
                "-o",
                folder.resolve("out").toString(),
                "--package",
                "p")
            .redirectErrorStream(true)
            .redirectOutput(messages.toFile())
            .start();
    int actual = generate.waitFor();
    String text = Files.readString(messages);
    assertThat(actual).as(Prose.clip(text, 1000)).isEqualTo(status);
    return text;
  }
}
