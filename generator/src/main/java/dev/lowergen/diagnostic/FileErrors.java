package dev.lowergen.diagnostic;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;

/** Words for what the file system refused. */
public final class FileErrors {
  private FileErrors() {}

  /** Under an ASCII locale, such as {@code C}, Java can name no file that has an accent. */
  public static String cause(InvalidPathException error) {
    return error.getReason().contains("unmappable")
        ? "the locale cannot spell this path; set LC_ALL=C.UTF-8"
        : error.getReason();
  }

  /** The cause alone: the JDK's commonest exceptions carry only the path. */
  public static String cause(IOException error) {
    if (error instanceof NoSuchFileException) {
      return "no such file";
    } else if (error instanceof AccessDeniedException) {
      return "permission denied";
    } else if (error instanceof FileAlreadyExistsException exists) {
      return exists.getFile() + " is in the way";
    }
    String reason = error instanceof FileSystemException fs ? fs.getReason() : error.getMessage();
    return reason == null ? error.getClass().getSimpleName() : reason;
  }
}
