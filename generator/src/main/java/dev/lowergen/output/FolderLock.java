package dev.lowergen.output;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** Lets one run at a time change a folder, and leaves no file behind. */
final class FolderLock {
  interface Work {
    void run() throws IOException;
  }

  private FolderLock() {}

  /** A file lock belongs to a whole process, so threads take turns at the monitor. */
  static synchronized void holding(Path folder, Work work) throws IOException {
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    Path file = folder.resolve(".lowergen-lock.tmp");
    // A run that waited may get the lock on a file that is deleted by then. Such a file is told by
    // the byte that its last holder wrote after deleting it.
    while (file.toFile().length() == 0) {
      try (FileChannel channel = FileChannel.open(file, CREATE, WRITE, NOFOLLOW_LINKS)) {
        channel.lock();
        if (channel.size() == 0) {
          try {
            work.run();
            return;
          } finally {
            Files.deleteIfExists(file);
            channel.write(ByteBuffer.allocate(1));
          }
        }
      }
    }
    throw new IOException(file.getFileName() + " is in the way");
  }
}
