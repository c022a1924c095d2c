package dev.lowergen.cli;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.dump.BaseReader;
import dev.lowergen.eval.release.BuiltInBases;
import dev.lowergen.importer.DataLayout;
import dev.lowergen.importer.ImportOptions;
import dev.lowergen.importer.Importer;
import dev.lowergen.importer.spec.ChosenRelease;
import dev.lowergen.importer.spec.Imported;
import dev.lowergen.output.TextFiles;
import dev.lowergen.runtime.Release;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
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

  @Option(names = "-I", paramLabel = "DIR", description = "A folder to look for C++ includes in.")
  private List<Path> includeFolders = List.of();

  @Option(
      names = "--data-layout",
      paramLabel = "STRING",
      description = "LLVM's data layout for the target, which gives the byte order and pointers.")
  private @Nullable String dataLayout;

  @Option(
      names = "--llvm",
      paramLabel = "RELEASE",
      description = "A built-in release's number, or a base file. By default the input tells.")
  private @Nullable String llvm;

  @Option(names = "--force", description = "Overwrite the spec if it exists.")
  private boolean force;

  private List<Path> baseFile = List.of();

  @Override
  boolean run() {
    for (Path folder : includeFolders) {
      if (!Files.isDirectory(folder)) {
        diagnostics.report(Code.UNREADABLE, Span.ofFile(folder.toString()), "is not a folder");
      }
    }
    List<Source> sources = read();
    Optional<DataLayout> layout =
        Optional.ofNullable(dataLayout)
            .flatMap(text -> DataLayout.parse(Source.of("--data-layout", text), diagnostics));
    Optional<ChosenRelease> release = Optional.ofNullable(llvm).flatMap(this::release);
    if (!diagnostics.hasErrors()) {
      Importer.run(
              sources, new ImportOptions(includeFolders, definitions, layout, release), diagnostics)
          .ifPresent(this::write);
    }
    return true;
  }

  /** A version such as 21.1.0 counts as its first number. */
  private Optional<ChosenRelease> release(String name) {
    if (name.matches("\\d{1,4}(\\.\\d+)*")) {
      int number = Integer.parseInt(name.replaceFirst("\\..*", ""));
      if (!Release.builtIn().contains(number)) {
        throw wrongUsage(BuiltInBases.notBuiltIn(number) + ", and pass that with --llvm");
      }
      return Optional.of(ChosenRelease.builtIn(number));
    }
    Path file = Path.of(name);
    baseFile = List.of(file);
    Path fromSpec =
        output
            .toAbsolutePath()
            .normalize()
            .resolveSibling("")
            .relativize(file.toAbsolutePath().normalize());
    return Source.read(file, diagnostics)
        .flatMap(source -> BaseReader.read(source, diagnostics))
        .map(base -> ChosenRelease.file(base, fromSpec));
  }

  private List<Source> read() {
    List<Source> sources = new ArrayList<>();
    long size = 0;
    for (Path file : files) {
      Optional<Source> source = Source.read(file, diagnostics);
      size += source.map(found -> found.text().length()).orElse(0);
      if (size > Limit.IMPORT_SIZE.value()) {
        diagnostics.report(Limit.IMPORT_SIZE.exceededAt(Span.ofFile(file.toString())));
        break;
      }
      source.ifPresent(sources::add);
    }
    return sources;
  }

  private void write(Imported imported) {
    List<Path> inputs = Stream.of(files, baseFile, imported.found()).flatMap(List::stream).toList();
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
                    + (dataLayout == null ? ", or give --data-layout" : ""));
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
