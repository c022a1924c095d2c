package dev.lowergen.samples.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** What the comparisons share: the repository's files, and ways to run things. */
record Bench(Path root, Optional<Path> shared) {
  Path amdgpuSpec() {
    return root.resolve("samples/amdgpu/src/main/lowergen/amdgpu.ltd");
  }

  /** A new folder, under the one that {@code mvn clean} removes. */
  Path scratch(String name) throws IOException {
    return Files.createTempDirectory(root.resolve("samples/benchmarks/target"), name);
  }

  /** Runs the benchmarks of a class with some parameters, and keeps JMH's own report in a file. */
  Collection<RunResult> jmh(Class<?> benchmarks, Map<String, List<?>> parameters)
      throws IOException, RunnerException {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(Pattern.quote(benchmarks.getName()))
            .addProfiler(GCProfiler.class)
            .shouldFailOnError(true)
            .output(scratch(benchmarks.getSimpleName()).resolve("jmh.txt").toString());
    parameters.forEach(
        (name, values) ->
            options.param(name, values.stream().map(Object::toString).toArray(String[]::new)));
    return new Runner(options.build()).run();
  }

  /** The median of all samples, which a busy moment does not move. */
  static double score(RunResult result) {
    return result.getPrimaryResult().getStatistics().getPercentile(50);
  }

  static String classPath() {
    return System.getProperty("java.class.path");
  }

  /** The jar or folder that a class comes from. */
  static Path home(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  /** A program of the JDK that is running. */
  static Path jdk(String program) {
    return Path.of(System.getProperty("java.home"), "bin", program);
  }

  /** Runs a program, which must succeed, and returns all that it printed. */
  static String run(Object... command) throws IOException, InterruptedException {
    List<String> words = Stream.of(command).map(Object::toString).toList();
    Process process = new ProcessBuilder(words).redirectErrorStream(true).start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(words.get(0) + " failed:\n" + printed);
    }
    return printed;
  }

  /** Runs a program that ends by printing a line of numbers. */
  static double[] numbers(Object... command) throws IOException, InterruptedException {
    String last = run(command).lines().reduce("", (earlier, later) -> later);
    return Stream.of(last.split(" ", -1)).mapToDouble(Double::parseDouble).toArray();
  }

  static double median(List<double[]> runs, int column) {
    return runs.stream().mapToDouble(run -> run[column]).sorted().toArray()[runs.size() / 2];
  }

  /** The bytes of all objects that can still be reached. */
  static long liveHeap() {
    ManagementFactory.getMemoryMXBean().gc();
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .map(MemoryPoolMXBean::getCollectionUsage)
        .filter(Objects::nonNull)
        .mapToLong(MemoryUsage::getUsed)
        .sum();
  }
}
