package dev.lowergen.emit.cpp;

import dev.lowergen.Fixtures;
import dev.lowergen.diagnostic.Source;
import dev.lowergen.dump.DumpWriter;
import dev.lowergen.importer.ImportOptions;
import dev.lowergen.importer.Importer;
import dev.lowergen.importer.spec.ChosenRelease;
import dev.lowergen.runtime.Release;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The importer is a second reader of the C++, and one that needs no compiler. */
class ReadBackTest {
  private static final String AROUND =
      """
      #define BASE(TM, STI) TargetLowering(TM)
      #define Features ChipSubtarget
      """;

  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource({"19, 1", "19, 2", "21, 3", "22, 4"})
  void importGivesTheSameTables(int release, long seed) throws IOException {
    String rules = RandomGuardedRules.spec(seed, Release.llvm(release), /* withHooks= */ false);
    MockBackend backend = MockBackend.of(Source.of("chip.ltd", "llvm " + release + ";\n" + rules));
    Files.writeString(folder.resolve("Chip.inc"), backend.generated());
    Path source =
        Files.writeString(folder.resolve("Chip.cpp"), AROUND + backend.loweringClass("Chip.inc"));
    ImportOptions options =
        new ImportOptions(
            List.of(),
            Map.of("*", "false"),
            Optional.empty(),
            Optional.of(ChosenRelease.builtIn(release)));
    String imported =
        Fixtures.clean(found -> Importer.run(List.of(Fixtures.read(source)), options, found))
            .spec();
    for (Set<String> features : backend.someCombinations(4, seed)) {
      Fixtures.assertSameCells(
          DumpWriter.write(Fixtures.withFeatures(imported, features).tables()),
          DumpWriter.write(backend.spec().open().get(0).at(features).tables()));
    }
  }
}
