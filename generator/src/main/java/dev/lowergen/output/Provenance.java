package dev.lowergen.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Where the spec of a generated file lay. Its banner has only the spec's name, which specs in two
 * folders may share, and its bytes must not depend on a path; so this is an extended attribute. A
 * fresh clone has none, nor has every file system, and then the banner alone decides.
 */
final class Provenance {
  private static final String ATTRIBUTE = "user:lowergen.spec";

  private Provenance() {}

  /** The path is relative, so that it holds in a copy of the project too. */
  static void record(Path file, Path spec) {
    try {
      Path way = folderOf(file).relativize(spec.toRealPath());
      Files.setAttribute(file, ATTRIBUTE, way.toString().getBytes(UTF_8));
    } catch (IOException | UnsupportedOperationException | IllegalArgumentException unsupported) {
      // The file is as good without it.
    }
  }

  static Optional<Path> specOf(Path file) {
    try {
      String way = new String((byte[]) Files.getAttribute(file, ATTRIBUTE), UTF_8);
      return Optional.of(folderOf(file).resolve(way).normalize());
    } catch (IOException | UnsupportedOperationException | IllegalArgumentException absent) {
      return Optional.empty();
    }
  }

  private static Path folderOf(Path file) throws IOException {
    return requireNonNull(file.toRealPath().getParent());
  }
}
