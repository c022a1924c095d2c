package dev.lowergen.pipeline;

import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.importer.ImportOptions;
import dev.lowergen.importer.cpp.CppImporter;
import dev.lowergen.importer.cpp.MappedSpec;
import dev.lowergen.importer.spec.ChosenRelease;
import dev.lowergen.model.Base;
import dev.lowergen.model.LoweringMethods;
import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import dev.lowergen.syntax.ImportedDefs;
import dev.lowergen.syntax.SpecParser;
import dev.lowergen.syntax.SpecSyntax;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Imports the C++ files that a run takes as specs, or that its specs include, each once. */
public final class CppInputs {
  private final ImportOptions options;
  private final List<Source> companions;
  private final Map<String, Optional<MappedSpec>> imports = new LinkedHashMap<>();

  /** {@code companions} are read with each file, for the definitions that it lacks. */
  public CppInputs(ImportOptions options, List<Source> companions) {
    this.options = options;
    this.companions = companions;
  }

  public static CppInputs withoutOptions() {
    return new CppInputs(ImportOptions.NONE, List.of());
  }

  /** Parses a spec or a file of C++, with all that it includes. */
  public SpecSyntax parse(Source source, Diagnostics diagnostics) {
    return parse(source, UnaryOperator.identity(), diagnostics);
  }

  /** Likewise, where {@code edited} gives each file the text that it has before it is saved. */
  public SpecSyntax parse(Source source, UnaryOperator<Source> edited, Diagnostics diagnostics) {
    return SpecParser.parse(source, file -> toSpec(edited.apply(file), diagnostics), diagnostics);
  }

  private Optional<Source> toSpec(Source file, Diagnostics diagnostics) {
    if (!Source.isCpp(file.name())) {
      return Optional.of(file);
    }
    Stream<Source> others =
        companions.stream().filter(one -> !one.identity().equals(file.identity()));
    List<Source> files = Stream.concat(Stream.of(file), others).toList();
    return imports
        .computeIfAbsent(
            file.identity(), key -> CppImporter.mapped(files, options.forCpp(), diagnostics))
        .map(MappedSpec::source);
  }

  /** Joins the targets of a spec that this has parsed with what is known of their C++. */
  public Spec assemble(SpecSyntax syntax, List<Target> targets, List<OpenTarget> open) {
    List<Path> headers = new ArrayList<>();
    Map<String, LoweringMethods> byBackend = new HashMap<>();
    Stream.concat(Stream.of(syntax.source()), syntax.included().stream())
        .flatMap(file -> imports.getOrDefault(file.identity(), Optional.empty()).stream())
        .forEach(
            imported -> {
              companions.forEach(file -> headers.add(Path.of(file.name())));
              headers.addAll(imported.found());
              byBackend.putAll(imported.methods());
            });
    Map<String, LoweringMethods> byDef = new HashMap<>();
    new ImportedDefs(syntax.statements())
        .backends()
        .forEach(
            (def, backend) ->
                byDef.put(def, byBackend.getOrDefault(backend, LoweringMethods.UNKNOWN)));
    return new Spec(syntax.source(), syntax.included(), headers, targets, open, byDef);
  }

  /** The release that the options name, if it is not built in. */
  public Optional<Base> baseFile() {
    return options.release().filter(chosen -> !chosen.isBuiltIn()).map(ChosenRelease::base);
  }

  /** Whether any C++ has been met. */
  public boolean isUsed() {
    return !imports.isEmpty();
  }

  /** What the imports so far took for granted. */
  public List<String> assumed() {
    return imports.values().stream()
        .flatMap(Optional::stream)
        .flatMap(imported -> imported.assumed().stream())
        .distinct()
        .toList();
  }
}
