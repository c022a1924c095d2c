package dev.lowergen.samples.riscv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class MainTest {
  private static final String RETURNS = "define void @f() #0 { ret void }";

  @TempDir Path folder;
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  private int run(Object... arguments) {
    return Main.run(
        Stream.of(arguments).map(Object::toString).toList(),
        new PrintStream(out, true, UTF_8),
        new PrintStream(err, true, UTF_8));
  }

  @Test
  void theExampleGivesTheAssemblyBesideIt() throws IOException {
    Path expected = Path.of("example/total.s");
    assertThat(run("example/total.ll")).isZero();
    assertThat(out.toString(UTF_8)).isEqualToNormalizingNewlines(Files.readString(expected));
    assertThat(run("-o", folder.resolve("out.s"), "example/total.ll")).isZero();
    assertThat(folder.resolve("out.s")).hasSameTextualContentAs(expected);
    assertThat(folder.toFile().list()).containsExactly("out.s");
  }

  static Stream<Arguments> badModules() {
    String good = Modules.text("rv32i", RETURNS);
    return Stream.of(
        Arguments.of("", ": error: there is no target triple"),
        Arguments.of(good.replace("riscv32", "x86_64"), ": error: the target triple is x86_64"),
        Arguments.of(good.replace("riscv32", "riscv64"), ": error: the target datalayout must be"),
        Arguments.of(good.replace("e-p", "E-p"), ": error: the target datalayout must be"),
        Arguments.of(
            good + "!llvm.module.flags = !{!0}\n!0 = !{i32 1, !\"target-abi\", !\"ilp32d\"}\n",
            ": error: the target-abi is ilp32d"),
        Arguments.of(Modules.text("rv32ie", RETURNS), ": error: f has the feature +e"),
        Arguments.of(good + "@\"a\\0Ab\" = global i8 0\n", ": error: assembly cannot spell"),
        Arguments.of(good.replace("ret void", "ret ret"), ":3:"),
        Arguments.of(
            good.replace(
                "ret void", "\n%x = atomicrmw add ptr null, i32 1 seq_cst, align 1\nret void"),
            ":4:1: error: "));
  }

  @ParameterizedTest
  @MethodSource("badModules")
  void badInputIsAnErrorAndLeavesTheOldOutput(String module, String message) throws IOException {
    Path input = Files.writeString(folder.resolve("in.ll"), module);
    Path output = Files.writeString(folder.resolve("out.s"), "old");
    assertThat(run(input, "-o", output)).isEqualTo(1);
    assertThat(err.toString(UTF_8)).contains("in.ll" + message);
    assertThat(output).hasContent("old");
  }

  @Test
  void anOutputThatCannotBeWrittenIsAnError() throws IOException {
    Path input = Files.writeString(folder.resolve("in.ll"), Modules.text("rv32i", RETURNS));
    assertThat(run(input, "-o", folder.resolve("missing/out.s"))).isEqualTo(1);
    assertThat(run(input, "-o", input)).isEqualTo(1);
    assertThat(err.toString(UTF_8)).contains("its folder does not exist", "it is the input");
    assertThat(input).content().contains(RETURNS);
  }

  @Test
  void wrongUsageHasAStatusOfItsOwn() {
    assertThat(List.of(run(), run("a.ll", "b.ll"), run("a.ll", "-o"), run("-O2"))).containsOnly(2);
    assertThat(run(folder.resolve("missing.ll"))).isEqualTo(1);
    assertThat(run("--help")).isZero();
  }
}
