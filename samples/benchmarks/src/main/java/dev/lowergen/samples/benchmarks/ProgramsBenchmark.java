package dev.lowergen.samples.benchmarks;

import dev.lowergen.Lowergen;
import dev.lowergen.ir.IrModule;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.samples.riscv.Compiler;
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
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.Blackhole;

/**
 * Takes the whole functions in a folder of IR through each stage. The warm-up is long, since
 * HotSpot needs most of a processor for that time to compile the stages.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 1, time = 30)
@Measurement(iterations = 5, time = 1)
public class ProgramsBenchmark {
  @Param("")
  public String folder = "";

  private final Legalizer legalizer = Chain.legalizer();

  private List<Path> files = List.of();
  private List<IrModule> modules = List.of();

  @Setup
  public void load(BenchmarkParams run) throws IOException {
    try (Stream<Path> all = Files.list(Path.of(folder))) {
      files = all.filter(file -> file.toString().endsWith(".ll")).sorted().toList();
    }
    if (run.getBenchmark().matches(".*(legalize|select).*")) {
      modules = files.stream().map(ProgramsBenchmark::moduleIn).toList();
    }
  }

  private static IrModule moduleIn(Path file) {
    return Lowergen.readIr(file).value().orElseThrow();
  }

  @Benchmark
  public void read(Blackhole hole) {
    files.forEach(file -> hole.consume(moduleIn(file)));
  }

  @Benchmark
  public void legalize(Blackhole hole) {
    modules.forEach(module -> hole.consume(legalizer.legalize(module.program())));
  }

  @Benchmark
  public void legalizeInParallel(Blackhole hole) {
    modules.forEach(module -> hole.consume(legalizer.legalizeInParallel(module.program())));
  }

  @Benchmark
  public void select(Blackhole hole) {
    for (IrModule module : modules) {
      module.program().functions().stream().map(Compiler.selector(module)).forEach(hole::consume);
    }
  }

  @Benchmark
  public void selectInParallel(Blackhole hole) {
    modules.forEach(
        module -> hole.consume(module.program().mapInParallel(Compiler.selector(module))));
  }

  /** The JIT has the most code to compile here, and shares the processors with the work. */
  @Benchmark
  @Warmup(iterations = 1, time = 75)
  public void compile(Blackhole hole) {
    files.forEach(file -> hole.consume(Compiler.compile(moduleIn(file))));
  }
}
