package dev.lowergen.importer.cpp;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.check.Checker;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.dump.DumpReader;
import dev.lowergen.dump.DumpWriter;
import dev.lowergen.importer.ImportOptions;
import dev.lowergen.importer.Importer;
import dev.lowergen.importer.spec.Imported;
import dev.lowergen.match.DumpMatcher;
import dev.lowergen.match.Match;
import dev.lowergen.model.Spec;
import dev.lowergen.model.table.Tables;
import dev.lowergen.pipeline.CppInputs;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.RTLIB;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Imports LLVM's own backends from a checkout, and compares every cell with the reference. That of
 * any release but 19 is in the folder that {@code lowergen.shared} names.
 */
@EnabledIfSystemProperty(named = "lowergen.llvm", matches = ".+")
class LlvmBackendsTest {
  private static final Path BACKENDS = Fixtures.RESOURCES.resolve("reference/backends");
  private static final String ENDING = ".tables.gz";

  private static Path checkout() {
    return Path.of(System.getProperty("lowergen.llvm"));
  }

  private static String release() throws IOException {
    return Files.readString(checkout().resolve("cmake/Modules/LLVMVersion.cmake"))
        .replaceFirst("(?s).*?set\\(LLVM_VERSION_MAJOR (\\d+).*", "$1");
  }

  static Stream<Named<Path>> references() throws IOException {
    Path folder =
        release().equals("19")
            ? BACKENDS
            : Fixtures.shared("llvm-reference/llvm" + release() + "/tables");
    return Fixtures.filesIn(folder, ENDING).stream()
        .map(file -> Named.of(nameOf(file), file))
        .filter(reference -> !reference.getName().equals("defaults"));
  }

  private static String nameOf(Path reference) {
    return reference.getFileName().toString().replace(ENDING, "");
  }

  /** The files and the fields' values of a configuration, in the checkout's release. */
  private static List<String> wordsOf(String name) throws IOException {
    String prefix = release() + ":";
    return Stream.of(Files.readString(BACKENDS.resolve("fields.txt")).split("\n\n"))
        .filter(paragraph -> paragraph.startsWith(name + " "))
        .flatMap(paragraph -> Stream.of(paragraph.strip().split("\\s+")).skip(1))
        .map(word -> word.startsWith(prefix) ? word.substring(prefix.length()) : word)
        .filter(word -> !word.matches("\\d+:.*"))
        .toList();
  }

  private static List<Source> sourcesOf(String name) throws IOException {
    return wordsOf(name).stream()
        .filter(word -> word.endsWith(".cpp"))
        .map(word -> Fixtures.read(checkout().resolve("llvm/lib/Target").resolve(word)))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("references")
  void theFieldValuesAreFoundFromTheDump(Path reference) throws IOException {
    List<Source> sources = sourcesOf(nameOf(reference));
    List<Path> folders = List.of(checkout().resolve("llvm/include"));
    CppInputs cpp =
        new CppInputs(
            new ImportOptions(folders, Map.of(), Optional.empty(), Optional.empty()), sources);
    Tables dump = Fixtures.clean(found -> DumpReader.read(Fixtures.read(reference), found));
    Diagnostics diagnostics = new Diagnostics();
    assertThat(DumpMatcher.run(cpp.parse(sources.get(0), diagnostics), Map.of(), dump, diagnostics))
        .map(Match::differences)
        .contains(List.of());
  }

  @ParameterizedTest
  @MethodSource("references")
  void noCellDiffers(Path reference) throws IOException {
    Path llvm = checkout().resolve("llvm");
    String name = nameOf(reference);
    List<Source> sources = sourcesOf(name);
    Map<String, String> values = new HashMap<>(Map.of("*", "false"));
    for (String word : wordsOf(name)) {
      if (!word.endsWith(".cpp")) {
        String[] parts = word.split("=", 2);
        values.put(parts[0], parts.length == 1 ? "true" : parts[1]);
      }
    }
    assertThat(sources).as("the files of %s in fields.txt", name).isNotEmpty();

    Diagnostics diagnostics = new Diagnostics();
    Optional<Imported> imported =
        Importer.run(sources, List.of(llvm.resolve("include")), values, diagnostics);
    assertThat(diagnostics.all()).filteredOn(Diagnostic::isError).isEmpty();

    Spec spec = Fixtures.load(Source.of(name + ".ltd", imported.orElseThrow().spec()));
    Tables tables = spec.targets().get(0).tables();
    Set<String> actual = cells(DumpWriter.write(tables));
    Set<String> expected = cells(Fixtures.read(reference).text());
    assertThat(expected).isNotEmpty();
    assertThat(actual.stream().filter(line -> !expected.contains(line)))
        .as("not in LLVM")
        .isEmpty();
    assertThat(expected.stream().filter(line -> !actual.contains(line)))
        .as("only in LLVM")
        .isEmpty();
    if (name.equals("arm")) {
      assertAeabiComparisons(tables);
    }
    assertNoFalseError(name, spec);
  }

  /** Hexagon's one error is true: llc crashes on a select between vectors of i1. */
  private static void assertNoFalseError(String name, Spec spec) {
    Diagnostics findings = new Diagnostics();
    Checker.run(List.of(spec), findings);
    assertThat(findings.all().stream().filter(Diagnostic::isError).map(Diagnostic::message))
        .isEqualTo(
            name.equals("hexagon")
                ? List.of("SELECT on v2i1, v4i1 and v8i1 are promoted to no type")
                : List.of());
  }

  /**
   * ARM's routines give 1 where their comparison holds, and {@code !=} is the opposite of {@code
   * ==}.
   */
  private static void assertAeabiComparisons(Tables tables) {
    assertThat(RTLIB.values())
        .filteredOn(call -> tables.getLibcallName(call).orElse("").matches("__aeabi_[fd]cmp.*"))
        .hasSize(14)
        .allSatisfy(
            call ->
                assertThat(tables.getCmpLibcallCC(call))
                    .contains(call.name().startsWith("UNE") ? CondCode.SETEQ : CondCode.SETNE));
  }

  private static Set<String> cells(String dump) {
    // Of the comments, the reference has only these two hooks.
    return dump.lines()
        .filter(
            line -> !line.matches("#(?! hook (softPromoteHalfType|getPreferredVectorAction) ).*"))
        .collect(toSet());
  }
}
