package dev.lowergen.samples.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import org.openjdk.jmh.results.RunResult;

/** Generated look-ups against the faster of two kinds of array, and against a map. */
final class LookupComparison implements Comparison {
  @Override
  public List<Result> run(Bench bench) throws Exception {
    Map<String, Map<String, RunResult>> byWork = new TreeMap<>();
    for (RunResult run : bench.jmh(LookupBenchmark.class)) {
      String work = run.getParams().getParam("target") + ", " + run.getParams().getParam("mix");
      byWork
          .computeIfAbsent(work, w -> new HashMap<>())
          .put(run.getPrimaryResult().getLabel(), run);
    }
    List<Result> results = new ArrayList<>();
    byWork.forEach(
        (work, runs) -> {
          ToDoubleFunction<String> time =
              name -> Bench.score(requireNonNull(runs.get(name))) / LookupBenchmark.QUERIES;
          double generated = time.applyAsDouble("generated");
          double array =
              Math.min(time.applyAsDouble("byteArray"), time.applyAsDouble("referenceArray"));
          String title = "Look-up, " + work + ": ";
          results.add(
              Result.of(title + "array", "ns", generated, array)
                  .atMost(work.endsWith("skewed") ? 1.3 : 1));
          results.add(
              Result.of(title + "map", "ns", generated, time.applyAsDouble("hashMap"))
                  .atMost(1 / 8.0));
          results.add(
              Result.of(
                  title + "`Opcode` and `EVT` overload, array",
                  "ns",
                  time.applyAsDouble("generatedForAnyKey"),
                  array));
          requireNoAllocation(requireNonNull(runs.get("generated")));
          requireNoAllocation(requireNonNull(runs.get("generatedForAnyKey")));
        });
    return results;
  }

  /** JMH's own allocation comes to far less than a byte a query, and an object has sixteen. */
  private static void requireNoAllocation(RunResult run) {
    double bytes = requireNonNull(run.getSecondaryResults().get("gc.alloc.rate.norm")).getScore();
    if (bytes > 0.1 * LookupBenchmark.QUERIES) {
      throw new IllegalStateException(
          "a look-up allocates " + bytes / LookupBenchmark.QUERIES + " bytes");
    }
  }
}
