package dev.lowergen.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.FileErrors;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.emit.Banner;
import dev.lowergen.emit.GeneratedFile;
import dev.lowergen.emit.Generation;
import dev.lowergen.output.Manifest.Owner;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** How a source root differs from what a run generated. It can mend that, or report it. */
final class OutputPlan {
  private final Path root;
  private final Ownership ownership;
  private final Manifest manifest;
  private final List<Diagnostic> obstacles = new ArrayList<>();
  private final List<Change> changes = new ArrayList<>();
  private final List<Path> orphans = new ArrayList<>();

  /** Files that are as they should be, but for their line in the manifest. */
  private final List<Path> unlisted = new ArrayList<>();

  /** Files with a banner that no run is known to want, and what to say of each. */
  private final Map<Path, String> leftOvers = new TreeMap<>();

  OutputPlan(Path root, Generation run, Optional<Execution> execution) throws IOException {
    this.root = root;
    this.ownership = new Ownership(root, run, execution);
    // Another run may be writing. It saves the manifest before its files, so by listing the files
    // first we see none that the manifest lacks.
    Set<String> others = filesInSight(run, execution.isPresent());
    this.manifest = Manifest.read(root);
    for (String file : manifest.files()) {
      if (!new File(root.toAbsolutePath().toFile(), file).exists()) {
        manifest.remove(file);
      }
    }
    for (GeneratedFile source : run.sources()) {
      others.remove(source.path());
      try {
        compare(source);
      } catch (IOException e) {
        // Its neighbours would fail for the same reason.
        refuse(
            Code.UNWRITABLE, root.resolve(source.path()), "cannot write: " + FileErrors.cause(e));
        return;
      }
    }
    for (String file : others) {
      classify(file);
    }
  }

  /**
   * The files that could be orphans: those in the run's packages. For a Maven execution it is all
   * Java under the root, since its packages may have changed.
   */
  private Set<String> filesInSight(Generation run, boolean inAllPackages) throws IOException {
    Set<String> files = new TreeSet<>();
    for (String name : run.packages().keySet()) {
      boolean isCpp = name.equals(Generation.CPP);
      String folder = isCpp ? "" : name.replace('.', '/') + "/";
      TextFiles.list(root.resolve(folder), isCpp ? ".inc" : ".java")
          .forEach(f -> files.add(folder + f.getFileName()));
    }
    if (inAllPackages && Files.isDirectory(root)) {
      // The root may be a link; links below it are not followed.
      Path top = root.toRealPath();
      try (Stream<Path> all = Files.walk(top)) {
        all.map(file -> top.relativize(file).toString().replace(File.separatorChar, '/'))
            .filter(file -> file.endsWith(".java"))
            .forEach(files::add);
      } catch (UncheckedIOException e) {
        throw e.getCause();
      }
    }
    return files;
  }

  private void compare(GeneratedFile source) throws IOException {
    Path file = root.resolve(source.path());
    Optional<Owner> owner = manifest.ownerOf(source.path());
    Owner next = ownership.ownerOf(source, owner);
    manifest.put(source.path(), next);
    if (TextFiles.existing(file).isEmpty()) {
      changes.add(new Change(file, Optional.empty(), source));
      return;
    }
    Optional<Banner> banner = Banner.read(TextFiles.head(file));
    if (banner.isEmpty() || banner.get().isOfAnotherClassThan(file)) {
      refuse(
          Code.NOT_GENERATED,
          file,
          "lowergen did not generate this file, and will not overwrite it; move it, or rename the def or class");
    } else if (!owner
        .map(old -> ownership.mayReplace(old, next))
        .orElseGet(() -> ownership.mayReplace(banner.get()))) {
      refuse(
          Code.NOT_GENERATED,
          file,
          "was generated from "
              + owner.map(ownership::describe).orElse(banner.get().spec())
              + "; use another package, give specs that share a class to one run, or delete this file if that spec no longer generates it");
    } else {
      // Git may have checked the file out with Windows line ends, and that is no drift.
      String before = new String(Files.readAllBytes(file), UTF_8).replace("\r\n", "\n");
      if (!before.equals(source.text())) {
        changes.add(new Change(file, Optional.of(before), source));
      } else if (owner.isEmpty()) {
        unlisted.add(file);
      }
    }
  }

  /** For a file that the run does not generate. */
  private void classify(String path) throws IOException {
    Optional<Banner> banner = bannerOf(path);
    if (banner.isEmpty()) {
      return;
    }
    Path file = root.resolve(path);
    // A line that the banner contradicts is out of date, as after a merge.
    Optional<Owner> owner =
        manifest.ownerOf(path).filter(listed -> listed.specName().equals(banner.get().spec()));
    if (banner.get().isOfAnotherClassThan(file)) {
      leftOvers.put(file, "is a copy of a generated file; delete it, or its banner to keep it");
      return;
    }
    String from =
        "was generated from " + owner.map(ownership::describe).orElse(banner.get().spec());
    if (owner.isEmpty()) {
      leftOvers.put(
          file,
          from + ", but is not in the manifest; generate it again, or delete it if it is stale");
      return;
    }
    switch (ownership.fateOf(path, owner.get())) {
      case DELETE -> {
        orphans.add(file);
        manifest.remove(path);
      }
      case KEEP -> {}
      case REPORT ->
          leftOvers.put(file, from + ", which is not there; delete it if that spec is gone");
      case REFUSE ->
          refuse(
              Code.DRIFT,
              file,
              from
                  + ", which is no longer among the specs; correct sourceDirectory, includes or excludes, or delete this file");
    }
  }

  boolean isEmpty() {
    return Stream.of(obstacles, changes, orphans, leftOvers.keySet()).allMatch(c -> c.isEmpty())
        && manifest.isSaved();
  }

  /** Deletes orphans and writes what differs, unless there is an obstacle; returns those files. */
  List<Path> apply(Diagnostics diagnostics) throws IOException {
    obstacles.forEach(diagnostics::report);
    // They may be another run's, so it is for the user to delete them.
    leftOvers.forEach((file, text) -> diagnostics.report(about(file, Code.LEFT_OVER, text)));
    if (!obstacles.isEmpty()) {
      return List.of();
    }
    // In this order, a run that is killed leaves no file that is not in the manifest.
    Batch batch = new Batch(diagnostics);
    orphans.forEach(batch::delete);
    List<Path> pages = manifest.saveIn(batch);
    changes.forEach(change -> batch.write(change.file(), change.after().text()));
    if (!batch.commit()) {
      return List.of();
    }
    Stream.concat(orphans.stream(), pages.stream()).forEach(this::deleteEmptyFoldersAbove);
    return Stream.concat(orphans.stream(), changes.stream().map(Change::file)).toList();
  }

  void check(String command, Diagnostics diagnostics) {
    String advice = "; to mend it, run: " + command;
    List<Diagnostic> errors = new ArrayList<>(obstacles);
    changes.forEach(change -> errors.add(change.asDrift(advice)));
    for (Path file : unlisted) {
      errors.add(about(file, Code.DRIFT, "is not in the manifest, .lowergen" + advice));
    }
    for (Path file : orphans) {
      errors.add(
          about(file, Code.DRIFT, "is an orphan, which its spec no longer generates" + advice));
    }
    leftOvers.forEach(
        (file, text) -> errors.add(about(file, Code.DRIFT, "is an orphan: it " + text)));
    errors.forEach(diagnostics::report);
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
   * Empty for a link, since lowergen makes none, and for a file that cannot be named or read. Such
   * files are left alone.
   */
  private Optional<Banner> bannerOf(String path) {
    try {
      Path file = root.resolve(path);
      return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
          ? Banner.read(TextFiles.head(file))
          : Optional.empty();
    } catch (IOException | InvalidPathException e) {
      return Optional.empty();
    }
  }

  private void refuse(Code code, Path file, String message) {
    obstacles.add(about(file, code, message));
  }

  private static Diagnostic about(Path file, Code code, String message) {
    return new Diagnostic(code, Span.ofFile(file.toString()), message);
  }
}
