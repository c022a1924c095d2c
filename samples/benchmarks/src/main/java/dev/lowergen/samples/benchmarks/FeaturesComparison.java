package dev.lowergen.samples.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Tables that are made from features: the time to make them, and look-ups against a def's class.
 */
final class FeaturesComparison implements Comparison {
  private static final double MOST_MILLISECONDS = 2;

  private static final List<String> LOOK_UPS =
      List.of(
          "getOperationAction(ISD, MVT)",
          "isOperationLegal(Opcode, EVT)",
          "getTypeAction(MVT)",
          "getLoadExtAction(LoadExtType, MVT, MVT)");

  @Override
  public List<Result> run(Bench bench) throws Exception {
    double making = Bench.score(bench.jmh(FeaturesBenchmark.class, Map.of()).iterator().next());
    List<Result> results = new ArrayList<>();
    results.add(
        Result.of("Making AMDGPU's tables from features", "ms", making, MOST_MILLISECONDS)
            .atMost(1));
    for (String name : LOOK_UPS) {
      LookUp lookUp = LookUp.named(name);
      results.add(
          Result.of(
              "`" + name + "` on those, against a def's class",
              "ns",
              LookupComparison.measure(bench, lookUp, "gfx900-features", "skewed").generated(),
              LookupComparison.measure(bench, lookUp, "gfx900", "skewed").generated()));
    }
    return results;
  }
}
