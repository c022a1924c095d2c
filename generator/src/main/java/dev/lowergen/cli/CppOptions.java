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
import dev.lowergen.importer.spec.ChosenRelease;
import dev.lowergen.pipeline.CppInputs;
import dev.lowergen.runtime.Release;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options that say how to import. Every command has them, as any spec may include C++. */
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class CppOptions {
  @CommandLine.Spec(CommandLine.Spec.Target.MIXEE)
  private CommandLine.Model.CommandSpec command;

  @Option(names = "-I", paramLabel = "DIR", description = "A folder to look for C++ includes in.")
  private List<Path> includeFolders = List.of();

  @Option(
      names = "--data-layout",
      paramLabel = "STRING",
      description = "LLVM's data layout for an import, which gives the byte order and pointers.")
  private @Nullable String dataLayout;

  @Option(
      names = "--llvm",
      paramLabel = "RELEASE",
      description =
          "The release to import for: a number, or a base file. By default the input tells.")
  private @Nullable String llvm;

  @Option(names = "--with", paramLabel = "FILE", description = "Another C++ file of the backend.")
  private List<Path> companions = new ArrayList<>();

  private List<Path> baseFile = List.of();

  /** As {@code --with} does. */
  void addCompanion(Path file) {
    companions.add(file);
  }

  boolean hasLayout() {
    return dataLayout != null;
  }

  /** Whether any of the options is given. */
  boolean areGiven() {
    return hasLayout() || llvm != null || !includeFolders.isEmpty() || !companions.isEmpty();
  }

  /** The files that the options name. */
  List<Path> files() {
    return Stream.concat(companions.stream(), baseFile.stream()).toList();
  }

  /** For imports that are used at once. */
  CppInputs inputs(Map<String, String> values, Diagnostics diagnostics) {
    return new CppInputs(
        options(Path::toAbsolutePath, values, diagnostics), read(List.of(), diagnostics));
  }

  /** For an import that is written to a file. */
  ImportOptions forSpecAt(Path spec, Map<String, String> values, Diagnostics diagnostics) {
    Path folder = spec.toAbsolutePath().normalize().resolveSibling("");
    return options(
        base -> folder.relativize(base.toAbsolutePath().normalize()), values, diagnostics);
  }

  private ImportOptions options(
      UnaryOperator<Path> fromSpec, Map<String, String> values, Diagnostics diagnostics) {
    for (Path folder : includeFolders) {
      if (!Files.isDirectory(folder)) {
        diagnostics.report(Code.UNREADABLE, Span.ofFile(folder.toString()), "is not a folder");
      }
    }
    return new ImportOptions(
        includeFolders,
        values,
        Optional.ofNullable(dataLayout)
            .flatMap(text -> DataLayout.parse(Source.of("--data-layout", text), diagnostics)),
        Optional.ofNullable(llvm).flatMap(name -> release(name, fromSpec, diagnostics)));
  }

  /** A version such as 21.1.0 counts as its first number. */
  private Optional<ChosenRelease> release(
      String name, UnaryOperator<Path> fromSpec, Diagnostics diagnostics) {
    if (name.matches("\\d{1,4}(\\.\\d+)*")) {
      int number = Integer.parseInt(name.replaceFirst("\\..*", ""));
      if (!Release.builtIn().contains(number)) {
        throw new ParameterException(
            command.commandLine(), BuiltInBases.notBuiltIn(number) + ", and pass that with --llvm");
      }
      return Optional.of(ChosenRelease.builtIn(number));
    }
    Path file = Path.of(name);
    baseFile = List.of(file);
    return Source.read(file, diagnostics)
        .flatMap(source -> BaseReader.read(source, diagnostics))
        .map(base -> ChosenRelease.file(base, fromSpec.apply(file)));
  }

  /** Reads some files of an import, and then those of {@code --with}. */
  List<Source> read(List<Path> files, Diagnostics diagnostics) {
    List<Source> sources = new ArrayList<>();
    long size = 0;
    for (Path file : Stream.concat(files.stream(), companions.stream()).toList()) {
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
}
