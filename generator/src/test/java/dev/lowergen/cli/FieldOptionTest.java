package dev.lowergen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code -D}. */
class FieldOptionTest {
  @TempDir Path folder;
  private Path spec;

  @BeforeEach
  void writeSpec() throws IOException {
    spec = folder.resolve("toy.ltd");
    Files.writeString(
        spec,
        """
        defvar Wide = i64;
        class Toy {
          bit hasDivide;
          bit hasRotate = true;
          MVT word = i16;
          string cpu = "base";
          if !hasDivide then setOperationAction(SDIV, word, LibCall);
          if hasRotate && cpu == "toy-2" then setOperationAction(ROTL, word, LibCall);
        }
        def Toy1 : Toy { let word = i32; }
        """);
  }

  @Test
  void aValueGoesAfterEveryLet() {
    Run run = Run.of("dump", spec, "-DhasDivide=false", "-D", "word=Wide", "-Dcpu=toy-2");
    assertThat(run.err()).isEmpty();
    assertThat(run.out()).contains("op SDIV LibCall i64\n", "op ROTL LibCall i64\n");
  }

  @Test
  void aStarIsForBitsWithNoValue() {
    assertThat(Run.of("dump", spec, "-D*=false", "-Dcpu=toy-2").out())
        .contains("op SDIV LibCall i32\n", "op ROTL LibCall i32\n");
  }

  @ParameterizedTest
  @CsvSource({
    "hasRotat=1, did you mean 'hasRotate'?",
    "word=3, expected a value type",
    "word=i32;, is not a value",
    "word=, is not a value"
  })
  void aMistakeStopsGeneration(String option, String message) {
    Path out = folder.resolve("out");
    Run run = Run.of("generate", spec, "-o", out, "--package=p", "-DhasDivide=1", "-D" + option);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains(message).contains("-D ");
    assertThat(out).doesNotExist();
  }
}
