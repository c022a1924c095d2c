package dev.lowergen.lowering;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.lowergen.Fixtures;
import dev.lowergen.importer.ir.IrReader;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.function.Program;
import dev.lowergen.runtime.interpret.Memory;
import dev.lowergen.runtime.interpret.StepLimitException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The shared kernels and Csmith's programs must legalize, and print what llc's build prints under
 * QEMU. One that does not end there, or within the interpreter's steps, counts as skipped once it
 * is legalized.
 */
@EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
class RealProgramsTest {
  private static final int SEEDS = Integer.getInteger("lowergen.seeds", 3);

  /** Keeps each program's IR and llc's answer, which take longer to make than to judge. */
  private static final Path CACHE =
      Path.of(System.getProperty("lowergen.programs", "target/programs"));

  static Stream<Arguments> programs() throws IOException {
    return Stream.concat(
            Fixtures.filesIn(Fixtures.shared("programs/kernels"), ".c").stream()
                .map(Path::toString),
            IntStream.rangeClosed(1, SEEDS).mapToObj(String::valueOf))
        .flatMap(
            program ->
                Stream.of(
                    Arguments.of("rv32", "plain32", program),
                    Arguments.of("rv64", "simd64", program)));
  }

  @ParameterizedTest
  @MethodSource("programs")
  void printWhatLlcsBuildPrints(String machine, String target, String source)
      throws IOException, InterruptedException {
    String name =
        source.endsWith(".c")
            ? Path.of(source).getFileName().toString().replace(".c", "")
            : "csmith" + source;
    Path ir = CACHE.resolve(machine).resolve(name + ".ll");
    Path answer = ir.resolveSibling(name + ".expected");
    if (!Files.exists(ir)) {
      prepare(machine + "ima", source, ir, answer);
    }
    Tables tables = Targets.tables(target);
    Program program =
        IrPrograms.read(Fixtures.clean(diagnostics -> IrReader.source(ir, diagnostics)), tables);
    Program legal = IrPrograms.legalize(program, tables);
    assumeTrue(Files.exists(answer), "llc's build does not end");
    String expected = Files.readString(answer);
    try {
      // Csmith takes the addresses of packed fields, and QEMU does not mind. A program whose
      // accesses are all aligned must stay so.
      Memory after = new Memory();
      Memory before =
          new Memory().allowMisalignment(message -> after.allowMisalignment(later -> {}));
      assertThat(IrPrograms.output(program, before)).as("as it is read").isEqualTo(expected);
      assertThat(IrPrograms.output(legal, after)).as("legalized").isEqualTo(expected);
    } catch (StepLimitException unfinished) {
      assertThat(source).as("a kernel must end").doesNotEndWith(".c");
      abort(unfinished.getMessage());
    }
  }

  /** The IR is moved into place last, so that a run which is cut short leaves no half of a pair. */
  private static void prepare(String march, String source, Path ir, Path answer)
      throws IOException, InterruptedException {
    String tool = Fixtures.shared("programs/programs").toString();
    Path work = Files.createDirectories(ir.resolveSibling("work"));
    Path fresh = work.resolve(ir.getFileName());
    String assembly = work.resolve("program.s").toString();
    LlcCallsTest.output("python3", tool, "ir", work.toString(), march, source);
    LlcCallsTest.output("llc-19", "-O2", fresh.toString(), "-o", assembly);
    Process run =
        new ProcessBuilder("python3", tool, "run", march, assembly)
            .redirectErrorStream(true)
            .start();
    String printed = new String(run.getInputStream().readAllBytes(), UTF_8);
    if (run.waitFor() == 0) {
      Files.writeString(answer, printed);
    } else {
      assertThat(printed).contains("qemu", "timed out");
    }
    Files.move(fresh, ir);
  }
}
