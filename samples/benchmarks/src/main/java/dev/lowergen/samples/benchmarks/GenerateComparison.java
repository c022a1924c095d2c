package dev.lowergen.samples.benchmarks;

import dev.lowergen.runtime.ISD;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The standalone jar's commands, as whole processes. */
final class GenerateComparison implements Comparison {
  private static final int RUNS = 7;

  @Override
  public List<Result> run(Bench bench) throws Exception {
    Path amdgpu = bench.amdgpuSpec();
    return List.of(
        compare(bench, "`generate` on AMDGPU", amdgpu),
        compare(bench, "`generate` on AMDGPU, with a base file", withBaseFile(bench)),
        compare(
            bench,
            "`generate` on RISC-V",
            bench.root().resolve("samples/riscv/src/main/lowergen/riscv.ltd")),
        againstCheck(bench, "explain", amdgpu, "--target", "gfx900", "LOAD", "v2f64"),
        againstCheck(bench, "dump", amdgpu, "--target", "gfx900"));
  }

  /** The same defs, for a release that is read from a file. */
  private static Path withBaseFile(Bench bench) throws Exception {
    Path folder = bench.scratch("base");
    Path tool = bench.root().resolve("tools/llvm-tables/llvm-tables");
    Files.writeString(folder.resolve("llvm.base"), Bench.run("bash", tool, "base"));
    return Files.writeString(
        folder.resolve("based.ltd"),
        "llvm \"llvm.base\";\ninclude \"%s\"\n".formatted(folder.relativize(bench.amdgpuSpec())));
  }

  /** {@code generate} against javac on its output. */
  private static Result compare(Bench bench, String work, Path spec) throws Exception {
    List<double[]> runs = new ArrayList<>();
    for (int run = 0; run < RUNS; run++) {
      Path folder = bench.scratch("generate");
      double generate = lowergen(bench, "generate", spec, "-o", folder, "--package", "gpu");
      List<Object> javac =
          new ArrayList<>(List.of(Bench.jdk("javac"), "-cp", Bench.home(ISD.class)));
      try (Stream<Path> sources = Files.list(folder.resolve("gpu"))) {
        sources.forEach(javac::add);
      }
      runs.add(new double[] {generate, seconds(javac.toArray())});
    }
    return Result.of(work, "s", Bench.median(runs, 0), Bench.median(runs, 1)).atMost(0.6);
  }

  /** A command for one of AMDGPU's defs against checking them all. */
  private static Result againstCheck(Bench bench, Object... command) throws Exception {
    List<double[]> runs = new ArrayList<>();
    for (int run = 0; run < RUNS; run++) {
      runs.add(
          new double[] {lowergen(bench, command), lowergen(bench, "check", bench.amdgpuSpec())});
    }
    String work = "`" + command[0] + "` for one def of AMDGPU's six";
    return Result.of(work, "s", Bench.median(runs, 0), Bench.median(runs, 1)).atMost(0.5);
  }

  private static double lowergen(Bench bench, Object... arguments) throws Exception {
    Path jar = bench.root().resolve("generator/target/lowergen.jar");
    return seconds(
        Stream.concat(Stream.of(Bench.jdk("java"), "-jar", jar), Stream.of(arguments)).toArray());
  }

  private static double seconds(Object... command) throws Exception {
    long start = System.nanoTime();
    Bench.run(command);
    return (System.nanoTime() - start) / 1e9;
  }
}
