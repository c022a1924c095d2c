package dev.lowergen.cli;

import dev.lowergen.emit.Generation;
import dev.lowergen.emit.family.JavaPackages;
import dev.lowergen.output.Depfile;
import dev.lowergen.output.OutputFolder;
import dev.lowergen.output.ShellWords;
import dev.lowergen.output.TextFiles;
import dev.lowergen.pipeline.Pipeline;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

  @Option(
      names = "--depfile",
      paramLabel = "TARGET.d",
      description = "Also write a rule for Make: TARGET depends on the specs and their includes.")
  private @Nullable Path depfile;

  @Option(
      names = "--warnings-as-errors",
      description = "Fail on a warning, and write nothing if it is about a spec.")
  private boolean warningsAsErrors;

  @Override
  boolean run() {
    checkUsage();
    Generation run =
        Pipeline.generate(Map.of(packageName, specs), fieldValues(), cppInputs(), diagnostics);
    requireUseOfCppOptions();
    if (mustStop()) {
      return false;
    }
    OutputFolder folder = new OutputFolder(output, run, Optional.empty(), diagnostics);
    if (check) {
      folder.check(mendingCommand());
      return true;
    }
    Optional<Depfile> rule =
        Optional.ofNullable(depfile).map(file -> new Depfile(file, run.inputs()));
    rule.ifPresent(file -> file.check(diagnostics));
    if (mustStop()) {
      return false;
    }
    folder.update();
    if (mustStop()) {
      return false;
    }
    if (starter != null) {
      TextFiles.writeMissing(starter, run.starters(), diagnostics);
    }
    if (!diagnostics.hasErrors()) {
      rule.ifPresent(file -> file.write(diagnostics));
    }
    return true;
  }

  private void checkUsage() {
    Optional<String> objection = JavaPackages.objection(packageName);
    if (objection.isPresent()) {
      throw wrongUsage(objection.get());
    } else if (depfile != null && !Depfile.isName(depfile)) {
      throw wrongUsage("--depfile takes the rule's target with .d added, as in --depfile $@.d");
    }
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
