package dev.lowergen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A command that is given one def evaluates only what bears on it. */
class OneDefTest {
  private static final String FAMILY =
      """
      class Toy { addRegisterClass(i32, R); setOperationAction(ROTL, i32, Custom); }
      def Plain : Toy;
      """;

  @TempDir private Path folder;

  private Path spec(String otherDef) throws IOException {
    return Files.writeString(folder.resolve("toy.ltd"), FAMILY + otherDef);
  }

  @Test
  void anotherDefIsNotRun() throws IOException {
    Path spec = spec("def Broken : Toy { assert false, \"never\"; }");
    assertThat(Run.of("dump", spec, "--target", "Plain").out()).contains("op ROTL Custom i32");
    assertThat(Run.of("dump", spec, "--target", "Broken").err()).contains("never");
    assertThat(Run.of("check", spec).err()).contains("never");
  }

  @Test
  void anotherDefStillNamesTheFamilysStubs() throws IOException {
    Path spec = spec("def Named : Toy { handler Rotate = ROTL; }");
    assertThat(Run.of("explain", spec, "--target", "Plain", "ROTL", "i32").out())
        .contains("lowerRotate");
  }
}
