package dev.lowergen.lowering;

import dev.lowergen.Fixtures;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.importer.ir.IrReader;
import dev.lowergen.runtime.function.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The programs in {@code ir/c} print the same on every target, so clang's build for this machine
 * judges what is read from its IR for the others.
 */
@EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
class ClangOutputTest {
  private static final List<String> TARGETS =
      List.of(
          "--target=riscv32-unknown-elf",
          "--target=riscv64-unknown-elf",
          "--target=x86_64-linux-gnu -march=x86-64-v3",
          "--target=aarch64-linux-gnu",
          "--target=powerpc64-linux-gnu",
          "--target=mips-linux-gnu");
  private static final Map<Path, String> EXPECTED = new HashMap<>();

  @BeforeAll
  static void runOnThisMachine(@TempDir Path folder) throws IOException, InterruptedException {
    for (Path file : files()) {
      String program = folder.resolve("program").toString();
      LlcCallsTest.output("clang-19", "-w", file.toString(), "-lm", "-o", program);
      EXPECTED.put(file, LlcCallsTest.output(program));
    }
  }

  private static List<Path> files() throws IOException {
    return Fixtures.filesIn(Fixtures.RESOURCES.resolve("ir/c"), ".c");
  }

  /** Every level is tried with debug information by one clang, and without it by the other. */
  static Stream<String> commands() {
    return TARGETS.stream()
        .flatMap(
            target ->
                IntStream.range(0, 8)
                    .mapToObj(
                        i ->
                            "clang-%d %s -O%d -g%d"
                                .formatted(i < 4 ? 19 : 22, target, i % 4, (i + i / 4) % 2 * 2)));
  }

  @ParameterizedTest
  @MethodSource("commands")
  void printsWhatTheNativeBuildPrints(String command) throws IOException, InterruptedException {
    for (Path file : files()) {
      String text =
          LlcCallsTest.output(
              Stream.concat(
                      Stream.of((command + " -w -S -emit-llvm -o -").split(" ")),
                      Stream.of(file.toString()))
                  .toArray(String[]::new));
      Program program =
          Fixtures.clean(
                  diagnostics ->
                      IrReader.read(
                          Source.of(file + ".ll", text), IrReader.USUAL_MACHINE, diagnostics))
              .program();
      IrPrograms.assertPrints(EXPECTED.get(file), program, IrPrograms.targetOf(program));
    }
  }
}
