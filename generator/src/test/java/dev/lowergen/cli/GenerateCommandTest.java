package dev.lowergen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.pipeline.IncludedFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GenerateCommandTest {
  private static final String TOY =
      "class Toy { addRegisterClass(i32, R); setOperationAction(MUL, i32, Custom); }\n";

  @TempDir private Path folder;

  private Path spec(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private Run generate(Object... more) {
    return Run.of(
        Stream.concat(
                Stream.of("generate", "-o", folder.resolve("out"), "--package", "p"),
                Stream.of(more))
            .toArray());
  }

  private Path output(String type) {
    return folder.resolve("out/p/" + type + ".java");
  }

  @Test
  void writesOnlyWhatDiffers() throws IOException {
    Path spec = spec("toy.ltd", TOY + "def A : Toy; def B : Toy;");
    assertThat(generate(spec)).isEqualTo(new Run(0, "", ""));
    Files.setLastModifiedTime(output("ATables"), FileTime.fromMillis(0));
    spec("toy.ltd", "// Lines move.\n" + TOY + "def A : Toy; def C : Toy;");
    assertThat(generate(spec).status()).isZero();

    assertThat(Files.getLastModifiedTime(output("ATables")).toMillis()).isZero();
    assertThat(Fixtures.filesIn(folder.resolve("out/p"), ""))
        .containsExactly(
            output("ATables"),
            output("AbstractToyLowering"),
            output("CTables"),
            output("ToySubtarget"));
  }

  @Test
  void writesNothingIfAnySpecHasAMistake() throws IOException {
    Run run =
        generate(
            spec("good.ltd", "addRegisterClass(i32, R);"),
            spec("bad.ltd", "oops(1);"),
            folder.resolve("gone.ltd"));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err())
        .contains("bad.ltd:1:1: error: unknown rule 'oops'", "gone.ltd: no such file");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void warningsCanBeErrors() throws IOException {
    Path spec = spec("toy.ltd", "setJumpIsExpensive();");
    assertThat(generate(spec, "--warnings-as-errors").status()).isEqualTo(1);
    assertThat(folder.resolve("out")).doesNotExist();
    assertThat(generate(spec).status()).isZero();
  }

  @Test
  void checkShowsEveryKindOfDriftAndWritesNothing() throws IOException {
    Path spec = spec("toy.ltd", TOY + "def A : Toy; def B : Toy;");
    generate(spec);
    Files.writeString(output("ATables"), Files.readString(output("ATables")).replace("\n", "\r\n"));
    assertThat(generate(spec, "--check")).isEqualTo(new Run(0, "", ""));

    spec("toy.ltd", TOY.replace("MUL", "SDIV") + "def A : Toy; def C : Toy;");
    Run run = generate(spec, "--check");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err())
        .contains(
            "ATables.java: error: is stale",
            "-        case MUL -> customI32;",
            "+        case SDIV -> customI32;")
        .contains(
            "BTables.java: error: is an orphan",
            "CTables.java: error: is missing",
            "to mend it, run: ",
            " generate -o ")
        .doesNotContain("--check");
    assertThat(output("BTables")).exists();
    assertThat(output("CTables")).doesNotExist();
  }

  @Test
  void leavesOtherFilesAlone() throws IOException {
    Path one = spec("one.ltd", "addRegisterClass(i32, R);");
    spec("out/p/Mine.java", "class Mine {}");
    generate(one);
    assertThat(generate(spec("two.ltd", "addRegisterClass(i64, R);")))
        .isEqualTo(new Run(0, "", ""));
    Files.delete(one);
    assertThat(generate(folder.resolve("two.ltd")).err())
        .contains("one.ltd, which is not there", "[left-over]");
    assertThat(generate(folder.resolve("two.ltd"), "--check").status()).isEqualTo(1);
    assertThat(List.of(output("Mine"), output("OneTables"))).allMatch(Files::exists);

    spec("out/p/ThreeTables.java", "class ThreeTables {}");
    assertThat(generate(spec("three.ltd", "addRegisterClass(i8, R);")).err())
        .contains("[not-generated]");
    assertThat(output("ThreeTables")).hasContent("class ThreeTables {}");
    assertThat(output("ThreeSubtarget")).doesNotExist();
  }

  @Test
  void theDepfileNamesEverySpecAndInclude() throws IOException {
    spec("parts/b #$%.ltd", "include \"c.ltd\"");
    spec("parts/c.ltd", "");
    Path one = spec("one.ltd", "include \"parts/b #$%.ltd\" def One { addRegisterClass(i32, R); }");
    Path two = spec("two.ltd", "include \"parts/c.ltd\" def Two { addRegisterClass(i32, R); }");
    Path depfile = folder.resolve("all.jar.d");
    assertThat(generate(one, two, "--depfile", depfile, "--check").status()).isOne();
    assertThat(depfile).doesNotExist();
    assertThat(generate(one, two, "--depfile", folder.resolve("all.dep")).status()).isEqualTo(2);

    assertThat(generate(one, two, "--depfile", depfile)).isEqualTo(new Run(0, "", ""));
    assertThat(Files.readString(depfile).replaceAll("\\S*" + folder.getFileName() + "/", ""))
        .isEqualTo(
            """
            # Generated by lowergen. Do not edit.
            all.jar: \\
              one.ltd \\
              parts/b\\ \\#$$%.ltd \\
              parts/c.ltd \\
              two.ltd

            one.ltd:
            parts/b\\ \\#$$\\%.ltd:
            parts/c.ltd:
            two.ltd:
            """);
  }

  @Test
  void writesTheStarterOnce() throws IOException {
    Path spec = spec("toy.ltd", TOY + "def A : Toy;");
    generate(spec, "--starter", folder.resolve("out"));
    assertThat(output("ToyLowering")).content().contains("lowerMul");
    Files.writeString(output("ToyLowering"), "edited");
    assertThat(generate(spec, "--starter", folder.resolve("out")).status()).isZero();
    assertThat(output("ToyLowering")).hasContent("edited");
  }

  @Test
  void specsThatIncludeOneClassShareItsStubs() throws IOException {
    spec("toy.ltd", TOY);
    Path a =
        spec("a.ltd", "include \"toy.ltd\" def A : Toy { setOperationAction(SHL, i32, Custom); }");
    Path b =
        spec(
            "sub/b.ltd",
            "include \"../toy.ltd\" def B : Toy { setOperationAction(SRL, i32, Custom); }");
    assertThat(IncludedFiles.leaveOut(List.of(a, folder.resolve("toy.ltd"), b)))
        .containsExactly(a, b);
    assertThat(generate(b, a)).isEqualTo(new Run(0, "", ""));
    assertThat(output("AbstractToyLowering"))
        .content()
        .contains("lowerMul", "lowerShl", "lowerSrl")
        .doesNotContain(folder.toString());
    assertThat(generate(a, b, "--check").status()).isZero();
  }
}
