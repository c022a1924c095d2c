package dev.lowergen.cli;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.importer.ImportOptions;
import dev.lowergen.importer.Importer;
import dev.lowergen.importer.spec.Imported;
import dev.lowergen.output.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "import",
    description = "Turns C++ sources, code-search listings or a table dump into a spec.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ImportCommand extends BaseCommand {
  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "C++ files, listings, or one dump (gzipped if it ends in .gz).")
  private List<Path> files;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT.ltd",
      required = true,
      description = "The spec to write.")
  private Path output;

  @Option(names = "--force", description = "Overwrite the spec if it exists.")
  private boolean force;

  @Mixin private final MatchOption match = new MatchOption();

  @Override
  boolean run() {
    if (!match.files().isEmpty() && !Source.isCpp(files.get(0).toString())) {
      throw wrongUsage("--match is for C++, and needs the .cpp file first");
    }
    files.stream().skip(1).forEach(cppOptions::addCompanion);
    if (!match.apply(files.get(0), this, out())) {
      return false;
    }
    int errorsBefore = diagnostics.errorsReported();
    List<Source> sources = cppOptions.read(files.subList(0, 1), diagnostics);
    ImportOptions options = cppOptions.forSpecAt(output, definitions, diagnostics);
    if (diagnostics.errorsReported() == errorsBefore) {
      Importer.run(sources, options, diagnostics).ifPresent(this::write);
    }
    return true;
  }

  /** {@link #write} names the assumptions, so no note is needed. */
  @Override
  boolean restsOnAssumptions() {
    return false;
  }

  private void write(Imported imported) {
    List<Path> inputs =
        Stream.of(files, cppOptions.files(), match.files(), imported.found())
            .flatMap(List::stream)
            .toList();
    if (!TextFiles.isApartFrom(inputs, output, diagnostics)) {
      return;
    }
    boolean isCurrent = holds(imported.spec());
    if (!isCurrent && !force && TextFiles.holdsOtherText(output, start -> false)) {
      diagnostics.report(
          Code.NOT_GENERATED,
          Span.ofFile(output.toString()),
          "exists already; add --force to overwrite it");
    } else if ((isCurrent && !force) || TextFiles.write(output, imported.spec(), diagnostics)) {
      out().println(output + ": " + imported.summary());
      if (!imported.assumed().isEmpty()) {
        out()
            .println(
                output
                    + ": assumed "
                    + String.join(", ", imported.assumed())
                    + "; check the rules at its top"
                    + (cppOptions.hasLayout() ? "" : ", or give --data-layout"));
      }
    }
  }

  private boolean holds(String spec) {
    return Files.isRegularFile(output)
        && Source.read(output, new Diagnostics())
            .filter(old -> old.text().equals(spec))
            .isPresent();
  }
}
