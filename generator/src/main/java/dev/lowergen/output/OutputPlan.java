package dev.lowergen.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.FileErrors;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.emit.Banner;
import dev.lowergen.emit.JavaSource;
import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * How a source folder differs from what was generated in memory. It can mend that, or report it.
 */
public final class OutputPlan {
  private static final int MOST_DIFF_LINES = 60;

  /** A file to write; {@code before} is empty if it is missing. */
  private record Change(Path file, Optional<String> before, String after) {}

  private final Path root;
  private final Diagnostics diagnostics;
  private final List<Change> changes = new ArrayList<>();
  private final List<Path> orphans = new ArrayList<>();

  /** Generated files whose spec is nowhere to be seen, by the name of that spec. */
  private final Map<Path, String> leftOvers = new TreeMap<>();

  private OutputPlan(Path root, Diagnostics diagnostics) {
    this.root = root;
    this.diagnostics = diagnostics;
  }

  /** Compares the folder with the sources, and looks for orphans in their packages. */
  public static OutputPlan of(
      Path root, List<JavaSource> sources, Owner owner, Diagnostics diagnostics) {
    OutputPlan plan = new OutputPlan(root, diagnostics);
    Set<Path> wanted = new HashSet<>();
    for (JavaSource source : sources) {
      wanted.add(root.resolve(source.path()));
      plan.compare(root.resolve(source.path()), source.text());
    }
    Set<Path> others = new TreeSet<>(owner.own());
    wanted.stream()
        .map(file -> requireNonNull(file.getParent()))
        .distinct()
        .forEach(folder -> others.addAll(plan.javaFilesIn(folder)));
    others.removeAll(wanted);
    others.forEach(file -> plan.classify(file, owner));
    return plan;
  }

  private void compare(Path file, String text) {
    Optional<String> before = read(file);
    if (before.isPresent() && Banner.specOf(before.get()).isEmpty()) {
      report(
          Code.NOT_GENERATED,
          file,
          "lowergen did not generate this file, and will not overwrite it; move it, or rename the def or class");
    } else if (!before.equals(Optional.of(text))) {
      changes.add(new Change(file, before, text));
    }
  }

  private void classify(Path file, Owner owner) {
    read(file)
        .flatMap(Banner::specOf)
        .ifPresent(
            spec -> {
              if (owner.owns(file, spec)) {
                orphans.add(file);
              } else if (!owner.knowsOwnerOf(file, spec)) {
                leftOvers.put(file, spec);
              }
            });
  }

  /** Warns of left-overs. They may be another run's, so it is for the user to delete them. */
  public void warn() {
    leftOvers.forEach((file, spec) -> report(Code.LEFT_OVER, file, leftOver(spec)));
  }

  /** Deletes orphans and writes what differs, unless there was an error; returns those files. */
  public List<Path> apply() {
    List<Path> touched = new ArrayList<>();
    for (Path orphan : diagnostics.hasErrors() ? List.<Path>of() : orphans) {
      try {
        Files.deleteIfExists(orphan);
        touched.add(orphan);
        deleteEmptyFoldersAbove(orphan);
      } catch (IOException e) {
        report(Code.UNWRITABLE, orphan, "cannot delete: " + FileErrors.cause(e));
      }
    }
    for (Change change : changes) {
      if (!diagnostics.hasErrors() && TextFiles.write(change.file(), change.after(), diagnostics)) {
        touched.add(change.file());
      }
    }
    return touched;
  }

  /** A package that has lost its last class goes too; the root, and a link, stay. */
  private void deleteEmptyFoldersAbove(Path file) throws IOException {
    Path folder = file.getParent();
    if (folder != null
        && folder.startsWith(root)
        && !folder.equals(root)
        && Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
      try {
        Files.delete(folder);
      } catch (DirectoryNotEmptyException inUse) {
        return;
      }
      deleteEmptyFoldersAbove(folder);
    }
  }

  /** Reports each difference as an error that names the command that mends it. */
  public void check(String command) {
    String mend = "; to mend it, run: " + command;
    for (Change change : changes) {
      Span file = Span.ofFile(change.file().toString());
      diagnostics.report(
          change
              .before()
              .map(
                  before ->
                      new Diagnostic(Code.DRIFT, file, "is stale" + mend)
                          .withNote(
                              file, "regenerating changes this:\n" + diff(before, change.after())))
              .orElse(new Diagnostic(Code.DRIFT, file, "is missing" + mend)));
    }
    orphans.forEach(
        file ->
            report(Code.DRIFT, file, "is an orphan, which its spec no longer generates" + mend));
    leftOvers.forEach(
        (file, spec) -> report(Code.DRIFT, file, "is an orphan: it " + leftOver(spec)));
  }

  private static String leftOver(String spec) {
    return "was generated from "
        + spec
        + ", which is neither among nor beside the specs; delete it if that spec is gone";
  }

  private static String diff(String before, String after) {
    List<String> old = before.lines().toList();
    List<String> lines =
        UnifiedDiffUtils.generateUnifiedDiff(
            "on disk", "generated", old, DiffUtils.diff(old, after.lines().toList()), 2);
    if (lines.isEmpty()) {
      return "only the line ends";
    }
    int cut = lines.size() - MOST_DIFF_LINES;
    return lines.stream().limit(MOST_DIFF_LINES).collect(joining("\n"))
        + (cut > 0 ? "\n... and " + cut + " more lines" : "");
  }

  /** Git may have checked the file out with Windows line ends, and that is no drift. */
  private Optional<String> read(Path file) {
    try {
      return Files.exists(file)
          ? Optional.of(new String(Files.readAllBytes(file), UTF_8).replace("\r\n", "\n"))
          : Optional.empty();
    } catch (IOException e) {
      report(Code.UNREADABLE, file, "cannot read: " + FileErrors.cause(e));
      return Optional.empty();
    }
  }

  private List<Path> javaFilesIn(Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> file.toString().endsWith(".java") && Files.isRegularFile(file))
          .toList();
    } catch (IOException e) {
      report(Code.UNREADABLE, folder, "cannot list: " + FileErrors.cause(e));
      return List.of();
    }
  }

  private void report(Code code, Path file, String message) {
    diagnostics.report(code, Span.ofFile(file.toString()), message);
  }
}
