package dev.lowergen.samples.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The seconds that llc reports for its stages, on riscv32 with a multiplier. */
record LlcTimes(double parsing, double legalizing, double selecting) {

  /** The start of a row of {@code -time-passes}, whose last figure is the wall time. */
  private static final String ROW = "([\\d.]+) \\( *[\\d.]+%\\) +(?:\\d+ +)*";

  private static final Pattern PARSING = Pattern.compile(ROW + "Parse IR");
  private static final Pattern LEGALIZING =
      Pattern.compile(ROW + "(?:Type|Vector|DAG) Legalization");

  /** The wall time of the whole group, from combining to scheduling. */
  private static final Pattern SELECTING =
      Pattern.compile("Instruction Selection and Scheduling\\s+=+-+=+\\s+Total.*\\(([\\d.]+) wall");

  /** The median of several runs on one module. */
  static LlcTimes of(Path module, int count) throws IOException, InterruptedException {
    List<double[]> runs = new ArrayList<>();
    for (int run = 0; run < count; run++) {
      String report = llc(module, "-time-passes", "-o", module.resolveSibling("out.s"));

      runs.add(
          new double[] {
            seconds(report, PARSING, 1),
            seconds(report, LEGALIZING, 3),
            seconds(report, SELECTING, 1)
          });
    }
    return new LlcTimes(Bench.median(runs, 0), Bench.median(runs, 1), Bench.median(runs, 2));
  }

  static String llc(Path module, Object... options) throws IOException, InterruptedException {
    return Bench.run(
        Stream.concat(
                Stream.of("llc-19", "-O2", "-mtriple=riscv32", "-mattr=+m", module),
                Stream.of(options))
            .toArray());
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
