package dev.lowergen.samples.benchmarks;

import java.util.ArrayList;
import java.util.List;

/** Ten times the input against the input, each kind in a JVM of its own. */
final class ScalingComparison implements Comparison {
  private static final double TARGET = 12;
  private static final double BYTES_WANTED_FOR_A_NODE = 200;

  @Override
  public List<Result> run(Bench bench) throws Exception {
    List<Result> results = new ArrayList<>();
    for (ScalingProbe.Work work : ScalingProbe.Work.values()) {
      // A heap that neither grows nor shrinks treats both sizes alike. The stack is the default.
      double[] figures =
          Bench.numbers(
              Bench.jdk("java"),
              "-Xms4g",
              "-Xmx4g",
              "-cp",
              Bench.classPath(),
              ScalingProbe.class.getName(),
              work,
              bench.scratch("scaling"));
      results.add(
          Result.of(work.title() + ": time", "s", figures[3] / 1e9, figures[0] / 1e9)
              .atMost(TARGET));
      if (work == ScalingProbe.Work.NODES) {
        results.add(
            Result.of(
                work.title() + ": time outside the collector",
                "s",
                figures[3] / 1e9 - figures[5] / 1e3,
                figures[0] / 1e9 - figures[2] / 1e3));
      }
      results.add(
          Result.of(work.title() + ": memory", "MB", figures[4] / 1e6, figures[1] / 1e6)
              .atMost(TARGET));
      if (work == ScalingProbe.Work.NODES) {
        results.add(
            Result.of(
                    "Heap for each of those nodes, against the goal",
                    "bytes",
                    figures[4] / (10 * work.size),
                    BYTES_WANTED_FOR_A_NODE)
                .atMost(1));
      }
    }
    return results;
  }
}
