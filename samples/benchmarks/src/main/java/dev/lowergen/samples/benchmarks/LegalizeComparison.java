package dev.lowergen.samples.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.legalize.Legalizer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.openjdk.jmh.results.RunResult;

/** The legalizer against the times that llc reports for the same stage. */
final class LegalizeComparison implements Comparison {
  private static final int RUNS = 3;

  /** What gives a value or branches in machine IR, other than a copy. */
  private static final Pattern INSTRUCTION =
      Pattern.compile("(?m)^ +(?:%\\d+:\\w+ = (?!COPY)|B(?:EQ|NE|LT|GE))");

  @Override
  public List<Result> run(Bench bench) throws Exception {
    Path folder = bench.scratch("legalize");
    List<Result> results = new ArrayList<>();
    double logarithms = 0;
    for (RunResult run : bench.jmh(LegalizeBenchmark.class, Map.of())) {
      Workload workload = Workload.valueOf(run.getParams().getParam("workload"));
      double baseline =
          LlcTimes.of(write(workload, folder), RUNS).legalizing() * 1e6 / Workload.LINKS;
      results.add(
          Result.of("Legalizing " + workload.title, "us", Bench.score(run), baseline).atMost(0.5));
      logarithms += Math.log(Bench.score(run) / baseline);
    }
    results.add(
        Result.of(
                "The geometric mean of those",
                "%",
                100 * Math.exp(logarithms / results.size()),
                100)
            .atMost(0.25));
    results.add(output(Workload.EXPANDED, folder));
    return results;
  }

  private static Path write(Workload workload, Path folder) throws IOException {
    List<Chain> chains = workload.chains();
    return Files.writeString(
        folder.resolve(workload + ".ll"),
        IntStream.range(0, chains.size())
            .mapToObj(i -> chains.get(i).function("f" + i))
            .collect(joining()));
  }

  private static Result output(Workload workload, Path folder)
      throws IOException, InterruptedException {
    double instructions =
        INSTRUCTION
            .matcher(LlcTimes.llc(write(workload, folder), "-stop-after=finalize-isel", "-o", "-"))
            .results()
            .count();
    Legalizer legalizer = Legalizer.of(Chain.lowering());
    double nodes =
        workload.chains().stream()
            .flatMap(chain -> legalizer.legalize(chain.graph()).getLiveNodes().stream())
            .filter(node -> node.getOpcode() instanceof ISD && node.getNumOperands() > 0)
            .count();
    return Result.of(
        "Output for " + workload.title,
        "operations",
        nodes / Workload.LINKS,
        instructions / Workload.LINKS);
  }
}
