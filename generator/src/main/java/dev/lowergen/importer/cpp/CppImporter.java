package dev.lowergen.importer.cpp;

import static java.util.Objects.requireNonNull;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.diagnostic.Spelling;
import dev.lowergen.eval.FieldValues;
import dev.lowergen.importer.cpp.draft.CppVocabulary;
import dev.lowergen.importer.cpp.draft.SpecDraft;
import dev.lowergen.importer.cpp.draft.Translation;
import dev.lowergen.importer.cpp.outline.ClassHierarchy;
import dev.lowergen.importer.cpp.outline.CppProgram;
import dev.lowergen.importer.cpp.outline.Entity;
import dev.lowergen.importer.cpp.release.CppRelease;
import dev.lowergen.importer.cpp.release.LaterNames;
import dev.lowergen.importer.cpp.release.SourceTree;
import dev.lowergen.importer.cpp.release.TableGenFiles;
import dev.lowergen.importer.cpp.tokens.WorkCounter;
import dev.lowergen.importer.cpp.translate.ConstructorTranslator;
import dev.lowergen.importer.cpp.write.SpecWriter;
import dev.lowergen.importer.spec.ChosenRelease;
import dev.lowergen.importer.spec.Imported;
import dev.lowergen.importer.spec.MachineRules;
import dev.lowergen.model.table.Effect;
import dev.lowergen.runtime.EVT;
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
import java.util.stream.Stream;

/** Imports the constructors of a backend's {@code TargetLowering} classes. */
public final class CppImporter {
  /** The deepest nesting that is allowed can take more than the 1 MB that a thread usually has. */
  private static final long STACK_BYTES = 16 << 20;

  private final List<Source> sources;
  private final Request request;
  private final WorkCounter counter;
  private final Diagnostics diagnostics;

  /**
   * What the user says of an import.
   *
   * @param values for the spec's fields, by their names
   * @param layout what is known of the machine
   * @param release if it is empty, the source tree tells
   */
  public record Request(
      List<Path> includeFolders,
      Map<String, String> values,
      List<Effect.Assign<?, ?>> layout,
      Optional<ChosenRelease> release) {}

  private CppImporter(
      List<Source> sources, Request request, WorkCounter counter, Diagnostics diagnostics) {
    this.sources = sources;
    this.request = request;
    this.counter = counter;
    this.diagnostics = diagnostics;
  }

  /**
   * Gives a spec even if some of the C++ cannot be translated. Each such place is then an error,
   * and an {@code unfinished} in the spec.
   */
  public static Optional<Imported> run(
      List<Source> sources, Request request, WorkCounter counter, Diagnostics diagnostics) {
    Executor ownStack = work -> new Thread(null, work, "lowergen-import", STACK_BYTES).start();
    try {
      return CompletableFuture.supplyAsync(
              new CppImporter(sources, request, counter, diagnostics)::read, ownStack)
          .join();
    } catch (CompletionException wrapped) {
      if (wrapped.getCause() instanceof Error error) {
        throw error;
      }
      throw (RuntimeException) requireNonNull(wrapped.getCause());
    }
  }

  private Optional<Imported> read() {
    SourceTree tree = new SourceTree(sources, request.includeFolders(), diagnostics);
    try {
      return CppRelease.choose(request.release(), tree, diagnostics)
          .flatMap(release -> read(release, tree));
    } catch (OverLimit limit) {
      diagnostics.report(limit.diagnostic());
      return Optional.empty();
    }
  }

  private Optional<Imported> read(CppRelease release, SourceTree tree) {
    CppVocabulary vocabulary = new CppVocabulary(release.base(), givenTypes());
    LaterNames laterNames = new LaterNames(release, vocabulary.ownTypes());
    int errorsBefore = diagnostics.errorsReported();
    CppProgram program =
        new CppProgram(sources, request.includeFolders(), laterNames::search, counter, diagnostics);
    List<Entity.Procedure> leaves = new ClassHierarchy(program).leaves(diagnostics);
    if (diagnostics.errorsReported() > errorsBefore) {
      return Optional.empty();
    } else if (leaves.isEmpty()) {
      diagnostics.report(
          Code.BAD_INPUT,
          Span.ofFile(sources.get(0).name()),
          "has no constructor of a class that derives from TargetLowering");
      return Optional.empty();
    }
    Optional<Translation> translation =
        ConstructorTranslator.run(
            program, leaves, vocabulary, new TableGenFiles(tree), diagnostics);
    // Translating may have read more files.
    laterNames.objection().ifPresent(diagnostics::report);
    List<Path> found = Stream.concat(program.foundFiles().stream(), tree.found().stream()).toList();
    return translation
        .filter(result -> diagnostics.errorsReported() == errorsBefore)
        .flatMap(result -> write(result, release, found));
  }

  /** The types in the data layout and in the values of fields, which the C++ need not name. */
  private List<EVT> givenTypes() {
    return Stream.concat(
            MachineRules.typesIn(request.layout()).stream(),
            request.values().values().stream()
                .flatMap(value -> EVT.parse(value.replace("MVT::", "")).stream()))
        .toList();
  }

  private Optional<Imported> write(Translation translation, CppRelease release, List<Path> found) {
    Map<String, String> values = request.values();
    SpecWriter writer = new SpecWriter(translation, values, counter);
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
    CppVocabulary vocabulary = translation.draft().vocabulary;
    List<String> assumed =
        release.isAssumed() ? List.of(vocabulary.release() + " (see --llvm)") : List.of();
    Imported imported =
        MachineRules.addAsClass(
            vocabulary.release(),
            request.layout(),
            new Imported(spec, writer.summary(), found, assumed));
    return Optional.of(release.chosen().addTo(imported, vocabulary.ownTypes()));
  }

  /** Of the warnings that say the same, the first is enough. */
  private void warn(Translation translation) {
    translation.warnings().forEach(diagnostics::report);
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
