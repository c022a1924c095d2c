package dev.lowergen.emit.cpp;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.emit.GeneratedFile;
import dev.lowergen.emit.cpp.backend.BackendNames;
import dev.lowergen.model.OpenTarget;
import dev.lowergen.model.Spec;
import dev.lowergen.model.feature.Feature;
import dev.lowergen.model.feature.Guard;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The C++ of a spec with one set of rules, and the least that a backend must put around it. */
record MockBackend(Spec spec, String generated) {
  private static final BackendNames NAMES =
      new BackendNames(Optional.of("Lowering"), Optional.of("Registers"), Optional.empty());

  /** The tables need not pass the checks. */
  static MockBackend of(Source source) {
    Spec spec = Fixtures.load(source);
    Diagnostics diagnostics = new Diagnostics();
    List<GeneratedFile> files = CppEmitter.emit(List.of(spec), NAMES, diagnostics);
    assertThat(diagnostics.all()).filteredOn(Diagnostic::isError).isEmpty();
    assertThat(files).hasSize(1);
    return new MockBackend(spec, files.get(0).text());
  }

  /** Some of the allowed combinations of features; the same ones for a seed. */
  List<Set<String>> someCombinations(int most, long seed) {
    OpenTarget open = spec.open().get(0);
    Random random = new Random(seed);
    return Stream.generate(() -> randomCombination(open, random)).limit(most).distinct().toList();
  }

  private static Set<String> randomCombination(OpenTarget open, Random random) {
    Guard left = open.allowed();
    for (Feature feature : open.merged().features()) {
      Guard isOn = open.combinations().features().isOn(feature.name());
      Guard chosen = random.nextBoolean() ? left.and(isOn) : left.without(isOn);
      left = chosen.isNever() ? left : chosen;
    }
    return left.smallest().orElseThrow();
  }

  /** The class {@code Lowering}, which needs a {@code Features} for its subtarget. */
  String loweringClass(String file) {
    return """
        struct Lowering : TargetLowering {
          const Features &Subtarget;
          Lowering(const TargetMachine &TM, const Features &STI) : BASE(TM, STI), Subtarget(STI) {
            initLoweringTables();
          }
        #define GET_LOWERING_DECLS
        #include "%1$s"
        };
        #define GET_LOWERING_IMPL
        #include "%1$s"
        """
        .formatted(file);
  }

  /** What the generated code asks for: register classes, and a method for each feature. */
  String surroundings() {
    String classes =
        found("&Registers::(\\w+)")
            .map(name -> "const TargetRegisterClass &%s = AnyClass;\n".formatted(name))
            .collect(joining());
    String methods =
        found("Subtarget\\.(?!getRegisterInfo|getTargetTriple)(\\w+)")
            .map(name -> "FEATURE(" + name + ")\n")
            .collect(joining());
    return "namespace Registers {\n%s}\nstruct Features : MockSubtarget {\n%s};\n"
        .formatted(classes, methods);
  }

  private Stream<String> found(String pattern) {
    return Pattern.compile(pattern)
        .matcher(generated)
        .results()
        .map(match -> match.group(1))
        .distinct();
  }
}
