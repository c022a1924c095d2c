package dev.lowergen.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The folder of a project under src/it, for the scripts that change it and check it. */
public record InvokedBuild(File root) {
  private interface Reading<T> {
    T of(Path file) throws IOException;
  }

  public File file(String path) {
    return new File(root, path);
  }

  public String text(String path) throws IOException {
    return Files.readString(file(path).toPath());
  }

  public void write(String path, String text) throws IOException {
    Files.createDirectories(file(path).toPath().getParent());
    Files.writeString(file(path).toPath(), text);
  }

  public void replace(String path, String old, String replacement) throws IOException {
    assertThat(text(path)).contains(old);
    write(path, text(path).replace(old, replacement));
  }

  /** What the latest run of Maven printed. */
  public String log() throws IOException {
    String all = new String(Files.readAllBytes(file("build.log").toPath()), UTF_8);
    return all.substring(all.lastIndexOf("Scanning for projects")).replace("\r\n", "\n");
  }

  /** The text of each file under a folder, by its path there. */
  public Map<String, String> texts(String folder) throws IOException {
    return readAll(folder, Files::readString);
  }

  /** When each file under a folder was last written, by its path there. */
  public Map<String, FileTime> times(String folder) throws IOException {
    return readAll(folder, Files::getLastModifiedTime);
  }

  /** The defs that have a look-up class under a folder, as source or compiled: {@code it/Cpu}. */
  public List<String> tables(String folder) throws IOException {
    return times(folder).keySet().stream()
        .filter(path -> path.matches(".*Tables\\.(java|class)"))
        .map(path -> path.substring(0, path.lastIndexOf("Tables.")))
        .toList();
  }

  public void runJar(String jar, String... arguments) throws IOException, InterruptedException {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    List<String> command = new ArrayList<>(List.of(java.toString(), "-jar", jar));
    command.addAll(List.of(arguments));
    Process process = new ProcessBuilder(command).directory(root).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
  }

  private <T> Map<String, T> readAll(String folder, Reading<T> reading) throws IOException {
    Path top = file(folder).toPath();
    Map<String, T> found = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(top)) {
      for (Path path : paths.filter(Files::isRegularFile).toList()) {
        found.put(
            top.relativize(path).toString().replace(File.separatorChar, '/'), reading.of(path));
      }
    }
    return found;
  }
}
