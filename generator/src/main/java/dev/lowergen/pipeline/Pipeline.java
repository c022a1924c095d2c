package dev.lowergen.pipeline;

import dev.lowergen.check.Checker;
import dev.lowergen.emit.GeneratedFile;
import dev.lowergen.emit.Generation;
import dev.lowergen.emit.cpp.CppEmitter;
import dev.lowergen.emit.cpp.backend.BackendNames;
import dev.lowergen.emit.java.JavaEmitter;
import dev.lowergen.model.Spec;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The pipeline: parse, evaluate to tables, check, emit. It returns text and reports to its {@link
 * Loader}'s diagnostics; writing files is the caller's business.
 */
public final class Pipeline {
  private Pipeline() {}

  /** Loads specs and looks for mistakes in their tables. Gives those that evaluate. */
  public static List<Spec> check(List<Path> files, Purpose purpose, Loader loader) {
    List<Spec> specs = loader.loadAll(files, purpose);
    Checker.run(specs, loader.diagnostics());
    return specs;
  }

  /** Generates the Java for the specs of each package; none if there is a mistake in any. */
  public static Generation generate(Map<String, List<Path>> packages, Loader loader) {
    List<Spec> all = new ArrayList<>();
    List<JavaEmitter> emitters = new ArrayList<>();
    packages.forEach(
        (name, files) -> {
          List<Spec> specs = check(files, Purpose.JAVA, loader);
          all.addAll(specs);
          emitters.add(JavaEmitter.of(specs, name, loader.diagnostics()));
        });
    loader.given().reportUnused();
    return new Generation(
        packages,
        inputsOf(all),
        unlessWrong(
            loader, () -> emitters.stream().flatMap(java -> java.generated().stream()).toList()),
        unlessWrong(
            loader, () -> emitters.stream().flatMap(java -> java.starters().stream()).toList()));
  }

  /** Generates the C++ for some specs; none if there is a mistake in any. */
  public static Generation generateCpp(List<Path> files, BackendNames names, Loader loader) {
    List<Spec> specs = check(files, Purpose.ALL_COMBINATIONS, loader);
    loader.given().reportUnused();
    return new Generation(
        Map.of(Generation.CPP, files),
        inputsOf(specs),
        unlessWrong(loader, () -> CppEmitter.emit(specs, names, loader.diagnostics())),
        List.of());
  }

  private static List<Path> inputsOf(List<Spec> specs) {
    return specs.stream().flatMap(spec -> spec.files().stream()).distinct().toList();
  }

  /** An emitter can find a mistake too, such as a limit that is passed. */
  private static List<GeneratedFile> unlessWrong(
      Loader loader, Supplier<List<GeneratedFile>> emit) {
    List<GeneratedFile> files = loader.diagnostics().hasErrors() ? List.of() : emit.get();
    return loader.diagnostics().hasErrors() ? List.of() : files;
  }
}
