package dev.lowergen.samples.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The folder in which a reader follows a page, and the reader's shell. */
record Workspace(Path folder) {
  /** The commands that the pages take for granted. This build's Java and Maven run them. */
  private static final String COMMANDS =
      """
      java() { "$JAVA_HOME/bin/java" $QUICK_START "$@"; }
      javac() { "$JAVA_HOME/bin/javac" $(printf ' -J%s' $QUICK_START) "$@"; }
      lowergen() { java -jar "$ROOT/generator/target/lowergen.jar" "$@"; }
      mvn() {
        MAVEN_OPTS="$QUICK_START $MAVEN_NEEDS" "$MAVEN/bin/mvn" -B -gs "$TARGET/settings.xml" \\
          -Dmaven.repo.local="$TARGET/it-repository" "$@"
      }
      """;

  /** From Java 24 on, the JVM warns about libraries inside Maven, and no page shows that. */
  private static final String MAVEN_NEEDS =
      Runtime.version().feature() >= 24
          ? "--sun-misc-unsafe-memory-access=allow --enable-native-access=ALL-UNNAMED"
          : "";

  private static final Path TARGET = Path.of("target").toAbsolutePath();

  /** What a command did. The output has both streams, as a terminal shows them. */
  record Result(int status, String output) {}

  /** Lets Maven take what this build has fetched already, as it does for the plugin's tests. */
  static void writeMavenSettings() throws IOException {
    String outer = Path.of(System.getProperty("outerRepository")).toUri().toString();
    String settings = Files.readString(Page.ROOT.resolve("maven-plugin/src/it/settings.xml"));
    Files.writeString(
        TARGET.resolve("settings.xml"), settings.replace("@localRepositoryUrl@", outer));
  }

  void copyFrom(Path other) throws IOException {
    for (Path file : filesIn(other)) {
      write(other.relativize(file).toString(), Files.readString(file));
    }
  }

  void write(String path, String text) throws IOException {
    Files.createDirectories(folder.resolve(path).getParent());
    Files.writeString(folder.resolve(path), text);
  }

  /** Reads the one file whose path ends so. */
  String read(String ending) throws IOException {
    List<Path> found = filesIn(folder).stream().filter(file -> file.endsWith(ending)).toList();
    assertThat(found).as("files named %s", ending).hasSize(1);
    return Files.readString(found.get(0));
  }

  Result run(String command) throws IOException, InterruptedException {
    if (!command.contains("mvn")) {
      return runInShell(command);
    }
    // All pages share one local repository, which two runs of Maven must not fill at once.
    synchronized (Workspace.class) {
      return runInShell(command);
    }
  }

  private Result runInShell(String command) throws IOException, InterruptedException {
    ProcessBuilder shell = new ProcessBuilder("sh", "-c", COMMANDS + command);
    // A JVM announces these options, and no page shows that.
    shell.environment().keySet().removeIf(name -> name.matches(".*JAVA_(TOOL_)?OPTIONS"));
    shell
        .environment()
        .putAll(
            Map.of(
                "JAVA_HOME",
                System.getProperty("java.home"),
                "CLASSPATH",
                System.getProperty("java.class.path"),
                "MAVEN",
                System.getProperty("maven.home"),
                "MAVEN_NEEDS",
                MAVEN_NEEDS,
                "QUICK_START",
                "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Duser.language=en",
                "ROOT",
                Page.ROOT.toString(),
                "TARGET",
                TARGET.toString()));
    Process process = shell.directory(folder.toFile()).redirectErrorStream(true).start();
    process.getOutputStream().close();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    // Debian's Maven resets the colours even in batch mode.
    return new Result(process.waitFor(), output.replace("\u001b[0m", ""));
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths.filter(Files::isRegularFile).toList();
    }
  }
}
