package dev.lowergen.samples.benchmarks;

import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.legalize.Legalizer;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** Legalizes the chains of each workload. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@OperationsPerInvocation(Workload.LINKS)
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 10, time = 1)
@Measurement(iterations = 5, time = 300, timeUnit = TimeUnit.MILLISECONDS)
public class LegalizeBenchmark {
  @Param public Workload workload = Workload.LEGAL;

  private final Legalizer legalizer = Chain.legalizer();
  private List<SelectionDAG> graphs = List.of();

  /** A compiler sees all kinds of graph, so the JIT must not count on one. */
  @Setup
  public void build() {
    for (int turn = 0; turn < 3; turn++) {
      for (Workload other : Workload.values()) {
        other.chains().stream().limit(10).map(Chain::graph).forEach(legalizer::legalize);
      }
    }
    graphs = workload.chains().stream().map(Chain::graph).toList();
  }

  @Benchmark
  public void legalize(Blackhole hole) {
    for (SelectionDAG graph : graphs) {
      hole.consume(legalizer.legalize(graph));
    }
  }
}
