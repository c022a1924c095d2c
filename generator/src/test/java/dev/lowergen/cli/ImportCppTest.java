package dev.lowergen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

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

  /** Copies the toy backend to a folder with an awkward name, and gives its source file. */
  private Path copy(UnaryOperator<String> save) throws IOException {
    Path home = Files.createDirectories(folder.resolve("my backend"));
    for (String name :
        List.of("ToyISelLowering.cpp", "ToyISelLowering.h", "include/ToyNodes.def")) {
      Path file = TOY.resolve(name);
      Files.writeString(home.resolve(file.getFileName()), save.apply(Files.readString(file)));
    }
    return home.resolve(SOURCE.getFileName());
  }

  static Stream<Named<UnaryOperator<String>>> ways() {
    return Stream.of(
        Named.of("CRLF", text -> text.replace("\n", "\r\n")),
        Named.of("a byte-order mark", text -> "\uFEFF" + text),
        Named.of("tabs", text -> text.replace("\n  ", "\n\t").replace("#define ", "#define\t")),
        Named.of("no-break spaces", text -> text.replace("\n  ", "\n\u00A0\u00A0")),
        Named.of("no final newline", String::stripTrailing),
        Named.of("other alphabets", text -> text.replace("\n#", "\n/* \u5e45\ud83d\ude00 */ #")),
        Named.of(
            "trailing commas",
            text -> text.replace("v4i32}", "v4i32,}").replace("Third }", "Third, }")),
        Named.of("splices", text -> text.replace("(NAME)", "\\\r\n(NAME) \\ \t\r\n")));
  }

  @ParameterizedTest
  @MethodSource("ways")
  void givesTheSameSpecHoweverTheFilesWereSaved(UnaryOperator<String> save) throws IOException {
    Path spec = folder.resolve("toy.ltd");
    assertThat(Run.of("import", copy(save), "-DhasVectors=true", "-o", spec).err()).isEmpty();
    assertThat(spec).hasSameTextualContentAs(TOY.resolve("toy.ltd"));
  }

  @Test
  void aHeaderThatIsNotUtf8IsNamed() throws IOException {
    Path source = copy(text -> text);
    Path header = source.resolveSibling("ToyNodes.def");
    Files.writeString(header, "\n// Gr\u00f6\u00dfe\n", StandardCharsets.ISO_8859_1);
    Run run = Run.of("import", source, "-o", folder.resolve("toy.ltd"));
    assertThat(run.err()).startsWith(header + ":2:6: error: byte 0xF6 is not UTF-8");
    assertThat(folder.resolve("toy.ltd")).doesNotExist();
  }

  @Test
  void aHeaderThatIncludesItselfStopsAtTheInclude() throws IOException {
    Path source = copy(text -> text);
    Path header =
        Files.writeString(source.resolveSibling("ToyNodes.def"), "#include \"ToyNodes.def\"");
    assertThat(Run.of("import", source, "-o", folder.resolve("toy.ltd")).err())
        .startsWith(header + ":1:10: error: over the limit of 32 includes inside one another");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ToyISelLowering.cpp", "./ToyISelLowering.h", "ToyNodes.def"})
  void notEvenForceOverwritesAnInput(String name) throws IOException {
    Path source = copy(text -> text);
    Path input = source.resolveSibling(name);
    String before = Files.readString(input);
    Run run = Run.of("import", source, "--force", "-o", input);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("is an input of this run");
    assertThat(input).content().isEqualTo(before);
  }

  @Test
  void aSpecThatSaysTheSameKeepsItsLineEnds() throws IOException {
    String saved = Files.readString(TOY.resolve("toy.ltd")).replace("\n", "\r\n");
    Path spec = Files.writeString(folder.resolve("toy.ltd"), saved);
    assertThat(Run.of("import", copy(text -> text), "-DhasVectors=true", "-o", spec).status())
        .isZero();
    assertThat(spec).content().isEqualTo(saved);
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
