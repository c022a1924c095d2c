package dev.lowergen.output;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.FileErrors;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.emit.JavaSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;

/** Writes files whole or not at all. */
public final class TextFiles {
  private TextFiles() {}

  /** Replaces or creates a file, with its folders, and returns whether that worked. */
  public static boolean write(Path file, String text, Diagnostics diagnostics) {
    Path draft = file.resolveSibling("." + java.util.UUID.randomUUID() + ".tmp");
    try {
      Path folder = file.getParent();
      if (folder != null && !Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      try {
        Files.writeString(draft, text);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
      return true;
    } catch (IOException e) {
      diagnostics.report(
          Code.UNWRITABLE, Span.ofFile(file.toString()), "cannot write: " + FileErrors.cause(e));
      return false;
    }
  }

  /** Writes those of the sources that are not there yet, and returns their paths. */
  public static List<Path> writeMissing(
      Path root, List<JavaSource> sources, Diagnostics diagnostics) {
    List<Path> written = new ArrayList<>();
    for (JavaSource source : sources) {
      Path file = root.resolve(source.path());
      if (!Files.exists(file, java.nio.file.LinkOption.NOFOLLOW_LINKS)
          && write(file, source.text(), diagnostics)) {
        written.add(file);
      }
    }
    return written;
  }
}
