package dev.lowergen.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.FileErrors;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.emit.Banner;
import dev.lowergen.emit.Generation;
import dev.lowergen.emit.JavaSource;
import java.io.IOException;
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
  private final Path root;
  private final Generation run;
  private final Owner owner;
  private final Diagnostics diagnostics;
  private final List<Change> changes = new ArrayList<>();
  private final List<Path> orphans = new ArrayList<>();

  /** Files with a banner that no run is known to want, and what to say of each. */
  private final Map<Path, String> leftOvers = new TreeMap<>();

  private OutputPlan(Path root, Generation run, Owner owner, Diagnostics diagnostics) {
    this.root = root;
    this.run = run;
    this.owner = owner;
    this.diagnostics = diagnostics;
  }

  /** Compares the folder with the sources, and looks for orphans in their packages. */
  public static OutputPlan of(Path root, Generation run, Owner owner, Diagnostics diagnostics) {
    OutputPlan plan = new OutputPlan(root, run, owner, diagnostics);
    plan.survey();
    return plan;
  }

  private void survey() {
    Set<Path> wanted = new HashSet<>();
    Set<Path> folders = new HashSet<>();
    Set<Path> others = new TreeSet<>(owner.own());
    for (JavaSource source : run.sources()) {
      Path file = root.resolve(source.path());
      Path folder = requireNonNull(file.getParent());
      wanted.add(file);
      try {
        compare(file, source);
        if (folders.add(folder)) {
          others.addAll(javaFilesIn(folder));
        }
      } catch (IOException e) {
        // Its neighbours would fail for the same reason.
        report(Code.UNWRITABLE, file, "cannot write: " + FileErrors.cause(e));
        return;
      }
    }
    others.removeAll(wanted);
    others.forEach(this::classify);
  }

  private void compare(Path file, JavaSource source) throws IOException {
    if (TextFiles.existing(file).isEmpty()) {
      changes.add(new Change(file, Optional.empty(), source));
      return;
    }
    Optional<Banner> banner = Banner.read(TextFiles.head(file));
    if (banner.isEmpty() || banner.get().isOfAnotherClassThan(file)) {
      report(
          Code.NOT_GENERATED,
          file,
          "lowergen did not generate this file, and will not overwrite it; move it, or rename the def or class");
      return;
    }
    // Git may have checked the file out with Windows line ends, and that is no drift.
    String before = new String(Files.readAllBytes(file), UTF_8).replace("\r\n", "\n");
    Optional<Path> rival = owner.rival(file, banner.get(), run);
    if (rival.isPresent()) {
      report(
          Code.NOT_GENERATED,
          file,
          "was generated from "
              + rival.get()
              + "; give both specs to one run, or delete this file if that spec no longer generates it");
    } else if (!before.equals(source.text())) {
      changes.add(new Change(file, Optional.of(before), source));
    }
  }

  private void classify(Path file) {
    Optional<Banner> found = bannerOf(file);
    if (found.isEmpty()) {
      return;
    }
    Banner banner = found.get();
    Owner.Claim claim = owner.claim(file, banner, run);
    if (banner.isOfAnotherClassThan(file)) {
      leftOvers.put(file, "is a copy of a generated file; delete it, or its banner to keep it");
    } else if (claim == Owner.Claim.THIS_RUN) {
      orphans.add(file);
    } else if (claim == Owner.Claim.UNKNOWN) {
      leftOvers.put(
          file,
          "was generated from "
              + banner.spec()
              + ", which is neither among nor beside the specs; delete it if that spec is gone");
    }
  }

  /** Warns of left-overs. They may be another run's, so it is for the user to delete them. */
  public void warn() {
    leftOvers.forEach((file, text) -> report(Code.LEFT_OVER, file, text));
  }

  /** Deletes orphans and writes what differs, unless there was an error; returns those files. */
  public List<Path> apply() {
    Batch batch = new Batch(diagnostics);
    orphans.forEach(batch::delete);
    for (Change change : changes) {
      Path spec = Path.of(change.after().spec().name());
      batch.write(change.file(), change.after().text(), draft -> Provenance.record(draft, spec));
    }
    if (diagnostics.hasErrors() || !batch.commit()) {
      return List.of();
    }
    orphans.forEach(this::deleteEmptyFoldersAbove);
    return Stream.concat(orphans.stream(), changes.stream().map(Change::file)).toList();
  }

  /** Reports each difference as an error that names the command that mends it. */
  public void check(String command) {
    String advice = "; to mend it, run: " + command;
    changes.forEach(change -> diagnostics.report(change.asDrift(advice)));
    orphans.forEach(
        file ->
            report(Code.DRIFT, file, "is an orphan, which its spec no longer generates" + advice));
    leftOvers.forEach((file, text) -> report(Code.DRIFT, file, "is an orphan: it " + text));
  }

  /** A package that has lost its last class goes too; the root, and a link, stay. */
  private void deleteEmptyFoldersAbove(Path file) {
    Path folder = file.getParent();
    if (folder != null
        && folder.startsWith(root)
        && !folder.equals(root)
        && Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)
        && folder.toFile().delete()) {
      deleteEmptyFoldersAbove(folder);
    }
  }

  /**
   * Lowergen makes no links, and what it cannot read, or another run has deleted, is not its own.
   */
  private static Optional<Banner> bannerOf(Path file) {
    try {
      return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
          ? Banner.read(TextFiles.head(file))
          : Optional.empty();
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private static List<Path> javaFilesIn(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(".java")).toList();
    }
  }

  private void report(Code code, Path file, String message) {
    diagnostics.report(code, Span.ofFile(file.toString()), message);
  }
}
