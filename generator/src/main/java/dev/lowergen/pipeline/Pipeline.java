package dev.lowergen.pipeline;

import static java.util.stream.Collectors.toSet;

import dev.lowergen.check.Checker;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.dump.DumpReader;
import dev.lowergen.emit.GeneratedFile;
import dev.lowergen.emit.Generation;
import dev.lowergen.emit.cpp.BackendNames;
import dev.lowergen.emit.cpp.CppEmitter;
import dev.lowergen.emit.java.JavaEmitter;
import dev.lowergen.eval.Evaluator;
import dev.lowergen.eval.FieldValues;
import dev.lowergen.eval.UnsetFields;
import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import dev.lowergen.syntax.SpecParser;
import dev.lowergen.syntax.SpecSyntax;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The pipeline: parse, evaluate to tables, check, emit. It returns text and reports to the {@link
 * Diagnostics} that it is given; writing files is the caller's business.
 */
public final class Pipeline {
  /** What a spec is loaded for, and so what to say of an import's features that have no value. */
  public enum Use {
    TABLES(Code.UNSET_FIELD),
    EXPLORING(Code.UNSET_FEATURE),
    REPORTING(Code.UNSET_FEATURE),
    CHECKED_TABLES(Code.UNSET_FIELD),
    GENERATING(Code.UNSET_FEATURE),
    ALL_COMBINATIONS(null),
    EDITING(null),
    CHECKING(null);

    final @Nullable Code unsetFeatures;

    Use(@Nullable Code unsetFeatures) {
      this.unsetFeatures = unsetFeatures;
    }
  }

  private Pipeline() {}

  /** Evaluates a spec; empty if it has a mistake. */
  public static Optional<Spec> load(Source source, Diagnostics diagnostics) {
    return load(source, FieldValues.none(), diagnostics);
  }

  /** Like {@link #load(Source, FieldValues, Diagnostics)}, for a file. */
  public static Optional<Spec> load(Path file, FieldValues given, Diagnostics diagnostics) {
    return Source.read(file, diagnostics).flatMap(source -> load(source, given, diagnostics));
  }

  /** Like {@link #load(Source, Diagnostics)}, with values for some of the fields. */
  public static Optional<Spec> load(Source source, FieldValues given, Diagnostics diagnostics) {
    return load(source, given, CppInputs.withoutOptions(), diagnostics);
  }

  /** Like {@link #load(Source, FieldValues, Diagnostics)}, with options for any C++. */
  public static Optional<Spec> load(
      Source source, FieldValues given, CppInputs cpp, Diagnostics diagnostics) {
    return load(source, given, cpp, Use.TABLES, diagnostics);
  }

  /** Loads a spec for a person to look at, who is only warned of an import's unset features. */
  public static Optional<Spec> loadToExplore(
      Source source, FieldValues given, CppInputs cpp, Diagnostics diagnostics) {
    return load(source, given, cpp, Use.EXPLORING, diagnostics);
  }

  /** Like {@link #loadOpen(Source, FieldValues, CppInputs, Diagnostics)}, for a file. */
  public static Optional<Spec> loadOpen(Path file, FieldValues given, Diagnostics diagnostics) {
    return Source.read(file, diagnostics)
        .flatMap(source -> loadOpen(source, given, CppInputs.withoutOptions(), diagnostics));
  }

  /** Like {@link #loadToExplore}, with all that the {@link Checker} looks at. */
  public static Optional<Spec> loadToReport(
      Source source, FieldValues given, CppInputs cpp, Diagnostics diagnostics) {
    return load(source, given, cpp, Use.REPORTING, diagnostics);
  }

  /** Loads a spec, and then evaluates it once more with its features left open. */
  public static Optional<Spec> loadOpen(
      Source source, FieldValues given, CppInputs cpp, Diagnostics diagnostics) {
    return load(source, given, cpp, Use.ALL_COMBINATIONS, diagnostics);
  }

  private static Optional<Spec> load(
      Source source, FieldValues given, CppInputs cpp, Use use, Diagnostics diagnostics) {
    if (DumpReader.isDump(source)) {
      diagnostics.report(
          Code.BAD_INPUT, Span.ofFile(source.name()), "is a dump; 'import' makes a spec of it");
      return Optional.empty();
    }
    int errorsBefore = diagnostics.errorsReported();
    Optional<Spec> spec = evaluate(cpp.parse(source, diagnostics), given, cpp, use, diagnostics);
    return spec.filter(any -> diagnostics.errorsReported() == errorsBefore);
  }

  /** Evaluates what {@code cpp} has parsed; empty if it has a mistake. */
  public static Optional<Spec> evaluate(
      SpecSyntax syntax, FieldValues given, CppInputs cpp, Use use, Diagnostics diagnostics) {
    int errorsBefore = diagnostics.errorsReported();
    List<Target> targets =
        use == Use.CHECKING || use == Use.EDITING
            ? Evaluator.evaluateToCheck(syntax, given, diagnostics)
            : Evaluator.evaluate(syntax, given, diagnostics);
    if (use.unsetFeatures != null) {
      UnsetFields.reportImported(syntax, given, use.unsetFeatures, diagnostics);
    }
    if (diagnostics.errorsReported() != errorsBefore || !syntax.intact() || !syntax.complete()) {
      return Optional.empty();
    }
    List<OpenTarget> open =
        switch (use) {
          case TABLES, EXPLORING, EDITING -> List.of();
          case GENERATING, ALL_COMBINATIONS -> Evaluator.open(syntax, given, diagnostics);
          case REPORTING, CHECKED_TABLES, CHECKING ->
              Evaluator.openToCheck(syntax, given, diagnostics);
        };
    return diagnostics.errorsReported() == errorsBefore
        ? Optional.of(cpp.assemble(syntax, targets, open))
        : Optional.empty();
  }

  /** Generates the Java for the specs of each package; none if there is a mistake in any. */
  public static Generation generate(
      Map<String, List<Path>> packages, FieldValues given, Diagnostics diagnostics) {
    return generate(packages, given, CppInputs.withoutOptions(), diagnostics);
  }

  /** Like {@link #generate(Map, FieldValues, Diagnostics)}, with options for any C++. */
  public static Generation generate(
      Map<String, List<Path>> packages, FieldValues given, CppInputs cpp, Diagnostics diagnostics) {
    List<Path> inputs = new ArrayList<>();
    List<JavaEmitter> emitters = new ArrayList<>();
    packages.forEach(
        (name, files) -> {
          List<Spec> specs = check(files, given, cpp, Use.GENERATING, diagnostics);
          specs.forEach(spec -> inputs.addAll(spec.files()));
          emitters.add(JavaEmitter.of(specs, name, diagnostics));
        });
    given.reportUnused();
    List<GeneratedFile> sources =
        diagnostics.hasErrors()
            ? List.of()
            : emitters.stream().flatMap(java -> java.generated().stream()).toList();
    boolean isRight = !diagnostics.hasErrors();
    return new Generation(
        packages,
        inputs.stream().distinct().toList(),
        isRight ? sources : List.of(),
        isRight ? emitters.stream().flatMap(java -> java.starters().stream()).toList() : List.of());
  }

  /** Generates the C++ for some specs; none if there is a mistake in any. */
  public static Generation generateCpp(
      List<Path> files,
      BackendNames names,
      FieldValues given,
      CppInputs cpp,
      Diagnostics diagnostics) {
    List<Spec> specs = check(files, given, cpp, Use.ALL_COMBINATIONS, diagnostics);
    given.reportUnused();
    List<GeneratedFile> sources =
        diagnostics.hasErrors() ? List.of() : CppEmitter.emit(specs, names, diagnostics);
    return new Generation(
        Map.of(Generation.CPP, files),
        specs.stream().flatMap(spec -> spec.files().stream()).distinct().toList(),
        diagnostics.hasErrors() ? List.of() : sources,
        List.of());
  }

  /** Loads specs and looks for mistakes in their tables. Gives those that evaluate. */
  public static List<Spec> check(List<Path> files, FieldValues given, Diagnostics diagnostics) {
    return check(files, given, CppInputs.withoutOptions(), diagnostics);
  }

  /** Like {@link #check(List, FieldValues, Diagnostics)}, with options for any C++. */
  public static List<Spec> check(
      List<Path> files, FieldValues given, CppInputs cpp, Diagnostics diagnostics) {
    return check(files, given, cpp, Use.CHECKING, diagnostics);
  }

  /** Loads specs with all that the {@link Checker} looks at. Gives those that evaluate. */
  public static List<Spec> loadToCheck(
      List<Path> files, FieldValues given, CppInputs cpp, Diagnostics diagnostics) {
    return loadAll(files, given, cpp, Use.CHECKING, diagnostics);
  }

  /** Like {@link #check(List, FieldValues, Diagnostics)}, for a caller that uses the tables. */
  public static List<Spec> loadChecked(
      List<Path> files, FieldValues given, Diagnostics diagnostics) {
    return check(files, given, CppInputs.withoutOptions(), Use.CHECKED_TABLES, diagnostics);
  }

  private static List<Spec> check(
      List<Path> files, FieldValues given, CppInputs cpp, Use use, Diagnostics diagnostics) {
    List<Spec> specs = loadAll(files, given, cpp, use, diagnostics);
    Checker.run(specs, diagnostics);
    return specs;
  }

  private static List<Spec> loadAll(
      List<Path> files, FieldValues given, CppInputs cpp, Use use, Diagnostics diagnostics) {
    List<Spec> specs =
        files.stream()
            .flatMap(file -> Source.read(file, diagnostics).stream())
            .flatMap(source -> load(source, given, cpp, use, diagnostics).stream())
            .toList();
    for (Spec spec : specs) {
      if (spec.targets().isEmpty() && spec.open().isEmpty()) {
        diagnostics.report(
            Code.NO_TARGET,
            Span.ofFile(spec.source().name()),
            "has no def and no rule, so it generates nothing");
      }
    }
    return specs;
  }

  /** Of the files in a folder, those that are specs, and not parts that another one includes. */
  public static List<Path> withoutIncluded(List<Path> files) {
    // What is wrong with a file is reported when it, or what includes it, is loaded.
    Diagnostics unseen = new Diagnostics();
    Map<Path, String> identities = new HashMap<>();
    Map<String, Set<String>> includes = new HashMap<>();
    for (Path file : files) {
      for (Source source : Source.read(file, unseen).stream().toList()) {
        identities.put(file, source.identity());
        includes.put(
            source.identity(),
            SpecParser.parse(source, unseen).included().stream()
                .map(Source::identity)
                .collect(toSet()));
      }
    }
    return files.stream().filter(file -> !isPart(identities.get(file), includes)).toList();
  }

  /** Files that include each other are all specs, so that the cycle gets reported. */
  private static boolean isPart(@Nullable String file, Map<String, Set<String>> includes) {
    Set<String> own = includes.getOrDefault(file, Set.of());
    return includes.entrySet().stream()
        .anyMatch(whole -> whole.getValue().contains(file) && !own.contains(whole.getKey()));
  }
}
