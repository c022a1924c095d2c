package dev.lowergen;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.dump.DumpWriter;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import dev.lowergen.model.table.Tables;
import dev.lowergen.pipeline.Loader;
import dev.lowergen.pipeline.Purpose;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.dag.Outcome;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** What tests of several stages share. */
public final class Fixtures {
  public static final Path RESOURCES = Path.of("src/test/resources");

  private Fixtures() {}

  /** A path under the folder that the opt-in tests read. */
  public static Path shared(String path) {
    return Path.of(System.getProperty("lowergen.shared")).resolve(path);
  }

  public static List<Path> filesIn(Path folder, String ending) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      List<Path> found = files.filter(file -> file.toString().endsWith(ending)).sorted().toList();
      assertThat(found).as("files in %s", folder).isNotEmpty();
      return found;
    }
  }

  public static Source read(Path file) {
    return clean(diagnostics -> Source.read(file, diagnostics));
  }

  public static Spec load(Source source) {
    return clean(diagnostics -> loadOpen(source, diagnostics));
  }

  /** Evaluates the defs of a spec; empty if it has a mistake. */
  public static Optional<Spec> load(Source source, Diagnostics diagnostics) {
    return Loader.of(Map.of(), diagnostics).load(source, Purpose.TABLES);
  }

  /** Likewise, and then once more with the features left open. */
  public static Optional<Spec> loadOpen(Source source, Diagnostics diagnostics) {
    return Loader.of(Map.of(), diagnostics).load(source, Purpose.ALL_COMBINATIONS);
  }

  /** The first def of a spec, with some features turned on as {@code -D} does. */
  public static Target withFeatures(String spec, Set<String> on) {
    Map<String, String> values = new HashMap<>();
    on.forEach(feature -> values.put(feature, "true"));
    return clean(
            diagnostics ->
                Loader.of(values, diagnostics).load(Source.of("test.ltd", spec), Purpose.TABLES))
        .targets()
        .get(0);
  }

  /** The tables of a spec with one target. */
  public static Tables tables(String spec) {
    return tables(Source.of("test.ltd", spec));
  }

  /** Likewise, for a spec that names files beside it. */
  public static Tables tables(Source spec) {
    List<Target> targets = load(spec).targets();
    assertThat(targets).hasSize(1);
    return targets.get(0).tables();
  }

  /** Runs a stage that must have nothing to report. */
  public static <T> T clean(Function<Diagnostics, Optional<T>> stage) {
    Diagnostics diagnostics = new Diagnostics();
    Optional<T> result = stage.apply(diagnostics);
    assertThat(diagnostics.toString()).isEmpty();
    return result.orElseThrow();
  }

  /** Compares two dumps, but of their hooks only the two that every reference has. */
  public static void assertSameCells(String dump, String reference) {
    Set<String> actual = cells(dump);
    Set<String> expected = cells(reference);
    assertThat(expected).isNotEmpty();
    assertThat(actual.stream().filter(line -> !expected.contains(line)))
        .as("not in the reference")
        .isEmpty();
    assertThat(expected.stream().filter(line -> !actual.contains(line)))
        .as("only in the reference")
        .isEmpty();
  }

  private static Set<String> cells(String dump) {
    return dump.lines()
        .filter(
            line ->
                !line.startsWith("#")
                    || line.matches("# hook (softPromoteHalfType|getPreferredVectorAction) .*"))
        .collect(toSet());
  }

  /** Compares line by line, hooks included, since a dump has one right order. */
  public static void assertDumps(Tables tables, String reference) {
    List<String> expected = reference.lines().filter(line -> !line.startsWith("# LLVM")).toList();
    List<String> actual =
        DumpWriter.write(tables).lines().filter(line -> !line.startsWith("# LLVM")).toList();
    for (int i = 0; i < Math.min(expected.size(), actual.size()); i++) {
      assertThat(actual.get(i)).isEqualTo(expected.get(i));
    }
    assertThat(actual.size()).isEqualTo(expected.size());
  }

  /** Tables with one function as every handler and combine. */
  public static TargetLowering lowering(
      TargetLoweringBase tables, BiFunction<SDNode, SelectionDAG, Outcome> handler) {
    return new TargetLowering() {
      @Override
      public TargetLoweringBase tables() {
        return tables;
      }

      @Override
      public Outcome lowerOperation(SDNode node, SelectionDAG dag) {
        return handler.apply(node, dag);
      }

      @Override
      public Outcome performDAGCombine(SDNode node, SelectionDAG dag) {
        return handler.apply(node, dag);
      }
    };
  }
}
