package dev.lowergen.samples.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.model.Target;
import dev.lowergen.pipeline.Loader;
import dev.lowergen.pipeline.Purpose;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.samples.amdgpu.Gfx900Tables;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Loading gfx900's generated class against running its rules in a constructor. */
final class StartupComparison implements Comparison {
  private static final int RUNS = 21;

  @Override
  public List<Result> run(Bench bench) throws Exception {
    String classPath =
        Stream.of(
                baseline(bench),
                Bench.home(Gfx900Tables.class),
                Bench.home(ISD.class),
                Bench.home(StartupProbe.class))
            .map(Path::toString)
            .collect(joining(File.pathSeparator));
    List<double[]> generated = new ArrayList<>();
    List<double[]> arrays = new ArrayList<>();
    for (int run = 0; run < RUNS; run++) {
      generated.add(probe(classPath, "generated", "time"));
      arrays.add(probe(classPath, "arrays", "time"));
    }
    double[] ours = probe(classPath, "generated", "memory");
    double[] theirs = probe(classPath, "arrays", "memory");
    if (ours[0] != theirs[0]) {
      throw new IllegalStateException("the constructor and the generated class disagree");
    }
    BiFunction<String, Integer, Result> time =
        (work, column) ->
            Result.of(
                work,
                "ms",
                Bench.median(generated, column) / 1e6,
                Bench.median(arrays, column) / 1e6);
    return List.of(
        time.apply("First 100 answers", 1).atMost(1),
        time.apply("First 100 answers, with the enums loaded already", 2),
        Result.of("Heap retained", "kB", ours[1] / 1e3, theirs[1] / 1e3).atMost(0.25),
        Result.of(
            "Heap and class metadata retained",
            "kB",
            (ours[1] + ours[2]) / 1e3,
            (theirs[1] + theirs[2]) / 1e3));
  }

  private static double[] probe(String classPath, String side, String quantity) throws Exception {
    // Unless it is told otherwise, a full collection may leave dead objects where they are.
    return Bench.numbers(
        Bench.jdk("java"),
        "-XX:MarkSweepDeadRatio=0",
        "-cp",
        classPath,
        StartupProbe.class.getName(),
        side,
        quantity,
        ordinals(Gfx900Tables.INSTANCE.getRelease().opcodes().stream()),
        ordinals(Gfx900Tables.INSTANCE.getRelease().types().stream().map(MVT.class::cast)));
  }

  private static String ordinals(Stream<? extends Enum<?>> constants) {
    return constants.map(constant -> Integer.toString(constant.ordinal())).collect(joining(","));
  }

  /** Builds the constructor, and puts it in a jar as the generated class is. */
  private static Path baseline(Bench bench) throws Exception {
    Target gfx900 =
        Loader.of(Map.of(), new Diagnostics())
            .load(bench.amdgpuSpec(), Purpose.TABLES)
            .orElseThrow()
            .targets()
            .stream()
            .filter(target -> target.name().equals("gfx900"))
            .findFirst()
            .orElseThrow();
    Path folder = bench.scratch("startup");
    Path source = folder.resolve(ConstructorSource.CLASS + ".java");
    Files.writeString(source, ConstructorSource.of(gfx900));
    Bench.run(Bench.jdk("javac"), "-proc:none", "-cp", Bench.classPath(), source);
    Path jar = folder.resolve("baseline.jar");
    Bench.run(
        Bench.jdk("jar"),
        "cf",
        jar,
        "-C",
        folder,
        ConstructorSource.CLASS + ".class",
        "-C",
        Bench.home(ArrayTables.class),
        ArrayTables.class.getName().replace('.', '/') + ".class");
    return jar;
  }
}
