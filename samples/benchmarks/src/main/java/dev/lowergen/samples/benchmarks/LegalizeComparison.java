package dev.lowergen.samples.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.legalize.Legalizer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The legalizer against the time that llc reports for legalizing the same operations. */
final class LegalizeComparison implements Comparison {
  private static final int RUNS = 5;

  /** A row of {@code -time-passes}, whose last figure is the wall time. */
  private static final Pattern PHASE =
      Pattern.compile("([\\d.]+) \\( *[\\d.]+%\\) +(?:\\d+ +)*(?:Type|Vector|DAG) Legalization");

  /** What gives a value or branches in machine IR, other than a copy. */
  private static final Pattern INSTRUCTION =
      Pattern.compile("(?m)^ +(?:%\\d+:\\w+ = (?!COPY)|B(?:EQ|NE|LT|GE))");

  @Override
  public List<Result> run(Bench bench) throws Exception {
    List<Chain> chains = LegalizeBenchmark.chains();
    Path module = bench.scratch("legalize").resolve("chains.ll");
    Files.writeString(
        module,
        IntStream.range(0, chains.size())
            .mapToObj(i -> chains.get(i).function("f" + i))
            .collect(joining()));
    List<double[]> runs = new ArrayList<>();
    for (int run = 0; run < RUNS; run++) {
      runs.add(
          new double[] {seconds(llc(module, "-time-passes", module.resolveSibling("chains.s")))});
    }
    double instructions =
        INSTRUCTION.matcher(llc(module, "-stop-after=finalize-isel", "-")).results().count();

    Legalizer legalizer = Chain.legalizer();
    double nodes =
        chains.stream()
            .flatMap(chain -> legalizer.legalize(chain.graph()).getLiveNodes().stream())
            .filter(node -> node.getOpcode() instanceof ISD && node.getNumOperands() > 0)
            .count();
    double time = Bench.score(bench.jmh(LegalizeBenchmark.class, Map.of()).iterator().next());
    int operations = LegalizeBenchmark.OPERATIONS;
    return List.of(
        Result.of(
                "Legalizing an i64 operation", "us", time, Bench.median(runs, 0) * 1e6 / operations)
            .atMost(0.5),
        Result.of(
            "Output for an i64 operation",
            "operations",
            nodes / operations,
            instructions / operations));
  }

  private static String llc(Path module, String option, Object output) throws Exception {
    return Bench.run(
        "llc-19", "-O1", "-mtriple=riscv32", "-mattr=+m", option, module, "-o", output);
  }

  private static double seconds(String report) {
    double[] phases =
        PHASE
            .matcher(report)
            .results()
            .mapToDouble(row -> Double.parseDouble(row.group(1)))
            .toArray();
    if (phases.length < 3) {
      throw new IllegalStateException("llc did not report its three phases:\n" + report);
    }
    return Arrays.stream(phases).sum();
  }
}
