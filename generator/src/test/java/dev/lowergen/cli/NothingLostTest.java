package dev.lowergen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.lowergen.Fixtures;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserDefinedFileAttributeView;
import java.util.ArrayList;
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
  void aRunDoesNotTakeOverAnotherSpecsClass() throws IOException {
    write("toy.ltd", "class Toy { addRegisterClass(i32, R); }");
    Path a = write("a.ltd", "include \"toy.ltd\" def A : Toy;");
    Path b = write("b.ltd", "include \"toy.ltd\" def B : Toy;");
    generate(a);
    assertThat(generate(b).err()).contains("ToySubtarget.java: error: was generated from " + a);
    assertThat(generate(a, b)).isEqualTo(FINE);
    assertThat(generate(write("all.ltd", "include \"a.ltd\" include \"b.ltd\""))).isEqualTo(FINE);
  }

  @Test
  void specsWithOneNameInTwoFoldersKeepEachOthersFiles() throws IOException {
    assumeTrue(
        Files.getFileStore(folder).supportsFileAttributeView(UserDefinedFileAttributeView.class));
    generate(write("a/cpu.ltd", "def A { addRegisterClass(i32, R); }"));
    assertThat(generate(write("b/cpu.ltd", "def B { addRegisterClass(i32, R); }"))).isEqualTo(FINE);
    assertThat(generate(write("a/cpu.ltd", "def C { addRegisterClass(i32, R); }"))).isEqualTo(FINE);
    assertThat(Fixtures.filesIn(folder.resolve("p"), "Tables.java"))
        .containsExactly(output("BTables"), output("CTables"));
  }

  @Test
  void concurrentRunsKeepEachOthersFiles() throws IOException {
    List<String> names = List.of("A", "B", "C", "D");
    for (String round : List.of("1", "2")) {
      List<Path> specs = new ArrayList<>();
      for (String name : names) {
        specs.add(write(name + ".ltd", "def " + name + round + " { addRegisterClass(i32, R); }"));
      }
      assertThat(specs.parallelStream().map(this::generate).toList()).containsOnly(FINE);
    }
    assertThat(Fixtures.filesIn(folder.resolve("p"), ""))
        .hasSize(3 * names.size())
        .allMatch(file -> file.getFileName().toString().contains("2"));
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
