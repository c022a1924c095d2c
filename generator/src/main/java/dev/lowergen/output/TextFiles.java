package dev.lowergen.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.emit.GeneratedFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Writes single files whole or not at all, and says what would be lost by it. */
public final class TextFiles {
  /** How far into a file its mark can be. */
  private static final int HEAD_BYTES = 2000;

  private TextFiles() {}

  /** Replaces or creates a file, with its folders, and returns whether that worked. */
  public static boolean write(Path file, String text, Diagnostics diagnostics) {
    Batch batch = new Batch(diagnostics);
    batch.write(file, text);
    return batch.commit();
  }

  /** Writes those of the sources that are not there yet, and returns their paths. */
  public static List<Path> writeMissing(
      Path root, List<GeneratedFile> sources, Diagnostics diagnostics) {
    Batch batch = new Batch(diagnostics);
    List<Path> missing = new ArrayList<>();
    for (GeneratedFile source : sources) {
      Path file = root.resolve(source.path());
      if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
        batch.write(file, source.text());
        missing.add(file);
      }
    }
    return batch.commit() ? missing : List.of();
  }

  /** Whether an output is none of the run's inputs, by any path. If it is one, that is an error. */
  public static boolean isApartFrom(List<Path> inputs, Path output, Diagnostics diagnostics) {
    boolean isInput = Files.exists(output) && isAmong(inputs, output);
    if (isInput) {
      diagnostics.report(
          Code.NOT_GENERATED,
          Span.ofFile(output.toString()),
          "is an input of this run, and cannot be its output too");
    }
    return !isInput;
  }

  /** Whether a file has text, and its first lines are not those that lowergen would write. */
  public static boolean holdsOtherText(Path file, Predicate<String> isOurs) {
    try {
      return Files.isRegularFile(file) && Files.size(file) > 0 && !isOurs.test(head(file));
    } catch (IOException unreadable) {
      return true;
    }
  }

  /** The entries of a folder whose names end so, in order; none if there is no such folder. */
  static List<Path> list(Path folder, String ending) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(ending)).sorted().toList();
    }
  }

  static String head(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(HEAD_BYTES), UTF_8);
    }
  }

  static boolean isAmong(List<Path> files, Path file) {
    return files.stream().anyMatch(other -> isSameFile(other, file));
  }

  private static boolean isSameFile(Path a, Path b) {
    try {
      return Files.isSameFile(a, b);
    } catch (IOException oneIsMissing) {
      return false;
    }
  }

  /**
   * The file that a path leads to, or empty if nothing has that name.
   *
   * @throws IOException if something else is there, such as a device or a broken link
   */
  static Optional<Path> existing(Path path) throws IOException {
    try {
      Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
    } catch (NoSuchFileException free) {
      return Optional.empty();
    }
    if (!Files.isRegularFile(path)) {
      throw new IOException("it is neither a plain file nor a link to one");
    }
    return Optional.of(path.toRealPath());
  }
}
