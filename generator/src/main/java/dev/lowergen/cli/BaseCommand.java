package dev.lowergen.cli;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.diagnostic.Spelling;
import dev.lowergen.eval.FieldValues;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import dev.lowergen.pipeline.CppInputs;
import dev.lowergen.pipeline.Loader;
import dev.lowergen.pipeline.Purpose;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** What all commands share: messages go to standard error, and an error makes the status 1. */
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
abstract class BaseCommand implements Callable<Integer> {
  final Diagnostics diagnostics = new Diagnostics();

  @CommandLine.Spec private CommandLine.Model.CommandSpec command;

  @Option(
      names = "-D",
      paramLabel = "FIELD=VALUE",
      description = "Give a field a value. '*' is every bit field that has none.")
  final Map<String, String> definitions = new LinkedHashMap<>();

  @CommandLine.Mixin final CppOptions cppOptions = new CppOptions();

  private @Nullable FieldValues fieldValues;
  private @Nullable CppInputs cppInputs;

  /** Does the work, and returns false to fail even though no error was reported. */
  abstract boolean run();

  @Override
  public final Integer call() {
    boolean passed = run();
    if (fieldValues != null) {
      fieldValues.reportUnused();
    }
    err().print(diagnostics);
    if (cppInputs != null && !cppInputs.assumed().isEmpty() && restsOnAssumptions()) {
      err().println("lowergen: note: the import assumed " + String.join(", ", cppInputs.assumed()));
    }
    return passed && !diagnostics.hasErrors() ? 0 : 1;
  }

  /** Whether the command has shown anything that a wrong assumption could have changed. */
  boolean restsOnAssumptions() {
    return !diagnostics.hasErrors();
  }

  /** The C++ among the specs that the command loads. */
  final CppInputs cppInputs() {
    if (cppInputs == null) {
      cppInputs = cppOptions.inputs(definitions, diagnostics);
    }
    return cppInputs;
  }

  /** What {@code -D} gave, for every spec that the command loads. */
  final FieldValues fieldValues() {
    if (fieldValues == null) {
      fieldValues = FieldValues.of(definitions, diagnostics);
    }
    return fieldValues;
  }

  final PrintWriter out() {
    return command.commandLine().getOut();
  }

  final PrintWriter err() {
    return command.commandLine().getErr();
  }

  /** The whole command line, as it was typed. */
  final List<String> arguments() {
    return command.root().commandLine().getParseResult().originalArgs();
  }

  final ParameterException wrongUsage(String message) {
    return new ParameterException(command.commandLine(), message);
  }

  /** Loads a spec and picks one of its targets, which needs no name if it is the only one. */
  final Optional<Target> loadTarget(Path file, @Nullable String name) {
    return load(file, name, Purpose.TABLES).flatMap(spec -> pick(spec, name));
  }

  final Loader loader() {
    return new Loader(fieldValues(), cppInputs(), diagnostics);
  }

  /** Loads a spec: all of it, or what the def of some name needs. */
  final Optional<Spec> load(Path file, @Nullable String def, Purpose purpose) {
    Optional<Spec> spec = loader().loadDef(file, Optional.ofNullable(def), purpose);
    requireUseOfCppOptions();
    return spec;
  }

  /** An option that had no effect would leave the user with other tables than they think. */
  final void requireUseOfCppOptions() {
    if (cppOptions.areGiven() && !cppInputs().isUsed() && !diagnostics.hasErrors()) {
      throw wrongUsage("-I, --llvm, --data-layout and --with are for C++, and no input is C++");
    }
  }

  final Optional<Target> pick(Spec spec, @Nullable String name) {
    String file = spec.source().name();
    List<String> names = spec.targets().stream().map(Target::name).toList();
    if (names.isEmpty()) {
      diagnostics.report(
          Code.BAD_INPUT, Span.ofFile(file), "has no def and no rule, and so no tables");
      return Optional.empty();
    }
    if (name == null && names.size() > 1) {
      throw wrongUsage(
          file + " has several defs; choose with --target among " + String.join(", ", names));
    }
    if (name != null && !names.contains(name)) {
      throw wrongUsage(
          file
              + " has no def '"
              + name
              + "', only "
              + String.join(", ", names)
              + Spelling.suggestion(name, names));
    }
    return Optional.of(spec.targets().get(name == null ? 0 : names.indexOf(name)));
  }
}
