package dev.lowergen.samples.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** The seconds that llc reports for its stages, on riscv32 with a multiplier. */
record LlcTimes(double parsing, double legalizing, double combining) {
  private static final int RUNS = 5;

  /** The start of a row of {@code -time-passes}, whose last figure is the wall time. */
  private static final String ROW = "([\\d.]+) \\( *[\\d.]+%\\) +(?:\\d+ +)*";

  private static final Pattern PARSING = Pattern.compile(ROW + "Parse IR");
  private static final Pattern LEGALIZING =
      Pattern.compile(ROW + "(?:Type|Vector|DAG) Legalization");
  private static final Pattern COMBINING = Pattern.compile(ROW + "DAG Combining");

  /** The median of several runs on one module. */
  static LlcTimes of(Path module) throws IOException, InterruptedException {
    List<double[]> runs = new ArrayList<>();
    for (int run = 0; run < RUNS; run++) {
      String report = llc(module, "-time-passes", module.resolveSibling("out.s"));
      // The combiner has more rows only if legalizing types or vectors changed something.
      runs.add(
          new double[] {
            seconds(report, PARSING, 1),
            seconds(report, LEGALIZING, 3),
            seconds(report, COMBINING, 2)
          });
    }
    return new LlcTimes(Bench.median(runs, 0), Bench.median(runs, 1), Bench.median(runs, 2));
  }

  static String llc(Path module, String option, Object output)
      throws IOException, InterruptedException {
    return Bench.run(
        "llc-19", "-O1", "-mtriple=riscv32", "-mattr=+m", option, module, "-o", output);
  }

  private static double seconds(String report, Pattern rows, int fewest) {
    double[] phases =
        rows.matcher(report)
            .results()
            .mapToDouble(row -> Double.parseDouble(row.group(1)))
            .toArray();
    if (phases.length < fewest) {
      throw new IllegalStateException("llc reported too few phases of a stage:\n" + report);
    }
    return Arrays.stream(phases).sum();
  }
}
