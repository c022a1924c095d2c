package dev.lowergen.samples.benchmarks;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The stages on whole programs, against the times that LLVM reports for them. */
final class ProgramsComparison implements Comparison {
  private static final int PROGRAMS = 50;

  /** So many are also compiled by a process of their own. */
  private static final int COLD_PROGRAMS = 10;

  /** The tests use lower seeds. */
  private static final int FIRST_SEED = 1001;

  @Override
  public List<Result> run(Bench bench) throws Exception {
    Path folder = bench.scratch("programs");
    List<Path> modules = new ArrayList<>();
    for (Path source : sources(bench, folder)) {
      modules.add(toIr(source, folder));
    }
    double parsing = 0;
    double legalizing = 0;
    double selecting = 0;
    double[] whole = new double[modules.size()];
    for (int i = 0; i < whole.length; i++) {
      LlcTimes llc = LlcTimes.of(modules.get(i), 1);
      parsing += 1e3 * llc.parsing();
      legalizing += 1e3 * llc.legalizing();
      selecting += 1e3 * llc.selecting();
      long start = System.nanoTime();
      LlcTimes.llc(modules.get(i), "-o", folder.resolve("out.s"));
      whole[i] = (System.nanoTime() - start) / 1e6;
    }
    Map<String, Double> times =
        bench.jmh(ProgramsBenchmark.class, Map.of("folder", List.of(folder))).stream()
            .collect(toMap(result -> result.getPrimaryResult().getLabel(), Bench::score));
    return List.of(
        Result.of(
            "Reading " + modules.size() + " programs",
            "ms",
            requireNonNull(times.get("read")),
            parsing),
        Result.of("Legalizing them", "ms", requireNonNull(times.get("legalize")), legalizing)
            .atMost(0.5),
        Result.of(
                "The same on all processors",
                "ms",
                requireNonNull(times.get("legalizeInParallel")),
                legalizing)
            .atMost(0.5),
        Result.of(
                "Combining, legalizing, selecting and ordering them",
                "ms",
                requireNonNull(times.get("select")),
                selecting)
            .atMost(0.2),
        Result.of(
                "The same on all processors",
                "ms",
                requireNonNull(times.get("selectInParallel")),
                selecting)
            .atMost(0.2),
        Result.of(
                "The RISC-V sample on them, from text to assembly, on all processors",
                "ms",
                requireNonNull(times.get("compile")),
                Arrays.stream(whole).sum())
            .atMost(0.33),
        Result.of(
            "The same on " + COLD_PROGRAMS + " of them, each in a new JVM",
            "ms",
            cold(bench, modules.subList(0, COLD_PROGRAMS)),
            Arrays.stream(whole, 0, COLD_PROGRAMS).sum()));
  }

  private static double cold(Bench bench, List<Path> modules)
      throws IOException, InterruptedException {
    Path jar = bench.root().resolve("samples/riscv/target/riscv.jar");
    long start = System.nanoTime();
    for (Path module : modules) {
      Bench.run(Bench.jdk("java"), "-jar", jar, module, "-o", module.resolveSibling("out.s"));
    }
    return (System.nanoTime() - start) / 1e6;
  }

  /** Csmith's programs, and then the kernels if there is a shared folder. */
  private static List<Path> sources(Bench bench, Path folder)
      throws IOException, InterruptedException {
    List<Path> sources = new ArrayList<>();
    for (int seed = FIRST_SEED; seed < FIRST_SEED + PROGRAMS; seed++) {
      Path source = folder.resolve(seed + ".c");
      // Csmith leaves a file of its own where it runs.
      Bench.run("env", "-C", folder, "csmith", "--seed", seed, "--no-argc", "--output", source);
      sources.add(source);
    }
    if (bench.shared().isPresent()) {
      try (Stream<Path> files = Files.list(bench.shared().get().resolve("programs/kernels"))) {
        files.filter(file -> file.toString().endsWith(".c")).sorted().forEach(sources::add);
      }
    }
    return sources;
  }

  private static Path toIr(Path source, Path folder) throws IOException, InterruptedException {
    Path module = folder.resolve(source.getFileName() + ".ll");
    Bench.run(
        "clang-19",
        "--target=riscv32-unknown-elf",
        "-march=rv32im",
        "-O1",
        "-ffixed-point",
        "-w",
        "-S",
        "-emit-llvm",
        "-I/usr/include/csmith",
        "-isystem",
        "/usr/lib/picolibc/riscv64-unknown-elf/include",
        source,
        "-o",
        module);
    return module;
  }
}
