package dev.lowergen;

import dev.lowergen.check.Checker;
import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.dump.DumpReader;
import dev.lowergen.emit.JavaEmitter;
import dev.lowergen.eval.Evaluator;
import dev.lowergen.eval.FieldValues;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import dev.lowergen.syntax.SpecParser;
import dev.lowergen.syntax.SpecSyntax;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The pipeline: parse, evaluate to tables, check, emit. It returns text and reports to the {@link
 * Diagnostics} that it is given; writing files is the caller's business.
 */
public final class Lowergen {
  private Lowergen() {}

  /** Reads and evaluates a spec; empty if it has a mistake. */
  public static Optional<Spec> load(Path file, Diagnostics diagnostics) {
    return load(file, FieldValues.none(), diagnostics);
  }

  /** Like {@link #load(Path, Diagnostics)}, for text that has been read. */
  public static Optional<Spec> load(Source source, Diagnostics diagnostics) {
    return load(source, FieldValues.none(), diagnostics);
  }

  /** Like {@link #load(Path, Diagnostics)}, with values for some of the fields. */
  public static Optional<Spec> load(Path file, FieldValues given, Diagnostics diagnostics) {
    return Source.read(file, diagnostics).flatMap(source -> load(source, given, diagnostics));
  }

  /** Like {@link #load(Source, Diagnostics)}, with values for some of the fields. */
  public static Optional<Spec> load(Source source, FieldValues given, Diagnostics diagnostics) {
    if (DumpReader.isDump(source)) {
      diagnostics.report(
          Code.BAD_INPUT, Span.ofFile(source.name()), "is a dump; 'import' makes a spec of it");
      return Optional.empty();
    }
    int errorsBefore = diagnostics.errorsReported();
    List<Target> targets =
        Evaluator.evaluate(SpecParser.parse(source, diagnostics), given, diagnostics);
    return diagnostics.errorsReported() == errorsBefore
        ? Optional.of(new Spec(source, targets))
        : Optional.empty();
  }

  /** Prepares the Java for specs that share a package. */
  public static JavaEmitter generate(
      List<Path> files, String packageName, Diagnostics diagnostics) {
    return generate(files, packageName, FieldValues.none(), diagnostics);
  }

  /** Like {@link #generate(List, String, Diagnostics)}, with values for some of the fields. */
  public static JavaEmitter generate(
      List<Path> files, String packageName, FieldValues given, Diagnostics diagnostics) {
    return JavaEmitter.of(check(files, given, diagnostics), packageName, diagnostics);
  }

  /** Loads specs and looks for mistakes in their tables. Gives those that evaluate. */
  public static List<Spec> check(List<Path> files, FieldValues given, Diagnostics diagnostics) {
    List<Spec> specs =
        files.stream().flatMap(file -> load(file, given, diagnostics).stream()).toList();
    for (Spec spec : specs) {
      if (spec.targets().isEmpty()) {
        diagnostics.report(
            Code.NO_TARGET,
            Span.ofFile(spec.source().name()),
            "has no def and no rule, so it generates nothing");
      }
    }
    Checker.run(specs, diagnostics);
    return specs;
  }

  /** Of the files in a folder, those that are specs, and not parts that another one includes. */
  public static List<Path> withoutIncluded(List<Path> files) {
    // What is wrong with a file is reported when it, or what includes it, is loaded.
    Diagnostics unseen = new Diagnostics();
    Map<Path, SpecSyntax> parsed = new HashMap<>();
    files.forEach(
        file ->
            Source.read(file, unseen)
                .ifPresent(source -> parsed.put(file, SpecParser.parse(source, unseen))));
    return files.stream()
        .filter(
            file -> {
              SpecSyntax part = parsed.get(file);
              return part == null
                  || parsed.values().stream()
                      .noneMatch(whole -> whole.includes(part) && !part.includes(whole));
            })
        .toList();
  }
}
