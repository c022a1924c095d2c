package dev.lowergen.diagnostic;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Words for what the file system refused. */
public final class FileErrors {
  private FileErrors() {}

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
