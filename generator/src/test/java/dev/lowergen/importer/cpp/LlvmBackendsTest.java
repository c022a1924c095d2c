package dev.lowergen.importer.cpp;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.dump.DumpWriter;
import dev.lowergen.importer.Importer;
import dev.lowergen.importer.spec.Imported;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.RTLIB;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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

/** Imports LLVM's own backends from a checkout, and compares every cell with the reference. */
@EnabledIfSystemProperty(named = "lowergen.llvm", matches = ".+")
class LlvmBackendsTest {
  private static final Path REFERENCE = Fixtures.RESOURCES.resolve("reference/backends");

  static Stream<Named<String>> configurations() throws IOException {
    return Stream.of(Files.readString(REFERENCE.resolve("fields.txt")).split("\n\n"))
        .filter(paragraph -> !paragraph.startsWith("#"))
        .map(paragraph -> Named.of(paragraph.substring(0, paragraph.indexOf(' ')), paragraph));
  }

  @ParameterizedTest
  @MethodSource("configurations")
  void noCellDiffers(String configuration) {
    Path llvm = Path.of(System.getProperty("lowergen.llvm")).resolve("llvm");
    List<String> words = List.of(configuration.strip().split("\\s+"));
    List<Source> sources = new ArrayList<>();
    Map<String, String> values = new HashMap<>(Map.of("*", "false"));
    for (String word : words.subList(1, words.size())) {
      if (word.endsWith(".cpp")) {
        sources.add(Fixtures.read(llvm.resolve("lib/Target").resolve(word)));
      } else {
        String[] parts = word.split("=", 2);
        values.put(parts[0], parts.length == 1 ? "true" : parts[1]);
      }
    }
    Diagnostics diagnostics = new Diagnostics();
    Optional<Imported> imported =
        Importer.run(sources, List.of(llvm.resolve("include")), values, diagnostics);
    assertThat(diagnostics.all()).filteredOn(Diagnostic::isError).isEmpty();

    Tables tables = Fixtures.tables(imported.orElseThrow().spec());
    Set<String> actual = cells(DumpWriter.write(tables));
    Set<String> expected =
        cells(Fixtures.read(REFERENCE.resolve(words.get(0) + ".tables.gz")).text());
    assertThat(expected).isNotEmpty();
    assertThat(actual.stream().filter(line -> !expected.contains(line)))
        .as("not in LLVM")
        .isEmpty();
    assertThat(expected.stream().filter(line -> !actual.contains(line)))
        .as("only in LLVM")
        .isEmpty();
    if (words.get(0).equals("arm")) {
      assertAeabiComparisons(tables);
    }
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
