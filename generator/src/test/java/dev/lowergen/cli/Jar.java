package dev.lowergen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;

/** Stands in for the standalone jar, which is built after the tests, in a process of its own. */
final class Jar {
  private static final Path JAVA_BIN = Path.of(System.getProperty("java.home"), "bin");

  private Jar() {}

  /** Writes a {@code lowergen.jar} whose manifest leads to the classes under test. */
  static void putIn(Path folder) throws IOException {
    Manifest manifest = new Manifest();
    Attributes main = manifest.getMainAttributes();
    main.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    main.put(Attributes.Name.MAIN_CLASS, Main.class.getName());
    main.put(
        Attributes.Name.CLASS_PATH,
        Pattern.compile(File.pathSeparator)
            .splitAsStream(System.getProperty("java.class.path"))
            .map(entry -> Path.of(entry).toUri().toString())
            .collect(joining(" ")));
    new JarOutputStream(Files.newOutputStream(folder.resolve("lowergen.jar")), manifest).close();
  }

  /**
   * Runs a program in the folder, with this JDK first on its path. Both streams are in {@code out}.
   */
  static Run run(Path folder, String... command) throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder
        .environment()
        .merge("PATH", JAVA_BIN.toString(), (old, bin) -> bin + File.pathSeparator + old);
    Process process = builder.redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Run(process.waitFor(), output, "");
  }
}
