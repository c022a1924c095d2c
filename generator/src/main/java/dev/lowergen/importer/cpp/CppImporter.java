package dev.lowergen.importer.cpp;

import static java.util.Objects.requireNonNull;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.diagnostic.Spelling;
import dev.lowergen.eval.FieldValues;
import dev.lowergen.importer.cpp.draft.SpecDraft;
import dev.lowergen.importer.cpp.draft.Translation;
import dev.lowergen.importer.cpp.outline.ClassHierarchy;
import dev.lowergen.importer.cpp.outline.CppProgram;
import dev.lowergen.importer.cpp.outline.Entity;
import dev.lowergen.importer.cpp.tokens.WorkCounter;
import dev.lowergen.importer.cpp.translate.ConstructorTranslator;
import dev.lowergen.importer.cpp.write.SpecWriter;
import dev.lowergen.importer.spec.Imported;
import dev.lowergen.syntax.SpecParser;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;

/** Imports the constructors of a backend's {@code TargetLowering} classes. */
public final class CppImporter {
  /** The deepest nesting that is allowed can take more than the 1 MB that a thread usually has. */
  private static final long STACK_BYTES = 16 << 20;

  private final CppProgram program;
  private final Diagnostics diagnostics;

  private CppImporter(CppProgram program, Diagnostics diagnostics) {
    this.program = program;
    this.diagnostics = diagnostics;
  }

  /**
   * Gives a spec even if some of the C++ cannot be translated. Each such place is then an error,
   * and an {@code unfinished} in the spec.
   *
   * @param values for the spec's fields, by their names
   */
  public static Optional<Imported> run(
      List<Source> sources,
      List<Path> includeFolders,
      Map<String, String> values,
      Diagnostics diagnostics) {
    return run(sources, includeFolders, values, new WorkCounter(), diagnostics);
  }

  public static Optional<Imported> run(
      List<Source> sources,
      List<Path> includeFolders,
      Map<String, String> values,
      WorkCounter counter,
      Diagnostics diagnostics) {
    Executor ownStack = work -> new Thread(null, work, "lowergen-import", STACK_BYTES).start();
    try {
      return CompletableFuture.supplyAsync(
              () -> read(sources, includeFolders, values, counter, diagnostics), ownStack)
          .join();
    } catch (CompletionException wrapped) {
      if (wrapped.getCause() instanceof Error error) {
        throw error;
      }
      throw (RuntimeException) requireNonNull(wrapped.getCause());
    }
  }

  private static Optional<Imported> read(
      List<Source> sources,
      List<Path> includeFolders,
      Map<String, String> values,
      WorkCounter counter,
      Diagnostics diagnostics) {
    int errorsBefore = diagnostics.errorsReported();
    try {
      CppImporter importer =
          new CppImporter(
              new CppProgram(sources, includeFolders, counter, diagnostics), diagnostics);
      List<Entity.Procedure> leaves = new ClassHierarchy(importer.program).leaves(diagnostics);
      if (leaves.isEmpty() && diagnostics.errorsReported() == errorsBefore) {
        diagnostics.report(
            Code.BAD_INPUT,
            Span.ofFile(sources.get(0).name()),
            "has no constructor of a class that derives from TargetLowering");
      }
      return diagnostics.errorsReported() > errorsBefore
          ? Optional.empty()
          : ConstructorTranslator.run(importer.program, leaves, diagnostics)
              .flatMap(translation -> importer.write(translation, sources, values));
    } catch (OverLimit limit) {
      diagnostics.report(limit.diagnostic());
      return Optional.empty();
    }
  }

  private Optional<Imported> write(
      Translation translation, List<Source> sources, Map<String, String> values) {
    SpecWriter writer = new SpecWriter(translation, values, program.counter);
    String spec = writer.write(sources);
    int errorsBefore = diagnostics.errorsReported();
    List<String> names = writer.fields().stream().map(field -> field.symbol().name).toList();
    for (SpecDraft.SpecField field : writer.fields()) {
      writer
          .valueOf(field)
          .ifPresent(
              text ->
                  SpecParser.parseValue(Source.of("-D " + field.symbol().name, text), diagnostics));
    }
    List<String> strangers =
        values.keySet().stream()
            .filter(name -> !names.contains(name) && !name.equals(FieldValues.OTHER_BITS))
            .toList();
    for (String name : strangers) {
      diagnostics.report(
          Code.UNKNOWN_NAME, Span.ofFile("-D " + name), Spelling.unknown("field", name, names));
    }
    if (diagnostics.errorsReported() > errorsBefore) {
      return Optional.empty();
    }
    writer
        .problems()
        .forEach(
            problem -> diagnostics.report(Code.UNTRANSLATED, problem.span(), problem.message()));
    warn(translation);
    return Optional.of(new Imported(spec, writer.summary(), program.foundFiles()));
  }

  /** Of the warnings that say the same, the first is enough. */
  private void warn(Translation translation) {
    Set<String> said = new HashSet<>();
    translation
        .draft()
        .warnings
        .forEach(
            (symbol, warning) -> {
              if (translation.liveness().isLive(symbol) && said.add(warning.message())) {
                diagnostics.report(warning);
              }
            });
  }
}
