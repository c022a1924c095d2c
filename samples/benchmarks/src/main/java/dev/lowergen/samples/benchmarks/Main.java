package dev.lowergen.samples.benchmarks;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Runs the comparisons, and prints their results as Markdown. */
public final class Main {
  private Main() {}

  /**
   * Takes the repository's root, {@code all} or some names with commas between them, and the shared
   * folder or {@code none}.
   */
  public static void main(String[] arguments) throws Exception {
    Map<String, Comparison> all = new LinkedHashMap<>();
    all.put("lookup", new LookupComparison());
    all.put("features", new FeaturesComparison());
    all.put("startup", new StartupComparison());
    all.put("legalize", new LegalizeComparison());
    all.put("programs", new ProgramsComparison());
    all.put("generate", new GenerateComparison());
    all.put("scaling", new ScalingComparison());
    List<String> chosen =
        arguments[1].equals("all")
            ? List.copyOf(all.keySet())
            : List.of(arguments[1].split(",", -1));
    if (!all.keySet().containsAll(chosen)) {
      System.err.println("-Donly takes some of " + String.join(",", all.keySet()));
      System.exit(2);
    }

    Bench bench =
        new Bench(
            Path.of(arguments[0]).normalize(),
            Optional.of(arguments[2]).filter(name -> !name.equals("none")).map(Path::of));
    System.out.printf(
        "%nJava %s, %s %s, %d processors%n%n%s%n",
        Runtime.version(),
        System.getProperty("os.name"),
        System.getProperty("os.arch"),
        Runtime.getRuntime().availableProcessors(),
        Result.HEADER);
    for (String name : chosen) {
      requireNonNull(all.get(name)).run(bench).forEach(System.out::println);
    }
  }
}
