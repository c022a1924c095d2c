package dev.lowergen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.diagnostic.Diagnostics;
import dev.lowergen.emit.java.Compiled;
import dev.lowergen.emit.java.JavaEmitter;
import dev.lowergen.model.Spec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GraphCommandsTest {
  private static final Path PLAIN32 = Fixtures.RESOURCES.resolve("reference/plain32.ltd");
  private static final String DIVIDE =
      "t0: i64 = Argument<0>\nt1: i64 = Argument<1>\nt2: i64 = udiv t0, t1\nt3: i64 = shl t0, t1\nreturn t2, t3\n";

  @TempDir private Path folder;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void aLegalizedGraphRunsOnTheSameInputs() throws IOException {
    Path inputs = file("in", "\uFEFF0x100000000 0x2\r\n\r\n// A comment.\r\nFF,\t3// Another.");
    Run legalized = Run.of("legalize", file("a.dag", DIVIDE), "--spec", PLAIN32, "--trace");
    assertThat(legalized.out())
        .startsWith("signature (i64, i64) -> (i64, i64)\n")
        .contains("LibCall<__udivdi3>");
    assertThat(legalized.err()).contains("i64 is TypeExpandInteger to i32");
    for (Path graph : List.of(folder.resolve("a.dag"), file("b.dag", legalized.out()))) {
      assertThat(Run.of("run", graph, "--inputs", inputs))
          .isEqualTo(new Run(0, "0x80000000 0x400000000\n0x55 0x7f8\n", ""));
    }
    assertThat(Run.of("legalize", folder.resolve("a.dag"), "--spec", PLAIN32, "--graphviz").out())
        .startsWith("digraph")
        .contains("t0 -> ");
  }

  @Test
  void runShowsPoisonAndLocatesUndefinedBehavior() throws IOException {
    Run run = Run.of("run", file("a.dag", DIVIDE), "--inputs", file("in", "0x1 0x0\n0x1 0x40\n"));
    assertThat(run.out()).isEqualTo("undefined\n0x0 poison\n");
    assertThat(run.err()).contains("in:1:1: error: division by zero, in t2: i64 = udiv");
    assertThat(
            Run.of(
                    "run",
                    folder.resolve("a.dag"),
                    "--inputs",
                    file("in", "0x1\n0x1 -1\n0x10000000000000000 0x1\n"))
                .err())
        .contains(
            "in:1:1: error: the graph takes 2 arguments",
            "in:2:5: error: expected a bit pattern",
            "in:3:1: error: this does not fit");
  }

  @Test
  void aSpreadsheetsErrorIsNoComment() throws IOException {
    Path rows = file("in", "#NAMES of the columns\n0x1,0x1 #REFERENCE\n#N/A,0x1\n0x1,#DIV/0!\n");
    assertThat(Run.of("run", file("a.dag", DIVIDE), "--inputs", rows).err())
        .contains("in:3:1: error: expected a bit pattern", "in:4:5: error: expected a bit pattern")
        .doesNotContain("in:1:", "in:2:");
  }

  @Test
  void aTargetKeepsItsOwnOpcodesWhoseNamesALaterReleaseTook() throws IOException {
    Path spec = file("own.ltd", "opcode FATAN2; node POISON; addRegisterClass(i32, R);");
    Path graph =
        file("a.dag", "t0: i32 = Argument<0>\nt1: i32 = FATAN2 t0\nt2: i32 = poison t1\nreturn t2");
    assertThat(Run.of("legalize", graph, "--spec", spec).out())
        .contains("t1: i32 = FATAN2 t0", "t2: i32 = POISON t1");
  }

  @Test
  void verifyFailsIfItVerifiesNothing() {
    Run run = Run.of("verify", PLAIN32, "--opcodes", "FADD", "--types", "i32");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("Nothing was verified", "FADD: it is in no graph");
  }

  @Test
  void legalizeRefusesTheOtherByteOrder() throws IOException {
    Path spec = file("big.ltd", "addRegisterClass(i32, R); setLittleEndian(false);");
    Run run = Run.of("legalize", file("a.dag", "endian little\n" + DIVIDE), "--spec", spec);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("a.dag: error: the graph is little-endian, and big is not");
  }

  @Test
  void runRefusesAnEmptyFileOfInputs() throws IOException {
    assertThat(Run.of("run", file("a.dag", DIVIDE), "--inputs", file("in", "")).err())
        .contains("error: has no rows");
  }

  @Test
  void runTakesObjects() throws IOException {
    Path graph =
        file(
            "a.dag",
            "t0: ch = EntryToken\nt1: i32 = Argument<0>\nt2: i16,ch = load<align 1, addrspace 5> t0, t1\nreturn t2:1, t2\n");
    Run run =
        Run.of("run", graph, "--inputs", file("in", "0x10\n0x11\n"), "--memory", "5:0x10=3412");
    assertThat(run.out()).isEqualTo("0x1234\nundefined\n");
    assertThat(run.err())
        .contains("the 2-byte load at 0x11 in address space 5 is outside any object");
  }

  @Test
  void mistakesInAGraphAreLocated() throws IOException {
    Run run =
        Run.of(
            "legalize",
            file(
                "a.dag",
                "t0: i32 = Argument<0>\nt1: i32 = ctpopp t0\nt2: i32 = add t1, t0\nt3: i64 = add t0, t0\nreturn t3\n"),
            "--spec",
            PLAIN32);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err().lines().filter(line -> line.contains("error")))
        .satisfiesExactly(
            line ->
                assertThat(line)
                    .contains("a.dag:2:11: error: unknown opcode 'ctpopp'; did you mean 'ctpop'?"),
            line -> assertThat(line).contains("a.dag:4:1: error: ADD takes (T, T) -> T"));
  }

  @Test
  void aClassPathBringsInTheHandlers() throws Exception {
    Path spec =
        file(
            "toy.ltd",
            """
            list<int> steps = [1, 2];
            addRegisterClass(i32, R);
            setOperationAction(ABS, i32, Custom);
            setPointerTy(i16, 70000);
            """);
    Path classes = Files.createDirectories(folder.resolve("classes/generated")).getParent();
    Spec loaded = Fixtures.load(Fixtures.read(spec));
    String starter =
        JavaEmitter.of(List.of(loaded), "generated", new Diagnostics()).starters().get(0).text();
    file(
        "classes/generated/ToyLowering.java",
        starter.replace("Outcome.generic()", "Outcome.replace(node.getOperand(0))"));
    new Compiled(List.of(loaded), classes).close();

    assertThat(Run.of("verify", spec, "--opcodes", "abs", "--types", "i32").status()).isZero();
    Run wrong =
        Run.of("verify", spec, "--opcodes", "ABS", "--types", "i32", "--class-path", classes);
    assertThat(wrong.status()).isEqualTo(1);
    assertThat(wrong.out()).contains("given 0xc0000000", "0 graphs passed, 1 failed");

    String rules = Files.readString(spec);
    for (String more :
        List.of(
            "setOperationAction(ABS, i32, Legal);",
            "opcode NEW;",
            "node NEW;",
            "setOperationPromotedToType(ATOMIC_SWAP, f32, i64);",
            "setTruncStoreAction(i32, i8, Expand);",
            "setCondCodeAction(SETLT, i32, Expand);",
            "setBooleanVectorContents(ZeroOrOneBooleanContent);",
            "setTargetDAGCombine(ADD);",
            "setLittleEndian(false);",
            "addRegisterClass(i32, Other);",
            "setPreferredVectorAction(v2i8, TypeWidenVector); setTypeAction(i8, TypePromoteInteger, i16);",
            "setSoftPromoteHalfType(true);",
            "setAtomicLoadExtAction(ZEXTLOAD, i32, i8, Custom);",
            "setIndexedMaskedStoreAction(PRE_INC, i32, Custom);",
            "allowMisalignedMemoryAccesses(i32);",
            "allowMisalignedMemoryAccesses(i32, 2, 9);",
            "setPointerTy(i16);",
            "setPointerTy(i8, 70000);",
            "setScalarShiftAmountTy(i8);",
            "setSetCCResultType(f32, i8);",
            "setLibcallName(RTLIB::MUL_I64, \"mul\");",
            "setCmpLibcallCC(RTLIB::OEQ_F32, SETNE);",
            "setCmpLibcallReturnType(i8);",
            "setIntTy(i16);",
            "setLongDoubleTy(f64);",
            "setSignExtendTypeInLibCall(i32, true);",
            "let steps = [1, 3];",
            "bit fast = true;")) {
      file("toy.ltd", rules + more);
      assertThat(Run.of("verify", spec, "--class-path", classes).err())
          .as(more)
          .contains("regenerate");
    }
    for (String gone : List.of("setPointerTy(i16, 70000);", "list<int> steps = [1, 2];")) {
      file("toy.ltd", rules.replace(gone, ""));
      assertThat(Run.of("verify", spec, "--class-path", classes).err())
          .as(gone)
          .contains("regenerate");
    }
  }
}
