package dev.lowergen.samples.benchmarks;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The stages on whole programs of Csmith's, against the times that LLVM reports for them. */
final class ProgramsComparison implements Comparison {
  private static final int PROGRAMS = 20;

  /** The tests use lower seeds. */
  private static final int FIRST_SEED = 1001;

  @Override
  public List<Result> run(Bench bench) throws Exception {
    Path folder = bench.scratch("programs");
    double legalizing = 0;
    double combining = 0;
    double parsing = 0;
    for (int seed = FIRST_SEED; seed < FIRST_SEED + PROGRAMS; seed++) {
      Path module = compile(seed, folder);
      LlcTimes llc = LlcTimes.of(module);
      legalizing += 1e3 * llc.legalizing();
      combining += 1e3 * llc.combining();
      parsing += 1e3 * llc.parsing();
    }
    Map<String, Double> times =
        bench.jmh(ProgramsBenchmark.class, Map.of("folder", List.of(folder))).stream()
            .collect(toMap(result -> result.getPrimaryResult().getLabel(), Bench::score));
    return List.of(
        Result.of(
            "Reading " + PROGRAMS + " programs", "ms", requireNonNull(times.get("read")), parsing),
        Result.of(
                "Legalizing their functions",
                "ms",
                requireNonNull(times.get("legalize")),
                legalizing)
            .atMost(0.5),
        Result.of(
            "Combining and legalizing them",
            "ms",
            requireNonNull(times.get("allStages")),
            legalizing + combining));
  }

  private static Path compile(int seed, Path folder) throws IOException, InterruptedException {
    Path source = folder.resolve(seed + ".c");
    Path module = folder.resolve(seed + ".ll");
    // Csmith leaves a file of its own where it runs.
    Bench.run("env", "-C", folder, "csmith", "--seed", seed, "--no-argc", "--output", source);
    Bench.run(
        "clang-19",
        "--target=riscv32-unknown-elf",
        "-march=rv32im",
        "-O1",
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
