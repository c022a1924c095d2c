package dev.lowergen.pipeline;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.dump.DumpReader;
import dev.lowergen.eval.Evaluator;
import dev.lowergen.eval.FieldValues;
import dev.lowergen.eval.UnsetFields;
import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.Spec;
import dev.lowergen.model.Target;
import dev.lowergen.syntax.SpecSyntax;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Parses and evaluates the specs of one run. A spec that has a mistake gives nothing.
 *
 * @param given the values for fields from outside the specs
 * @param cpp imports the C++ among them
 */
public record Loader(FieldValues given, CppInputs cpp, Diagnostics diagnostics) {
  /** With no options for C++. {@code fields} are values as {@code -D} gives them. */
  public static Loader of(Map<String, String> fields, Diagnostics diagnostics) {
    return new Loader(FieldValues.of(fields, diagnostics), CppInputs.withoutOptions(), diagnostics);
  }

  public Optional<Spec> load(Path file, Purpose purpose) {
    return loadDef(file, Optional.empty(), purpose);
  }

  public Optional<Spec> load(Source source, Purpose purpose) {
    return parse(source).flatMap(syntax -> evaluate(syntax, purpose));
  }

  /** Evaluates no more of a spec than one def needs, if it has a def of that name. */
  public Optional<Spec> loadDef(Path file, Optional<String> name, Purpose purpose) {
    return Source.read(file, diagnostics)
        .flatMap(this::parse)
        .flatMap(syntax -> evaluate(syntax, name, purpose));
  }

  /** Gives those that evaluate, and warns of any that has no tables. */
  public List<Spec> loadAll(List<Path> files, Purpose purpose) {
    List<Spec> specs = files.stream().flatMap(file -> load(file, purpose).stream()).toList();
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

  private Optional<SpecSyntax> parse(Source source) {
    if (DumpReader.isDump(source)) {
      diagnostics.report(
          Code.BAD_INPUT, Span.ofFile(source.name()), "is a dump; 'import' makes a spec of it");
      return Optional.empty();
    }
    return Optional.of(cpp.parse(source, diagnostics));
  }

  /** Evaluates what {@link #cpp} has parsed. */
  public Optional<Spec> evaluate(SpecSyntax syntax, Purpose purpose) {
    return evaluate(syntax, Optional.empty(), purpose);
  }

  private Optional<Spec> evaluate(SpecSyntax syntax, Optional<String> def, Purpose purpose) {
    int errorsBefore = diagnostics.errorsReported();
    List<Target> targets =
        purpose.unset == Purpose.Unset.NO_TABLES
            ? Evaluator.evaluateToCheck(syntax, given, diagnostics)
            : def.map(name -> Evaluator.evaluateDef(syntax, name, given, diagnostics))
                .orElseGet(() -> Evaluator.evaluate(syntax, given, diagnostics));
    if (purpose.unset == Purpose.Unset.ERROR) {
      UnsetFields.reportImported(syntax, given, Code.UNSET_FIELD, diagnostics);
    } else if (purpose.unset == Purpose.Unset.WARNING) {
      UnsetFields.reportImported(syntax, given, Code.UNSET_FEATURE, diagnostics);
    }
    if (diagnostics.errorsReported() != errorsBefore || !syntax.intact() || !syntax.complete()) {
      return Optional.empty();
    }
    return withOpenFeatures(syntax, targets, purpose);
  }

  /**
   * The second half of {@link #evaluate}, for defs that have evaluated with no mistake: evaluates
   * them once more with their features left open, if the purpose needs that.
   */
  public Optional<Spec> withOpenFeatures(SpecSyntax syntax, List<Target> targets, Purpose purpose) {
    int errorsBefore = diagnostics.errorsReported();
    List<OpenTarget> open =
        switch (purpose.open) {
          case NONE -> List.of();
          case FEATURES -> Evaluator.open(syntax, given, diagnostics);
          case FOR_CHECKS -> Evaluator.openToCheck(syntax, given, diagnostics);
        };
    return diagnostics.errorsReported() == errorsBefore
        ? Optional.of(cpp.assemble(syntax, targets, open))
        : Optional.empty();
  }
}
