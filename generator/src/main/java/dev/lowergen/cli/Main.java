package dev.lowergen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lowergen.eval.release.BuiltInBases;
import dev.lowergen.output.QuickCompiler;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The entry point of the standalone jar. */
@Command(
    name = "lowergen",
    description = "Generates Java lowering tables from specs in a TableGen-like language.",
    mixinStandardHelpOptions = true,
    scope = CommandLine.ScopeType.INHERIT,
    versionProvider = Main.Version.class,
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {"0:Fine.", "1:Errors in the input, or a difference found.", "2:Wrong usage."})
public final class Main {
  private static final List<Class<?>> COMMANDS =
      List.of(
          GenerateCommand.class,
          CheckCommand.class,
          DumpCommand.class,
          ExplainCommand.class,
          DiffCommand.class,
          ReportCommand.class,
          ImportCommand.class,
          LegalizeCommand.class,
          RunCommand.class,
          VerifyCommand.class,
          ProveCommand.class,
          LspCommand.class);

  private Main() {}

  public static void main(String[] arguments) {
    PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, UTF_8);
    PrintWriter err = new PrintWriter(System.err, false, UTF_8);
    // Picocli writes the numbers in its messages as the default locale has them.
    Locale.setDefault(Locale.ROOT);
    String command = arguments.length == 0 ? "" : arguments[0];
    CompletableFuture<Void> tuning = CompletableFuture.completedFuture(null);
    if (isBrief(command, arguments)) {
      // Another core does this, and then runs the prelude, while this one parses the command line.
      tuning = CompletableFuture.runAsync(QuickCompiler::useAlone);
      var unused = tuning.thenRunAsync(() -> BuiltInBases.of(BuiltInBases.USUAL));
    }
    int status = run(out, err, arguments);
    // It has a temporary file to delete.
    tuning.exceptionally(onlySlower -> null).join();
    System.exit(status);
  }

  /** Whether a command ends too soon to gain from the optimizing compiler. */
  private static boolean isBrief(String command, String... arguments) {
    return switch (command) {
      case "generate", "check", "dump", "explain", "diff", "report" -> true;
      case "verify" -> Stream.of(arguments).noneMatch(word -> word.startsWith("--inputs"));
      default -> false;
    };
  }

  /** Runs a command line, and returns its exit status. */
  static int run(PrintWriter out, PrintWriter err, String... arguments) {
    if (isGarbled(arguments)) {
      fail(
          err,
          "the locale's character set cannot spell an argument or the working directory; set LC_ALL=C.UTF-8");
      err.flush();
      return CommandLine.ExitCode.USAGE;
    }
    int status;
    try {
      status =
          commandLine(arguments)
              .setOut(out)
              .setErr(err)
              .setExpandAtFiles(false)
              .setCaseInsensitiveEnumValuesAllowed(true)
              .setExecutionExceptionHandler(
                  (fault, command, parsed) ->
                      fail(err, "internal error, please report it: " + fault))
              .execute(arguments);
    } catch (OutOfMemoryError e) {
      status = fail(err, "out of memory; give Java more with -Xmx");
    }
    if (out.checkError()) {
      status = fail(err, "cannot write to standard output");
    }
    err.flush();
    return status;
  }

  /** Java decodes both by the locale, and would go on to read and write under the wrong names. */
  private static boolean isGarbled(String... arguments) {
    return Stream.concat(Stream.of(arguments), Stream.of(System.getProperty("user.dir")))
        .anyMatch(word -> word.contains("\uFFFD"));
  }

  /** Picocli is slow to inspect a command, so it gets just the one that is named, if one is. */
  private static CommandLine commandLine(String... arguments) {
    String first = arguments.length == 0 ? "" : arguments[0];
    List<Class<?>> named =
        COMMANDS.stream()
            .filter(command -> command.getAnnotation(Command.class).name().equals(first))
            .toList();
    CommandLine line = new CommandLine(new Main());
    (named.isEmpty() ? COMMANDS : named).forEach(line::addSubcommand);
    return line;
  }

  private static int fail(PrintWriter err, String message) {
    err.println("lowergen: error: " + message);
    return 1;
  }

  /** Reads the version from the jar's manifest. */
  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"lowergen " + Objects.requireNonNullElse(version, "(unpackaged)")};
    }
  }
}
