package dev.lowergen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code run} and {@code legalize}, on LLVM's IR and on programs. */
class ProgramCommandsTest {
  private static final Path PLAIN32 = Fixtures.RESOURCES.resolve("reference/plain32.ltd");
  private static final String MODULE =
      """
      @hello = constant [4 x i8] c"h\\C3\\A9\\00"
      declare i32 @printf(ptr, ...)
      declare void @exit(i32)

      define { i64, i1 } @divide(i64 %a, i64 %b) {
        %q = udiv i64 %a, %b
        %r = insertvalue { i64, i1 } { i64 0, i1 true }, i64 %q, 0
        ret { i64, i1 } %r
      }

      define void @act(i8 %how) {
        call i32 (ptr, ...) @printf(ptr @hello)
        switch i8 %how, label %end [ i8 1, label %leave i8 2, label %spin ]
      leave:
        call void @exit(i32 3)
        unreachable
      spin:
        br label %spin
      end:
        ret void
      }

      define i32 @main(i32 %count, ptr %words) {
        %first = load ptr, ptr %words
        %isSet = icmp ne ptr %first, null
        call void @act(i8 0)
        %status = select i1 %isSet, i32 9, i32 %count
        ret i32 %status
      }
      """;

  @TempDir private Path folder;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void aLegalizedProgramRunsOnTheSameRows() throws IOException {
    Path module = file("a.ll", MODULE);
    Run legal = Run.of("legalize", module, "--spec", PLAIN32);
    assertThat(legal.err()).isEmpty();
    assertThat(legal.out())
        .startsWith("pointer i32")
        .contains("__udivdi3")
        .doesNotContain("fn.switch");
    Path rows = file("rows", "0x600000000 3\n7 2\n");
    for (Path program : List.of(module, file("a.dag", legal.out()))) {
      assertThat(Run.of("run", program, "--function", "divide", "--inputs", rows))
          .isEqualTo(new Run(0, "0x200000000 0x1\n0x3 0x1\n", ""));
      assertThat(Run.of("run", program)).isEqualTo(new Run(0, "h\u00e9", ""));
    }
  }

  @Test
  void eachRowSaysHowItsRunEnded() throws IOException {
    Run run =
        Run.of(
            "run",
            file("a.ll", MODULE),
            "--function",
            "act",
            "--steps",
            500,
            "--inputs",
            file("rows", "0\n1\n2\n"));
    assertThat(run.out()).isEqualTo("h\u00e9\n\nh\u00e9\nexit 3\nh\u00e9\nunfinished\n");
    assertThat(run.err()).contains("rows:3:1: error: the program has not ended after 500 steps");
    assertThat(run.status()).isEqualTo(1);
    Run undefined =
        Run.of(
            "run", folder.resolve("a.ll"), "--function", "divide", "--inputs", file("rows", "1 0"));
    assertThat(undefined.out()).isEqualTo("undefined\n");
    assertThat(undefined.err()).contains("division by zero", "a.ll\":6:3");
  }

  @Test
  void aMainThatFailsFailsTheCommand() throws IOException {
    Path module = file("a.ll", "define i32 @main() { ret i32 -2 }");
    assertThat(Run.of("run", module))
        .isEqualTo(new Run(1, "", module + ": main ended with status -2\n"));
    assertThat(Run.of("run", module, "--inputs", file("rows", "0")))
        .isEqualTo(new Run(0, "0xfffffffe\n", ""));
    assertThat(Run.of("run", file("b.ll", "define i8 @f() { ret i8 7 }")))
        .isEqualTo(new Run(0, "0x7\n", ""));
  }

  @Test
  void aMisalignedAccessGetsAWarningAndGoesAhead() throws IOException {
    Run run =
        Run.of(
            "run",
            file(
                "a.ll",
                """
    @g = global [3 x i8] c"\\01\\02\\03", align 2
    define i16 @f() {
      %x = load i16, ptr getelementptr (i8, ptr @g, i32 1), align 2
      ret i16 %x
    }
    """));
    assertThat(run.out()).isEqualTo("0x302\n");
    assertThat(run.err()).contains("warning:", "is not aligned to 2", "[misaligned]");
    assertThat(run.status()).isZero();
  }

  @Test
  void wrongUsageSaysWhatToGive() throws IOException {
    Path module = file("a.ll", MODULE);
    assertThat(Run.of("run", module, "--function", "devide").err())
        .contains("did you mean 'divide'");
    assertThat(Run.of("run", module, "--function", "divide").err())
        .contains("give rows of them with --inputs");
    assertThat(Run.of("run", file("b.ll", MODULE.replace("@main", "@other"))).err())
        .contains("among divide, act, other");
    assertThat(Run.of("run", file("a.dag", "t0: i8 = Constant<1>\nreturn t0")).status())
        .isEqualTo(2);
    assertThat(Run.of("run", file("b.txt", MODULE), "--inputs", "none").err())
        .contains("ends in .ll");
    assertThat(Run.of("run", file("a.bc", "BC")).err()).contains("llvm-dis");
  }

  @ParameterizedTest
  @CsvSource({
    "e-p:64:64, 'is little-endian with pointers of 64 bits, and'",
    "E-p:32:32, is big-endian with pointers of 32 bits"
  })
  void aModuleForAnotherMachineIsRefusedAtItsLayout(String layout, String message)
      throws IOException {
    Run run =
        Run.of(
            "legalize",
            file("a.ll", "\ntarget datalayout = \"" + layout + "\"\n" + MODULE),
            "--spec",
            PLAIN32);
    assertThat(run.err())
        .contains("a.ll:2:1: error:", message, "little-endian with pointers of 32 bits");
    assertThat(run.out()).isEmpty();
  }

  @Test
  void whatCannotBeLegalizedIsBlamedAtItsLine() throws IOException {
    Path spec =
        file("a.ltd", Fixtures.read(PLAIN32).text() + "setLibcallName(RTLIB::SIN_F32, nullptr);");
    String function =
        "define float @f(float %x) {\n  %y = call float @llvm.sin.f32(float %x), !dbg !2\n  ret float %y\n}\n";
    assertThat(Run.of("legalize", file("a.ll", function), "--spec", spec).err())
        .contains("a.ll:2:3: error:", "%y = call float");
    String debug =
        "!0 = !DIFile(filename: \"wave.c\")\n!1 = !DISubprogram(file: !0)\n!2 = !DILocation(line: 7, column: 9, scope: !1)";
    assertThat(Run.of("legalize", file("b.ll", function + debug), "--spec", spec).err())
        .startsWith("wave.c:7:9: error:");
  }

  @Test
  void aPictureHasABoxForEachBlockAndAnArrowForEachEdge() throws IOException {
    String loop = "define void @\"f\\22\"() {\n  br label %spin\nspin:\n  br label %spin\n}";
    String picture = Run.of("legalize", file("a.ll", loop), "--spec", PLAIN32, "--graphviz").out();
    assertThat(picture)
        .startsWith("digraph program {")
        .contains("label=\"f\\\"() -> ()\"", "cluster_f0b0", "f0b1 [shape=oval, label=\"spin()\"]");
    assertThat(picture.lines().filter(line -> line.endsWith("-> f0b1 [style=bold];"))).hasSize(2);
  }
}
