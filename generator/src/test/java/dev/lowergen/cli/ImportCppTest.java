package dev.lowergen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code import} on the C++ files in {@code cpp/toy}. */
class ImportCppTest {
  private static final Path TOY = Fixtures.RESOURCES.resolve("cpp/toy");
  private static final Path SOURCE = TOY.resolve("ToyISelLowering.cpp");

  @TempDir Path folder;

  @Test
  void keepsStructureNamesAndComments() throws IOException {
    Path spec = folder.resolve("toy.ltd");
    Run run =
        Run.of("import", SOURCE, "-I", TOY.resolve("include"), "-DhasVectors=true", "-o", spec);

    assertThat(run.err()).isEmpty();
    assertThat(run.out()).contains("7 rules; skipped 2 statements", "2 fields to set");
    Path expected = TOY.resolve("toy.ltd");
    if (Boolean.getBoolean("lowergen.rewrite")) {
      Files.copy(spec, expected, StandardCopyOption.REPLACE_EXISTING);
    }
    assertThat(spec).hasSameTextualContentAs(expected);
    assertThat(Run.of("dump", spec, "-DgetGeneration=Second", "-DhasSteps_32=true").out())
        .contains("op SDIV Custom i32\n", "type v4i8 TypeWidenVector v16i8\n");
  }

  @Test
  void aPlaceThatCannotBeTranslatedFailsTheImportAndTheSpec() {
    Path spec = folder.resolve("toy.ltd");
    Run run = Run.of("import", SOURCE, "-D*=false", "-DgetGeneration=First", "-o", spec);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("ToyISelLowering.cpp:12:10: error: this file was not found");
    Run generate = Run.of("generate", spec, "-o", folder.resolve("out"), "--package", "p");
    assertThat(generate.status()).isEqualTo(1);
    assertThat(generate.err()).contains("ToyISelLowering.cpp:12", "[unfinished]");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({
    "-DhasVector=1, did you mean 'hasVectors'?",
    "-DhasVectors=1;}, is not a value",
    "-Inowhere, is not a folder"
  })
  void aWrongOptionWritesNothing(String option, String message) {
    Path spec = folder.resolve("toy.ltd");
    Run run = Run.of("import", SOURCE, option, "-o", spec);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains(message);
    assertThat(spec).doesNotExist();
  }
}
