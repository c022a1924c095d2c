package dev.lowergen.output;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.FileErrors;
import dev.lowergen.diagnostic.Span;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;

/**
 * Writes and deletions that belong together. All text goes into drafts before any file is touched,
 * so a full disk changes nothing, and no file is ever seen half-written.
 */
final class Batch {
  private record Text(Path file, CharSequence text) {}

  private final List<Text> texts = new ArrayList<>();
  private final List<Path> deletions = new ArrayList<>();
  private final Diagnostics diagnostics;

  Batch(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  /**
   * Creates a file with its folders, or replaces it. A link to a file stays, and leads to the text.
   */
  void write(Path file, CharSequence text) {
    texts.add(new Text(file, text));
  }

  void delete(Path file) {
    deletions.add(file);
  }

  /** Carries it out, or reports the first thing that failed. */
  boolean commit() {
    return uninterrupted(diagnostics, this::change);
  }

  /** Does work that Ctrl-C and SIGTERM wait for; or reports that one has come already. */
  static boolean uninterrupted(Diagnostics diagnostics, BooleanSupplier work) {
    CompletableFuture<Boolean> done = new CompletableFuture<>();
    Thread wait = new Thread(done::join);
    if (!whileRunning(() -> Runtime.getRuntime().addShutdownHook(wait))) {
      diagnostics.report(Code.UNWRITABLE, Span.ofFile("lowergen"), "interrupted before writing");
      return false;
    }
    try {
      return work.getAsBoolean();
    } finally {
      done.complete(true);
      whileRunning(() -> Runtime.getRuntime().removeShutdownHook(wait));
    }
  }

  private static boolean whileRunning(Runnable changeHooks) {
    try {
      changeHooks.run();
      return true;
    } catch (IllegalStateException shuttingDown) {
      return false;
    }
  }

  private boolean change() {
    Path current = Path.of("");
    String verb = "write";
    try (Drafts drafts = new Drafts()) {
      Map<Path, Path> destinations = new LinkedHashMap<>();
      for (Text text : texts) {
        current = text.file();
        Optional<Path> old = TextFiles.existing(current);
        Path destination = old.orElse(current);
        Path draft = drafts.writeBeside(destination, text.text().toString());
        if (old.isPresent()) {
          copyPermissions(destination, draft);
        }
        destinations.put(draft, destination);
      }
      // First, since where case is ignored an old name may be a new one too.
      verb = "delete";
      for (Path file : deletions) {
        current = file;
        Files.deleteIfExists(file);
      }
      verb = "write";
      for (Map.Entry<Path, Path> move : destinations.entrySet()) {
        current = move.getValue();
        Files.move(move.getKey(), current, StandardCopyOption.ATOMIC_MOVE);
      }
      return true;
    } catch (IOException e) {
      diagnostics.report(
          Code.UNWRITABLE,
          Span.ofFile(current.toString()),
          "cannot " + verb + ": " + FileErrors.cause(e));
      return false;
    }
  }

  private static void copyPermissions(Path from, Path to) throws IOException {
    if (Files.getFileAttributeView(from, PosixFileAttributeView.class) != null) {
      Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(from);
      // A file system with one mode for all its files may refuse even that mode.
      if (!permissions.equals(Files.getPosixFilePermissions(to))) {
        Files.setPosixFilePermissions(to, permissions);
      }
    }
  }
}
