package dev.lowergen.output;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.management.JMException;
import javax.management.ObjectName;

/**
 * Turns off HotSpot's optimizing compiler, for a process that runs much code for a few seconds.
 * That compiler, and the profiling for it, would take half of the processor time. A jar cannot give
 * its JVM an option, so this gives the running one a directive, which has to be in a file.
 */
public final class QuickCompiler {
  private static final String DIRECTIVE = "[{match: \"*.*\", c2: {Exclude: true}}]";

  private QuickCompiler() {}

  /** Does nothing on a JVM that takes no such directive. */
  public static void useAlone() {
    try {
      Path file = Files.createTempFile("lowergen", ".json");
      try {
        Files.writeString(file, DIRECTIVE);
        ManagementFactory.getPlatformMBeanServer()
            .invoke(
                new ObjectName("com.sun.management:type=DiagnosticCommand"),
                "compilerDirectivesAdd",
                new Object[] {new String[] {file.toString()}},
                new String[] {String[].class.getName()});
      } finally {
        Files.delete(file);
      }
    } catch (IOException | JMException | RuntimeException | LinkageError onlySlower) {
      // The command gives the same results either way.
    }
  }
}
