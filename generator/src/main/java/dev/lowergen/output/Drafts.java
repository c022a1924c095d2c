package dev.lowergen.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Hidden files that hold text until it is whole. Each bears the number of its process, so that one
 * which a killed run left can be told from one that a concurrent run is writing.
 */
final class Drafts implements AutoCloseable {
  private static final Pattern NAME = Pattern.compile("\\.lowergen-(\\d{1,18})-\\p{XDigit}+\\.tmp");

  private final Set<Path> folders = new HashSet<>();
  private final List<Path> made = new ArrayList<>();

  /** A draft in the file's folder, from where it can be renamed in one step. */
  Path writeBeside(Path file, String text) throws IOException {
    Path folder = requireNonNull(file.toAbsolutePath().getParent());
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    } else if (folders.add(folder)) {
      deleteAbandoned(folder);
    }
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path draft =
        folder.resolve(".lowergen-" + ProcessHandle.current().pid() + "-" + unique + ".tmp");
    made.add(draft);
    return Files.write(draft, text.getBytes(UTF_8), StandardOpenOption.CREATE_NEW);
  }

  /** Deletes the drafts that were not renamed. */
  @Override
  public void close() throws IOException {
    for (Path draft : made) {
      Files.deleteIfExists(draft);
    }
  }

  /** One that cannot be deleted is in nobody's way. */
  private static void deleteAbandoned(Path folder) {
    for (File file : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
      Matcher name = NAME.matcher(file.getName());
      if (name.matches() && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
        file.delete();
      }
    }
  }
}
