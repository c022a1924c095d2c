package dev.lowergen.samples.riscv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Programs must print under QEMU what llc's builds print. The shared tool builds and runs both. */
@EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
class RealProgramsTest {
  private static final Path SHARED = Path.of(System.getProperty("lowergen.shared", ""), "programs");
  private static final Path OWN = Path.of("src/test/resources/programs");
  private static final int SEEDS = Integer.getInteger("lowergen.seeds", 12);

  @ParameterizedTest
  @ValueSource(strings = {"rv32i", "rv32im", "rv64im", "rv32im_zba_zbb", "rv64im_zba_zbb"})
  void kernelsAndCsmithsProgramsAreRight(String machine) throws Exception {
    List<String> kernels =
        programsIn(SHARED.resolve("kernels")).stream()
            .filter(path -> !path.endsWith("atomics.c"))
            .toList();
    judge("judge", machine, Stream.concat(kernels.stream(), Stream.of("1-" + SEEDS)).toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"rv32ima", "rv64ima"})
  void framesJumpsSymbolsAndAtomicsAreRight(String machine) throws Exception {
    judge("judge", machine, programsIn(OWN));
  }

  @Test
  void kernelsExecuteAboutAsManyInstructionsAsLlcs() throws Exception {
    List<String> kernels = programsIn(SHARED.resolve("kernels"));
    List<Double> ratios =
        judge("count", "rv32ima", kernels)
            .lines()
            .map(line -> Double.valueOf(line.substring(line.lastIndexOf(' ') + 1)))
            .toList();
    assertThat(ratios).hasSize(kernels.size() + 1).allMatch(ratio -> ratio <= 1.3);
    assertThat(ratios.get(kernels.size())).as("the geometric mean").isLessThan(1.05);
  }

  private static List<String> programsIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(Path::toString).filter(name -> name.endsWith(".c")).sorted().toList();
    }
  }

  private static String judge(String verb, String machine, List<String> programs)
      throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String compiler =
        "'%s' -XX:TieredStopAtLevel=1 -XX:+UseSerialGC %s {in} -o {out}"
            .formatted(java, Main.class.getName());
    List<String> command =
        new ArrayList<>(
            List.of("python3", SHARED.resolve("programs").toString(), verb, machine, compiler));
    command.addAll(programs);
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
    Process tool = builder.start();
    String report = new String(tool.getInputStream().readAllBytes(), UTF_8);
    assertThat(tool.waitFor()).as(report).isZero();
    return report;
  }
}
