package dev.lowergen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
  private static final String RULES =
      "// é\naddRegisterClass(i32, R);\nsetOperationAction({ADD, SUB}, i32, Expand);\n";

  @TempDir private Path folder;

  private Run dump(byte[] spec, String... options) throws IOException {
    Path file = Files.write(folder.resolve("toy.ltd"), spec);
    return Run.of(Stream.concat(Stream.of("dump", file), Stream.of(options)).toArray());
  }

  @Test
  void helpListsTheCommands() {
    assertThat(Run.of("--help").out()).contains("generate", "dump", "import", "Exit status");
    assertThat(Run.of("generate", "--help").out()).contains("--check");
    assertThat(Run.of("--version").out()).startsWith("lowergen ");
  }

  @Test
  void wrongUsageIsStatus2() throws IOException {
    byte[] two = "def One; def Two;".getBytes(UTF_8);
    assertThat(
            List.of(
                Run.of(),
                Run.of("frob"),
                Run.of("generate", "a.ltd", "-o", folder, "--package", "a.int"),
                Run.of("lsp", "--llvm", "3"),
                dump(two),
                dump(two, "--target", "two")))
        .allMatch(run -> run.status() == 2 && run.out().isEmpty() && !run.err().isEmpty());
    assertThat(dump(two, "--target", "Two").status()).isZero();
  }

  @Test
  void filesAsPeopleSaveThemGiveTheSameTables() throws IOException {
    Run clean = dump(RULES.getBytes(UTF_8));
    assertThat(clean.out()).contains("op ADD Expand i2 i4 i32\n");
    for (String saved :
        List.of(
            "\uFEFF" + RULES,
            RULES.replace("\n", "\r\n"),
            RULES.replace("\n", "\r"),
            RULES.strip(),
            RULES.replace(' ', '\t'),
            RULES.replace(' ', '\u00A0'),
            RULES.replace("SUB", "SUB,"))) {
      assertThat(dump(saved.getBytes(UTF_8))).isEqualTo(clean);
    }
  }

  @Test
  void otherEncodingsAreNamedAsTheCause() throws IOException {
    assertThat(dump(RULES.getBytes(StandardCharsets.ISO_8859_1)).err())
        .contains("toy.ltd:1:4: error: byte 0xE9 is not UTF-8");
    assertThat(dump(RULES.getBytes(StandardCharsets.UTF_16)).err()).contains("[not-utf8]");
    assertThat(dump("def A;".getBytes(StandardCharsets.UTF_16LE)).err()).contains("[not-utf8]");
  }

  @Test
  void importKeepsAnExistingSpecUnlessForced() throws IOException {
    Path dump = Fixtures.RESOURCES.resolve("reference/tiny16.tables.gz");
    Path spec = Files.writeString(folder.resolve("mine.ltd"), RULES);
    assertThat(Run.of("import", dump, "-o", spec).status()).isEqualTo(1);
    assertThat(Files.readString(spec)).isEqualTo(RULES);
    assertThat(Run.of("import", dump, "-o", spec, "--force").status()).isZero();
    assertThat(Run.of("dump", spec).out()).isEqualTo(Fixtures.read(dump).text());
  }
}
