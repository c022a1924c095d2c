package dev.lowergen.samples.benchmarks;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.legalize.Legalizer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The legalizer and the combiner against the times that llc reports for the same stages. */
final class LegalizeComparison implements Comparison {
  /** What gives a value or branches in machine IR, other than a copy. */
  private static final Pattern INSTRUCTION =
      Pattern.compile("(?m)^ +(?:%\\d+:\\w+ = (?!COPY)|B(?:EQ|NE|LT|GE))");

  @Override
  public List<Result> run(Bench bench) throws Exception {
    List<Chain> chains = LegalizeBenchmark.chains();
    Path module = bench.scratch("legalize").resolve("chains.ll");
    Files.writeString(
        module,
        IntStream.range(0, chains.size())
            .mapToObj(i -> chains.get(i).function("f" + i))
            .collect(joining()));
    LlcTimes llc = LlcTimes.of(module);
    double instructions =
        INSTRUCTION
            .matcher(LlcTimes.llc(module, "-stop-after=finalize-isel", "-"))
            .results()
            .count();

    Legalizer legalizer = Legalizer.of(Chain.lowering());
    double nodes =
        chains.stream()
            .flatMap(chain -> legalizer.legalize(chain.graph()).getLiveNodes().stream())
            .filter(node -> node.getOpcode() instanceof ISD && node.getNumOperands() > 0)
            .count();
    Map<String, Double> times =
        bench.jmh(LegalizeBenchmark.class, Map.of()).stream()
            .collect(toMap(result -> result.getPrimaryResult().getLabel(), Bench::score));
    int operations = LegalizeBenchmark.OPERATIONS;
    double legalizing = llc.legalizing() * 1e6 / operations;
    double combining = llc.combining() * 1e6 / operations;
    return List.of(
        Result.of(
                "Legalizing an i64 operation",
                "us",
                requireNonNull(times.get("legalize")),
                legalizing)
            .atMost(0.5),
        Result.of(
            "Combining it, before and after",
            "us",
            requireNonNull(times.get("combine")),
            combining),
        Result.of(
            "Both together", "us", requireNonNull(times.get("allStages")), legalizing + combining),
        Result.of(
            "Output for an i64 operation",
            "operations",
            nodes / operations,
            instructions / operations));
  }
}
