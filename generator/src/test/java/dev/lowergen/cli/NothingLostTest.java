package dev.lowergen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What the commands that write do to files that are not theirs, and when writing fails. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs links and permissions")
class NothingLostTest {
  private static final Run FINE = new Run(0, "", "");

  @TempDir private Path folder;

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private Run generate(Object... more) {
    return Run.of(
        Stream.concat(Stream.of("generate", "-o", folder, "--package", "p"), Stream.of(more))
            .toArray());
  }

  private Path output(String type) {
    return folder.resolve("p/" + type + ".java");
  }

  @Test
  void aCopyOfAGeneratedFileIsTheUsers() throws IOException {
    Path spec = write("toy.ltd", "def A { addRegisterClass(i32, R); }");
    generate(spec);
    Path copy = Files.copy(output("ATables"), output("BTables"));
    assertThat(generate(spec).err()).contains("BTables.java: warning: is a copy");
    assertThat(generate(spec, "--check").status()).isOne();
    assertThat(
            generate(
                    write(
                        "toy.ltd",
                        "def A { addRegisterClass(i32, R); } def B { addRegisterClass(i32, R); }"))
                .err())
        .contains("[not-generated]");
    assertThat(copy).hasSameTextualContentAs(output("ATables"));
  }

  @Test
  void linksStay() throws IOException {
    generate(
        write(
            "toy.ltd", "def A { addRegisterClass(i32, R); } def B { addRegisterClass(i32, R); }"));
    for (String type : List.of("ATables", "BTables")) {
      Files.createSymbolicLink(output(type), Files.move(output(type), folder.resolve(type)));
    }
    assertThat(generate(write("toy.ltd", "def A { addRegisterClass(i32, Words); }")))
        .isEqualTo(FINE);
    assertThat(List.of(output("ATables"), output("BTables"))).allMatch(Files::isSymbolicLink);
    assertThat(folder.resolve("ATables")).content().contains("Words");

    Files.delete(folder.resolve("ATables"));
    assertThat(generate(folder.resolve("toy.ltd")).err())
        .contains("neither a plain file nor a link to one");
    assertThat(output("ATables")).isSymbolicLink();
  }

  @Test
  void aReplacedFileKeepsItsPermissions() throws IOException {
    generate(write("toy.ltd", "def A { addRegisterClass(i32, R); }"));
    Files.setPosixFilePermissions(output("ATables"), PosixFilePermissions.fromString("r--r-----"));
    assertThat(generate(write("toy.ltd", "def A { bit b = 1; addRegisterClass(i32, R); }")))
        .isEqualTo(FINE);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(output("ATables"))))
        .isEqualTo("r--r-----");
  }

  @Test
  void noInputIsAnOutputEvenByForce() throws IOException {
    Path part = write("part.d", "");
    Path spec = write("toy.ltd", "include \"part.d\" def A { addRegisterClass(i32, R); }");
    Path link = Files.createSymbolicLink(folder.resolve("link.html"), spec);
    assertThat(
            List.of(
                Run.of("report", spec, "-o", link, "--force"),
                Run.of("report", spec, "-o", part, "--force"),
                generate(spec, "--depfile", part)))
        .allMatch(run -> run.status() == 1 && run.err().contains("is an input of this run"));
    assertThat(part).isEmptyFile();
    assertThat(spec).content().startsWith("include");
  }

  @Test
  void aRefusedDepfileStopsTheRun() throws IOException {
    Path mine = write("main.d", "void main() {}");
    assertThat(
            generate(write("toy.ltd", "def A { addRegisterClass(i32, R); }"), "--depfile", mine)
                .err())
        .contains("[not-generated]");
    assertThat(
            generate(
                    write("a=b.ltd", "def A { addRegisterClass(i32, R); }"),
                    "--depfile",
                    folder.resolve("new.d"))
                .err())
        .contains("Make cannot name", "because of its '='");
    assertThat(mine).hasContent("void main() {}");
    assertThat(folder.resolve("p")).doesNotExist();
  }

  @Test
  void aFolderThatCannotBeMadeGetsOneLine() throws IOException {
    write("p", "in the way");
    Run run =
        generate(
            write(
                "toy.ltd",
                "def A { addRegisterClass(i32, R); } def B { addRegisterClass(i32, R); }"));
    assertThat(run.status()).isOne();
    assertThat(run.err()).hasLineCount(1).contains("error: cannot write: ");
  }

  @Test
  void aFullStandardOutputGetsOneLine() throws IOException {
    PrintWriter full = new PrintWriter(new StringWriter());
    full.close();
    StringWriter err = new StringWriter();
    assertThat(
            Main.run(
                full,
                new PrintWriter(err),
                "dump",
                write("toy.ltd", "def A { addRegisterClass(i32, R); }").toString()))
        .isOne();
    assertThat(err.toString()).hasLineCount(1).contains("cannot write to standard output");
  }
}
