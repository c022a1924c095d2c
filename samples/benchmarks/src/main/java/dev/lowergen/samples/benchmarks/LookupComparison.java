package dev.lowergen.samples.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.lowergen.samples.benchmarks.LookupBenchmark.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.results.RunResult;

/** Each generated look-up against the fastest kind of array that holds its answers. */
final class LookupComparison implements Comparison {
  private static final double TARGET = 1.3;

  @Override
  public List<Result> run(Bench bench) throws Exception {
    List<Result> results = new ArrayList<>();
    for (LookUp lookUp : LookUp.ALL) {
      results.add(compare(bench, lookUp, "gfx900", "skewed", ""));
    }
    LookUp operations = LookUp.ALL.get(0);
    results.add(1, compare(bench, operations, "gfx900", "uniform", ", uniform"));
    results.add(2, compare(bench, operations, "x86-64-v4", "skewed", ", x86-64-v4"));
    results.add(3, compare(bench, operations, "x86-64-v4", "uniform", ", x86-64-v4, uniform"));
    results.add(4, compare(bench, operations, "word24", "skewed", ", a def with i24"));
    for (LookUp lookUp : LookUp.WITH_OWN_TYPE) {
      results.add(compare(bench, lookUp, "word24", "skewed", ""));
    }
    results.add(compare(bench, LookUp.PARTIAL_REDUCTIONS, "dot-products", "skewed", ""));
    return results;
  }

  static Result compare(Bench bench, LookUp lookUp, String target, String mix, String remark)
      throws Exception {
    List<Side> sides =
        lookUp.givesAction() ? List.of(Side.values()) : List.of(Side.GENERATED, Side.ARRAY);
    Map<String, List<?>> parameters =
        Map.of(
            "lookUp",
            List.of(lookUp.name()),
            "side",
            sides,
            "target",
            List.of(target),
            "mix",
            List.of(mix));
    double generated = Double.NaN;
    double array = Double.POSITIVE_INFINITY;
    for (RunResult run : bench.jmh(LookupBenchmark.class, parameters)) {
      double time = Bench.score(run) / Queries.COUNT;
      if (Side.valueOf(run.getParams().getParam("side")) == Side.GENERATED) {
        requireNoAllocation(run, lookUp);
        generated = time;
      } else {
        array = Math.min(array, time);
      }
    }
    return Result.of("`" + lookUp.name() + "`" + remark, "ns", generated, array).atMost(TARGET);
  }

  /** JMH's own allocation comes to far less than a byte a query, and an object has sixteen. */
  private static void requireNoAllocation(RunResult run, LookUp lookUp) {
    double bytes = requireNonNull(run.getSecondaryResults().get("gc.alloc.rate.norm")).getScore();
    if (bytes > 0.1 * Queries.COUNT) {
      throw new IllegalStateException(
          lookUp.name() + " allocates " + bytes / Queries.COUNT + " bytes");
    }
  }
}
