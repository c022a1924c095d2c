package dev.lowergen.cli;

import dev.lowergen.Lowergen;
import dev.lowergen.emit.JavaEmitter;
import dev.lowergen.output.OutputPlan;
import dev.lowergen.output.Owner;
import dev.lowergen.output.ShellWords;
import dev.lowergen.output.TextFiles;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "generate", description = "Writes look-up classes and lowering stubs.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class GenerateCommand extends BaseCommand {
  @Parameters(paramLabel = "SPEC", arity = "1..*", description = "The specs.")
  private List<Path> specs;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      required = true,
      description = "The source root to write under.")
  private Path output;

  @Option(
      names = "--package",
      paramLabel = "P",
      required = true,
      description = "The package of the classes.")
  private String packageName;

  @Option(
      names = "--check",
      description = "Write nothing, and fail on a stale, missing or orphaned file.")
  private boolean check;

  @Option(
      names = "--starter",
      paramLabel = "DIR",
      description =
          "Also write a subclass of the stubs under this source root, unless it is there.")
  private @Nullable Path starter;

  @Option(names = "--warnings-as-errors", description = "Fail, and write nothing, on a warning.")
  private boolean warningsAsErrors;

  @Override
  boolean run() {
    if (!JavaEmitter.isPackageName(packageName)) {
      throw wrongUsage("'" + packageName + "' is not a Java package name");
    }
    JavaEmitter java = Lowergen.generate(specs, packageName, fieldValues(), diagnostics);
    fieldValues().reportUnused();
    if (mustStop()) {
      return false;
    }
    OutputPlan plan = OutputPlan.of(output, java.generated(), Owner.of(specs), diagnostics);
    if (check) {
      plan.check(mendingCommand());
      return true;
    }
    plan.warn();
    if (mustStop()) {
      return false;
    }
    plan.apply();
    if (starter != null && !diagnostics.hasErrors()) {
      TextFiles.writeMissing(starter, java.starters(), diagnostics);
    }
    return true;
  }

  private boolean mustStop() {
    return diagnostics.hasErrors() || (warningsAsErrors && !diagnostics.all().isEmpty());
  }

  private String mendingCommand() {
    String jar = System.getProperty("java.class.path", "");
    boolean runAsJar = jar.endsWith(".jar") && !jar.contains(File.pathSeparator);
    return ShellWords.join(
        Stream.concat(
                runAsJar ? Stream.of("java", "-jar", jar) : Stream.of("lowergen"),
                arguments().stream().filter(argument -> !argument.equals("--check")))
            .toList());
  }
}
