package dev.lowergen.cli;

import dev.lowergen.emit.Generation;
import dev.lowergen.emit.cpp.backend.BackendNames;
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

@Command(
    name = "generate",
    description = "Writes look-up classes and lowering stubs, or C++ for a backend of LLVM.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class GenerateCommand extends BaseCommand {
  private static final String JAVA = "java";
  private static final String CPP = "c++";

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
      description = "The package of the classes. Java needs it.")
  private @Nullable String packageName;

  @Option(names = "--language", paramLabel = "L", description = "java, the default, or c++.")
  private String language = JAVA;

  @Option(
      names = "--class",
      paramLabel = "NAME",
      description = "For C++: the backend's subclass of TargetLowering.")
  private @Nullable String loweringClass;

  @Option(
      names = "--namespace",
      paramLabel = "NAME",
      description = "For C++: the namespace of the register classes.")
  private @Nullable String namespace;

  @Option(
      names = "--subtarget",
      paramLabel = "PREFIX",
      description = "For C++: what stands before a feature's method, if not 'Subtarget.'.")
  private @Nullable String subtarget;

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
        packageName == null
            ? Pipeline.generateCpp(specs, backendNames(), loader())
            : Pipeline.generate(Map.of(packageName, specs), loader());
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
    Optional<String> objection =
        switch (language) {
          case JAVA -> objectionForJava();
          case CPP -> objectionForCpp();
          default -> Optional.of("--language takes java or c++, and not '" + language + "'");
        };
    if (objection.isPresent()) {
      throw wrongUsage(objection.get());
    } else if (depfile != null && !Depfile.isName(depfile)) {
      throw wrongUsage("--depfile takes the rule's target with .d added, as in --depfile $@.d");
    }
  }

  private Optional<String> objectionForJava() {
    if (!backendNames().equals(BackendNames.USUAL)) {
      return Optional.of("--class, --namespace and --subtarget are for --language c++");
    }
    return packageName == null
        ? Optional.of("Missing required option: '--package=P'")
        : JavaPackages.objection(packageName);
  }

  private Optional<String> objectionForCpp() {
    return packageName != null || starter != null
        ? Optional.of("--package and --starter are for Java; C++ has --class and --namespace")
        : backendNames().objection();
  }

  private BackendNames backendNames() {
    return new BackendNames(
        Optional.ofNullable(loweringClass),
        Optional.ofNullable(namespace),
        Optional.ofNullable(subtarget));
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
