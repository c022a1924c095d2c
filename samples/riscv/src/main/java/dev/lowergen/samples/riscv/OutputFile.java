package dev.lowergen.samples.riscv;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** Writes the assembly to a file, and says why if that fails. */
final class OutputFile {
  private OutputFile() {}

  /** A file appears whole or not at all. A device or a link is written as it is. */
  static void write(byte[] assembly, Path output, Path input) throws IOException {
    if (Files.exists(output) && Files.isSameFile(output, input)) {
      throw new IOException("it is the input");
    } else if (Files.isSymbolicLink(output)
        || (Files.exists(output) && !Files.isRegularFile(output))) {
      Files.write(output, assembly);
      return;
    }
    Path partial = output.resolveSibling("." + UUID.randomUUID() + ".tmp");
    try {
      Files.write(partial, assembly);
      Files.move(partial, output, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  static String reason(Exception failure) {
    if (failure instanceof NoSuchFileException) {
      return "its folder does not exist";
    } else if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    return String.valueOf(
        failure instanceof FileSystemException system ? system.getReason() : failure.getMessage());
  }
}
