package dev.lowergen.samples.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.lowergen.samples.amdgpu.SIFeature;
import dev.lowergen.samples.amdgpu.SISubtarget;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Makes the AMDGPU sample's tables from a random string of features each time. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
public class FeaturesBenchmark {
  private final Random random = new Random(1);

  @Benchmark
  public SISubtarget parse() {
    return SISubtarget.parse(
        Stream.of(SIFeature.values())
            .map(feature -> (random.nextBoolean() ? "+" : "-") + feature)
            .collect(joining(",")));
  }
}
