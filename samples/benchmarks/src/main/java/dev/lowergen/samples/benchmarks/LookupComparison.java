package dev.lowergen.samples.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.lowergen.samples.benchmarks.LookupBenchmark.Side;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;

/** Each generated look-up against the fastest kind of array that holds its answers. */
final class LookupComparison implements Comparison {
  private static final double TARGET = 1.3;

  /** For one query: the nanoseconds of each side, and what the generated one allocates. */
  record Costs(double generated, double array, double bytes) {
    /** JMH's own allocation comes to far less than a byte a query, and an object has sixteen. */
    boolean allocates() {
      return bytes > 0.1;
    }
  }

  @Override
  public List<Result> run(Bench bench) throws Exception {
    if (!measure(bench, LookUp.ALLOCATING, "gfx900", "skewed").allocates()) {
      throw new IllegalStateException("JMH does not see allocation in this JVM");
    }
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
    Costs tested = measure(bench, LookUp.WITH_TESTED_TYPE, "word24", "skewed");
    results.add(
        Result.of(
            "`getOperationAction(Opcode, own EVT)`, if the array must test the type's class",
            "ns",
            tested.generated(),
            tested.array()));
    results.add(compare(bench, LookUp.PARTIAL_REDUCTIONS, "dot-products", "skewed", ""));
    return results;
  }

  static Result compare(Bench bench, LookUp lookUp, String target, String mix, String remark)
      throws Exception {
    Costs costs = measure(bench, lookUp, target, mix);
    if (costs.allocates()) {
      throw new IllegalStateException(lookUp.name() + " allocates " + costs.bytes() + " bytes");
    }
    return Result.of("`" + lookUp.name() + "`" + remark, "ns", costs.generated(), costs.array())
        .atMost(TARGET);
  }

  /** A side's time is the median of its best turn, since other work can only slow a turn down. */
  static Costs measure(Bench bench, LookUp lookUp, String target, String mix) throws Exception {
    Map<String, List<?>> parameters =
        Map.of("lookUp", List.of(lookUp.name()), "target", List.of(target), "mix", List.of(mix));
    List<Side> sides = LookupBenchmark.sides(lookUp);
    DoubleSummaryStatistics generated = new DoubleSummaryStatistics();
    DoubleSummaryStatistics arrays = new DoubleSummaryStatistics();
    DoubleSummaryStatistics bytes = new DoubleSummaryStatistics();
    RunResult run = bench.jmh(LookupBenchmark.class, parameters).iterator().next();
    for (BenchmarkResult fork : run.getBenchmarkResults()) {
      int turn = 0;
      for (IterationResult iteration : fork.getIterationResults()) {
        double time = iteration.getPrimaryResult().getStatistics().getPercentile(50);
        if (sides.get(turn++ % sides.size()) == Side.GENERATED) {
          generated.accept(time / Queries.COUNT);
          var allocated = requireNonNull(iteration.getSecondaryResults().get("gc.alloc.rate.norm"));
          bytes.accept(allocated.getScore() / Queries.COUNT);
        } else {
          arrays.accept(time / Queries.COUNT);
        }
      }
    }
    return new Costs(generated.getMin(), arrays.getMin(), bytes.getMin());
  }
}
