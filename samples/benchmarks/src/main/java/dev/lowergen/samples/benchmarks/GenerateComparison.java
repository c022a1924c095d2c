package dev.lowergen.samples.benchmarks;

import dev.lowergen.runtime.ISD;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The standalone jar on the AMDGPU sample against javac on its output, as whole processes. */
final class GenerateComparison implements Comparison {
  private static final int RUNS = 7;

  @Override
  public List<Result> run(Bench bench) throws Exception {
    return List.of(
        compare(bench, "`generate` on AMDGPU", bench.amdgpuSpec()),
        compare(bench, "`generate` on AMDGPU, with a base file", withBaseFile(bench)));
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

  private static Result compare(Bench bench, String work, Path spec) throws Exception {
    Path jar = bench.root().resolve("generator/target/lowergen.jar");
    List<double[]> runs = new ArrayList<>();
    for (int run = 0; run < RUNS; run++) {
      Path folder = bench.scratch("generate");
      double generate =
          seconds(
              Bench.jdk("java"), "-jar", jar, "generate", spec, "-o", folder, "--package", "gpu");
      List<Object> javac =
          new ArrayList<>(List.of(Bench.jdk("javac"), "-cp", Bench.home(ISD.class)));
      try (Stream<Path> sources = Files.list(folder.resolve("gpu"))) {
        sources.forEach(javac::add);
      }
      runs.add(new double[] {generate, seconds(javac.toArray())});
    }
    return Result.of(work, "s", Bench.median(runs, 0), Bench.median(runs, 1)).atMost(0.6);
  }

  private static double seconds(Object... command) throws Exception {
    long start = System.nanoTime();
    Bench.run(command);
    return (System.nanoTime() - start) / 1e9;
  }
}
