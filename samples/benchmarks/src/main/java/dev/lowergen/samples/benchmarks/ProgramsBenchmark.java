package dev.lowergen.samples.benchmarks;

import dev.lowergen.Lowergen;
import dev.lowergen.runtime.function.Program;
import dev.lowergen.runtime.legalize.Legalizer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Takes the whole functions in a folder of IR through each stage. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 10, time = 1)
@Measurement(iterations = 5, time = 1)
public class ProgramsBenchmark {
  @Param("")
  public String folder = "";

  private final Legalizer legalizer = Chain.legalizer();
  private final Legalizer allStages = Legalizer.of(Chain.lowering());
  private List<Path> files = List.of();
  private List<Program> programs = List.of();

  @Setup
  public void load() throws IOException {
    try (Stream<Path> all = Files.list(Path.of(folder))) {
      files = all.filter(file -> file.toString().endsWith(".ll")).sorted().toList();
    }
    programs = read();
  }

  @Benchmark
  public List<Program> read() {
    return files.stream()
        .map(file -> Lowergen.readIr(file).value().orElseThrow().program())
        .toList();
  }

  @Benchmark
  public List<Program> legalize() {
    return programs.stream().map(legalizer::legalize).toList();
  }

  @Benchmark
  public List<Program> allStages() {
    return programs.stream().map(allStages::legalize).toList();
  }
}
