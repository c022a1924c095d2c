package dev.lowergen.cli;

import dev.lowergen.check.Checker;
import dev.lowergen.diagnostic.Sarif;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.model.Spec;
import dev.lowergen.pipeline.Purpose;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Reports mistakes in the tables of every def.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class CheckCommand extends BaseCommand {
  private enum Format {
    text,
    sarif
  }

  @Parameters(
      paramLabel = "SPEC",
      arity = "1..*",
      description = "The specs, or the C++ files of a backend.")
  private List<Path> specs;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text, or sarif to print the messages as SARIF on standard output as well.")
  private Format format = Format.text;

  @Option(names = "--warnings-as-errors", description = "Fail on a warning.")
  private boolean warningsAsErrors;

  @Mixin private final MatchOption match = new MatchOption();

  @Override
  boolean run() {
    List<Path> files = withOneBackend();
    if (files.size() > 1 && !match.files().isEmpty()) {
      throw wrongUsage("--match takes one spec, or the C++ files of one backend");
    }
    // SARIF has standard output to itself.
    PrintWriter summary = format == Format.sarif ? err() : out();
    if (match.apply(files.get(0), this, summary)) {
      List<Spec> loaded = loader().loadAll(files, Purpose.CHECKING);
      Checker.run(loaded, diagnostics).forEach(summary::println);
      fieldValues().reportUnused();
      requireUseOfCppOptions();
    }
    if (format == Format.sarif) {
      out().print(Sarif.write(diagnostics.all()));
    }
    return !warningsAsErrors || diagnostics.all().isEmpty();
  }

  /** As for {@code import}, all the C++ files are read together. */
  private List<Path> withOneBackend() {
    List<Path> further =
        specs.stream().filter(file -> Source.isCpp(file.toString())).distinct().skip(1).toList();
    further.forEach(cppOptions::addCompanion);
    return specs.stream().filter(file -> !further.contains(file)).toList();
  }

  @Override
  boolean restsOnAssumptions() {
    return !diagnostics.all().isEmpty();
  }
}
