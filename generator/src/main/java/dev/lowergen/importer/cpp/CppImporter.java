package dev.lowergen.importer.cpp;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.DeepStack;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.diagnostic.Span;
import dev.lowergen.diagnostic.Spelling;
import dev.lowergen.eval.FieldValues;
import dev.lowergen.importer.cpp.cases.CaseFinder;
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
import dev.lowergen.model.LoweringMethods;
import dev.lowergen.model.table.Effect;
import dev.lowergen.runtime.EVT;
import dev.lowergen.syntax.SpecParser;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Imports the constructors of a backend's {@code TargetLowering} classes. */
public final class CppImporter {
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

  private record Backend(
      CppProgram program, SourceTree tree, CppRelease release, Translation translation) {}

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
    CppImporter importer = new CppImporter(sources, request, counter, diagnostics);
    return DeepStack.run(() -> importer.readAnd(importer::writeWithValues));
  }

  /**
   * Gives a spec whose places are those of the C++, or nothing if any of that cannot be translated.
   * The request's values only tell which types are needed.
   */
  public static Optional<MappedSpec> mapped(
      List<Source> sources, Request request, Diagnostics diagnostics) {
    CppImporter importer = new CppImporter(sources, request, new WorkCounter(), diagnostics);
    return DeepStack.run(() -> importer.readAnd(importer::writeMapped));
  }

  private <T> Optional<T> readAnd(Function<Backend, Optional<T>> write) {
    SourceTree tree = new SourceTree(sources, request.includeFolders(), diagnostics);
    try {
      return CppRelease.choose(request.release(), tree, diagnostics)
          .flatMap(release -> read(release, tree))
          .flatMap(write);
    } catch (OverLimit limit) {
      diagnostics.report(limit.diagnostic());
      return Optional.empty();
    }
  }

  private Optional<Backend> read(CppRelease release, SourceTree tree) {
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
    return translation
        .filter(result -> diagnostics.errorsReported() == errorsBefore)
        .map(result -> new Backend(program, tree, release, result));
  }

  /** The types in the data layout and in the values of fields, which the C++ need not name. */
  private List<EVT> givenTypes() {
    return Stream.concat(
            MachineRules.typesIn(request.layout()).stream(),
            request.values().values().stream()
                .flatMap(value -> EVT.parse(value.replace("MVT::", "")).stream()))
        .toList();
  }

  private Optional<MappedSpec> writeMapped(Backend backend) {
    SpecWriter writer = new SpecWriter(backend.translation, Map.of(), true, counter);
    String spec = writer.write(sources);
    Map<String, LoweringMethods> methods = new HashMap<>();
    CaseFinder cases = new CaseFinder(new ClassHierarchy(backend.program));
    writer.defs().forEach((def, className) -> methods.put(def, cases.of(className)));
    Imported imported = finish(backend, writer, spec);
    Source source = writer.map().apply(sources.get(0).name() + " (imported)", imported.spec());
    return Optional.of(new MappedSpec(source, imported.found(), imported.assumed(), methods))
        .filter(result -> writer.problems().isEmpty());
  }

  private Optional<Imported> writeWithValues(Backend backend) {
    Map<String, String> values = request.values();
    SpecWriter writer = new SpecWriter(backend.translation, values, false, counter);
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
    List<String> unknownNames =
        values.keySet().stream()
            .filter(name -> !names.contains(name) && !name.equals(FieldValues.OTHER_BITS))
            .toList();
    for (String name : unknownNames) {
      diagnostics.report(
          Code.UNKNOWN_NAME, Span.ofFile("-D " + name), Spelling.unknown("field", name, names));
    }
    return diagnostics.errorsReported() > errorsBefore
        ? Optional.empty()
        : Optional.of(finish(backend, writer, spec));
  }

  /**
   * Reports the writer's problems, and puts the release and the machine's layout above its text.
   */
  private Imported finish(Backend backend, SpecWriter writer, String spec) {
    Translation translation = backend.translation;
    CppRelease release = backend.release;
    List<Path> found =
        Stream.concat(backend.program.foundFiles().stream(), backend.tree.found().stream())
            .toList();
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
    return release.chosen().addTo(imported, vocabulary.ownTypes());
  }

  /** Reports the warnings about what the spec uses, each text only once. */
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
