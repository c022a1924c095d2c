package dev.lowergen.maven;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.output.Owner;
import dev.lowergen.output.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/**
 * Which execution of a module generated which file: a line for each file, with the execution, a tab
 * and the path. Paths are relative to the module, so a copy of it never deletes the original's.
 */
final class Ledger {
  /** How Maven's name ends for a goal that was given on the command line. */
  private static final String COMMAND_LINE = "@default-cli";

  private final Path module;
  private final Path file;
  private final String execution;
  private final Diagnostics diagnostics;
  private final Map<Path, String> owners = new TreeMap<>();

  private Ledger(Path module, Path file, String execution, Diagnostics diagnostics) {
    this.module = module.normalize();
    this.file = file;
    this.execution = execution;
    this.diagnostics = diagnostics;
  }

  /** The module's ledger, as one execution sees it. */
  static Ledger read(Path module, Path buildDirectory, String execution, Diagnostics diagnostics) {
    Path file = buildDirectory.resolve("lowergen/generated-files.tsv");
    Ledger ledger = new Ledger(module, file, execution, diagnostics);
    try {
      for (String line : Files.exists(file) ? Files.readAllLines(file) : List.<String>of()) {
        String[] fields = line.split("\t", 2);
        if (fields.length == 2) {
          ledger.owners.put(module.resolve(fields[1]).normalize(), fields[0]);
        }
      }
    } catch (IOException | InvalidPathException e) {
      diagnostics.report(
          Code.UNREADABLE,
          Span.ofFile(file.toString()),
          "cannot read this record of generated files; delete it, or run mvn clean");
    }
    return ledger;
  }

  Owner owner() {
    Set<Path> own = new HashSet<>();
    Set<Path> others = new HashSet<>();
    owners.forEach((path, owner) -> (owner.equals(execution) ? own : others).add(path));
    return new Owner(own, others);
  }

  /**
   * Enters the files that this execution has just generated. A file passes to whoever generated it
   * last, so a spec may move between executions; but a run from the command line may be the only
   * one ever, and must not keep the POM's execution from cleaning up.
   */
  void record(List<Path> generated) {
    Map<Path, String> before = Map.copyOf(owners);
    for (Path path : generated) {
      owners.merge(path, execution, (old, now) -> now.endsWith(COMMAND_LINE) ? old : now);
    }
    owners.keySet().removeIf(path -> !Files.exists(path));
    if (!owners.equals(before)) {
      StringBuilder text = new StringBuilder();
      owners.forEach(
          (path, owner) -> text.append(owner).append('\t').append(relative(path)).append('\n'));
      TextFiles.write(file, text.toString(), diagnostics);
    }
  }

  /** There is no relative path to another drive. */
  private Path relative(Path path) {
    return Objects.equals(path.getRoot(), module.getRoot()) ? module.relativize(path) : path;
  }
}
