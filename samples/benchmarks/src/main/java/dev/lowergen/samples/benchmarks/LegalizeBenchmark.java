package dev.lowergen.samples.benchmarks;

import dev.lowergen.runtime.combine.Combiner;
import dev.lowergen.runtime.dag.CombineLevel;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.legalize.Legalizer;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** Combines and legalizes chains of i64 operations for a 32-bit machine, stage by stage. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@OperationsPerInvocation(LegalizeBenchmark.OPERATIONS)
@Fork(2)
@Warmup(iterations = 8, time = 1)
@Measurement(iterations = 5, time = 1)
public class LegalizeBenchmark {
  private static final int GRAPHS = 200;
  private static final int LENGTH = 100;
  static final int OPERATIONS = GRAPHS * LENGTH;

  private final Legalizer legalizer = Chain.legalizer();
  private final List<SelectionDAG> graphs = chains().stream().map(Chain::graph).toList();
  private final List<SelectionDAG> legalGraphs = graphs.stream().map(legalizer::legalize).toList();
  private final Combiner combiner = Combiner.of(Chain.lowering());
  private final Legalizer allStages = Legalizer.of(Chain.lowering());

  static List<Chain> chains() {
    Random random = new Random(1);
    return Stream.generate(
            () ->
                Chain.random(random, LENGTH, Integer.MAX_VALUE, List.of(Chain.Operation.values())))
        .limit(GRAPHS)
        .toList();
  }

  @Benchmark
  public void legalize(Blackhole hole) {
    for (SelectionDAG graph : graphs) {
      hole.consume(legalizer.legalize(graph));
    }
  }

  /** The combiner works in place, so each run needs a copy, whose time counts. */
  @Benchmark
  public void combine(Blackhole hole) {
    for (int i = 0; i < GRAPHS; i++) {
      hole.consume(combiner.combine(graphs.get(i).copyLiveNodes(), CombineLevel.BEFORE_LEGALIZING));
      hole.consume(
          combiner.combine(legalGraphs.get(i).copyLiveNodes(), CombineLevel.AFTER_LEGALIZING));
    }
  }

  @Benchmark
  public void allStages(Blackhole hole) {
    for (SelectionDAG graph : graphs) {
      hole.consume(allStages.legalize(graph));
    }
  }
}
