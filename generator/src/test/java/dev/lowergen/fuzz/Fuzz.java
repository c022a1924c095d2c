package dev.lowergen.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs Jazzer on one {@link FuzzTarget}. docs/testing.md gives the command. */
public final class Fuzz {
  static final int MAX_BYTES = 8192;

  /** For one input. Instrumented code takes several times as long to reach the limit on steps. */
  private static final int TIMEOUT_SECONDS = 60;

  /** Static, as Jazzer's entry points are. */
  private static FuzzTarget target;

  private Fuzz() {}

  /** Takes a target's name and a number of seconds. */
  public static void main(String[] args)
      throws IOException, InterruptedException, ReflectiveOperationException {
    String name = args[0];
    List<String> seeds = named(name).seeds();
    Path folder = Path.of("target", "fuzz", name);
    Path corpus = Files.createDirectories(folder.resolve("corpus"));
    for (int i = 0; i < seeds.size(); i++) {
      Files.writeString(corpus.resolve("seed" + i), seeds.get(i));
    }
    // Jazzer instruments only the classes that load after it, so it gets a JVM of its own.
    Process jazzer =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:-OmitStackTraceInFastThrow",
                "-classpath",
                System.getProperty("java.class.path"),
                "com.code_intelligence.jazzer.Jazzer",
                "--target_class=" + Fuzz.class.getName(),
                "--target_args=" + name,
                "--instrumentation_includes=dev.lowergen.**",
                "--reproducer_path=" + folder,
                "-artifact_prefix=" + folder + "/",
                "-max_total_time=" + args[1],
                "-timeout=" + TIMEOUT_SECONDS,
                "-max_len=" + MAX_BYTES,
                corpus.toString())
            .inheritIO()
            .start();
    System.exit(jazzer.waitFor());
  }

  public static void fuzzerInitialize(String[] args) throws ReflectiveOperationException {
    target = named(args[0]);
  }

  public static void fuzzerTestOneInput(byte[] input) {
    Diagnostics diagnostics = new Diagnostics();
    target.run(new String(input, UTF_8), diagnostics);
    for (Diagnostic message : diagnostics.all()) {
      String printed = message.toString();
      if (message.isError() && !message.span().hasLine() && !target.isAboutWholeFile(message)) {
        throw new AssertionError("an error without a line: " + printed);
      }
    }
  }

  private static FuzzTarget named(String name) throws ReflectiveOperationException {
    return Class.forName(Fuzz.class.getPackageName() + "." + name + "Target")
        .asSubclass(FuzzTarget.class)
        .getDeclaredConstructor()
        .newInstance();
  }
}
