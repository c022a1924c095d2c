package dev.lowergen.output;

import dev.lowergen.emit.Banner;
import dev.lowergen.emit.GeneratedFile;
import dev.lowergen.emit.Generation;
import dev.lowergen.output.Manifest.Owner;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Decides what one run may do to generated files, given what the manifest says of them. */
final class Ownership {
  /** What becomes of a file that the run does not generate. */
  enum Fate {
    /** It is the run's own, and an orphan. */
    DELETE,
    /** It is another run's. */
    KEEP,
    /** Its spec is gone or has moved, and no run will delete it, so the user is warned. */
    REPORT,
    /** The execution has stopped reading its spec, as it would if a pattern were mistyped. */
    REFUSE
  }

  /** Has no links in it, so that a path from here is the same wherever the run was started. */
  private final Path root;

  private final Generation run;
  private final Optional<Execution> execution;
  private final List<Path> specs;

  Ownership(Path root, Generation run, Optional<Execution> execution) throws IOException {
    this.root = withoutLinks(root);
    this.run = run;
    this.execution = execution;
    this.specs = run.packages().values().stream().flatMap(List::stream).toList();
  }

  /** Who owns a file once the run has generated it. */
  Owner ownerOf(GeneratedFile source, Optional<Owner> before) throws IOException {
    Path given = Path.of(source.spec().name()).toAbsolutePath();
    Path spec = withoutLinks(Objects.requireNonNull(given.getParent())).resolve(fileName(given));
    // There is no relative path to another drive.
    Path way = Objects.equals(spec.getRoot(), root.getRoot()) ? root.relativize(spec) : spec;
    String own = execution.map(Execution::name).orElse("");
    String earlier = before.map(Owner::execution).orElse("");
    boolean takesOver = earlier.isEmpty() || execution.filter(Execution::isRegular).isPresent();
    return new Owner(way.toString().replace(File.separatorChar, '/'), takesOver ? own : earlier);
  }

  /** Whether the run may overwrite a file: it may not if another spec still generates it. */
  boolean mayReplace(Owner old, Owner next) {
    return old.spec().equals(next.spec())
        || isAmong(specs, old)
        // An included spec's defs are this run's too; but bare rules are named by their own file.
        || (isAmong(run.inputs(), old) && !old.specName().equals(next.specName()))
        || isGone(old)
        || isOwnScratch(old);
  }

  /** Likewise for a file that is not in the manifest, where only the spec's name is known. */
  boolean mayReplace(Banner banner) {
    return run.inputs().stream().anyMatch(input -> fileName(input).equals(banner.spec()));
  }

  Fate fateOf(String file, Owner owner) throws IOException {
    String packageName = file.substring(0, Math.max(0, file.lastIndexOf('/'))).replace('/', '.');
    if (isAmong(run.packages().getOrDefault(packageName, List.of()), owner)) {
      return Fate.DELETE;
    } else if (isOwn(owner)) {
      boolean isOrphan = isGone(owner) || isAmong(run.inputs(), owner) || isOwnScratch(owner);
      return isOrphan ? Fate.DELETE : Fate.REFUSE;
    } else if (!isGone(owner)) {
      return Fate.KEEP;
    } else if (execution.isEmpty()) {
      return Fate.REPORT;
    }
    Path ownSpecs = withoutLinks(execution.get().sourceDirectory());
    if (specOf(owner).filter(spec -> spec.startsWith(ownSpecs)).isPresent()) {
      return Fate.DELETE;
    }
    // Another execution cleans up after itself.
    return owner.execution().isEmpty() ? Fate.REPORT : Fate.KEEP;
  }

  /** The spec, as a message shows it. */
  String describe(Owner owner) {
    Path here = Path.of("").toAbsolutePath();
    return specOf(owner)
        .map(spec -> spec.startsWith(here) ? here.relativize(spec) : spec)
        .map(Path::toString)
        .orElse(owner.spec());
  }

  private boolean isOwn(Owner owner) {
    return execution.filter(own -> own.name().equals(owner.execution())).isPresent();
  }

  private boolean isOwnScratch(Owner owner) {
    return isOwn(owner) && execution.orElseThrow().isScratch();
  }

  private boolean isAmong(List<Path> files, Owner owner) {
    return specOf(owner).filter(spec -> TextFiles.isAmong(files, spec)).isPresent();
  }

  /** A spec that cannot be looked for, or is a broken link, is taken to be there. */
  private boolean isGone(Owner owner) {
    return specOf(owner)
        .filter(spec -> Files.notExists(spec, LinkOption.NOFOLLOW_LINKS))
        .isPresent();
  }

  private Optional<Path> specOf(Owner owner) {
    try {
      return Optional.of(root.resolve(owner.spec()).normalize());
    } catch (InvalidPathException notInThisLocale) {
      return Optional.empty();
    }
  }

  private static String fileName(Path file) {
    return String.valueOf(file.getFileName());
  }

  /** Unlike {@code toRealPath}, this takes a folder that is yet to be made. */
  private static Path withoutLinks(Path folder) throws IOException {
    return folder.toAbsolutePath().toFile().getCanonicalFile().toPath();
  }
}
