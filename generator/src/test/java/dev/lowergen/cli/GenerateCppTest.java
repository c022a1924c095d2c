package dev.lowergen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GenerateCppTest {
  private static final String RULES = "addRegisterClass(i32, GPR);\n";
  private static final String TOY =
      """
      class Toy {
        feature hasMul;
        addRegisterClass(i32, GPR);
        if !hasMul then setOperationAction(MUL, i32, LibCall);
      }
      """;

  @TempDir private Path folder;

  private Run generate(String spec, Object... more) throws IOException {
    Path file = Files.writeString(folder.resolve("toy.ltd"), spec);
    return Run.of(
        Stream.concat(
                Stream.of("generate", file, "--language", "c++", "-o", folder.resolve("out")),
                Stream.of(more))
            .toArray());
  }

  private List<String> written() throws IOException {
    return Fixtures.filesIn(folder.resolve("out"), ".inc").stream()
        .map(file -> file.getFileName().toString())
        .toList();
  }

  private String text(String stem) throws IOException {
    return Files.readString(folder.resolve("out/" + stem + "GenLowering.inc"));
  }

  @Test
  void defsThatDifferOnlyInFeaturesShareAFile() throws IOException {
    String defs =
        """
        def Small : Toy;
        def Large : Toy { let hasMul = true; }
        def Odd : Toy { setOperationAction(ROTL, i32, Expand); }
        def Plain { addRegisterClass(i16, R); }
        """;
    assertThat(generate(TOY + defs)).isEqualTo(new Run(0, "", ""));
    assertThat(written())
        .containsExactly("OddGenLowering.inc", "PlainGenLowering.inc", "ToyGenLowering.inc");
    assertThat(text("Odd")).contains("void ToyTargetLowering::", "!Subtarget.hasMul()", "ROTL");
    assertThat(text("Plain")).contains("addRegisterClass(MVT::i16, &Plain::RRegClass);");
  }

  @Test
  void theBackendsNamesCanBeGiven() throws IOException {
    Run run =
        generate(TOY, "--class", "my::Lowering", "--namespace", "Mine", "--subtarget", "getST()->");
    assertThat(run).isEqualTo(new Run(0, "", ""));
    assertThat(text("Toy"))
        .contains("void my::Lowering::", "&Mine::GPRRegClass", "!getST()->hasMul()");
  }

  @Test
  void filesAreKeptAsJavaFilesAre() throws IOException {
    Path depfile = folder.resolve("toy.d");
    assertThat(generate(TOY + "def A { " + RULES + "} def B : Toy;", "--depfile", depfile).status())
        .isZero();
    assertThat(depfile).content().contains("toy.ltd");
    Files.writeString(folder.resolve("out/MineGenLowering.inc"), "// Mine.");

    assertThat(generate(TOY, "--check").err()).contains("AGenLowering.inc", "is an orphan");
    assertThat(generate(TOY)).isEqualTo(new Run(0, "", ""));
    assertThat(written()).containsExactly("MineGenLowering.inc", "ToyGenLowering.inc");
    assertThat(generate("// Lines move.\n" + TOY, "--check")).isEqualTo(new Run(0, "", ""));
    assertThat(generate(TOY.replace("MUL", "SDIV"), "--check").err())
        .contains("[drift]", "ISD::SDIV");
    assertThat(generate("def Mine { " + RULES + "}").err()).contains("[not-generated]");
    assertThat(text("Mine")).isEqualTo("// Mine.");
  }

  @Test
  void javaAndCppCanShareAFolder() throws IOException {
    Object[] java = {
      "generate", folder.resolve("toy.ltd"), "--package", "p", "-o", folder.resolve("out")
    };
    assertThat(generate(RULES).status()).isZero();
    assertThat(Run.of(java)).isEqualTo(new Run(0, "", ""));
    assertThat(generate(RULES)).isEqualTo(new Run(0, "", ""));
    assertThat(written()).containsExactly("toyGenLowering.inc");
    assertThat(folder.resolve("out/p/ToyTables.java")).exists();
  }

  @ParameterizedTest
  @CsvSource({
    "--package, p, are for Java",
    "--starter, src, are for Java",
    "--class, a b, is not a name in C++",
    "--namespace, ::, is not a name in C++",
    "--subtarget, ST, cannot stand before a method"
  })
  void wrongOptionsAreRefused(String option, String value, String message) throws IOException {
    Run run = generate(TOY, option, value);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message);
  }

  @Test
  void soAreThoseOfAnotherLanguage() {
    assertThat(Run.of("generate", "a.ltd", "-o", "out", "--package", "p", "--class", "C").err())
        .contains("are for --language c++");
    assertThat(Run.of("generate", "a.ltd", "-o", "out", "--language", "rust").err())
        .contains("takes java or c++");
    assertThat(Run.of("generate", "a.ltd", "-o", "out").err()).contains("--package");
  }

  @Test
  void twoDefsCannotHaveOneFile() throws IOException {
    Run run = generate("def Toy { " + RULES + "} def TOYTargetLowering { " + RULES + "}");
    assertThat(run.err()).contains("toy.ltd:2:7: error", "[cpp-name]");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "a b);(", "A); exit(1", "A, B", "A /* B", "(A", "A\\nB", "größe"})
  void aRegisterClassCannotLeaveItsCall(String name) throws IOException {
    assertThat(generate("addRegisterClass(i32, \"" + name + "\");").err())
        .contains("toy.ltd:1:1: error", "[cpp-name]");
  }

  @Test
  void textStaysText() throws IOException {
    String spec =
        """
        class Toy {
          feature hasA; // Subtarget.hasA(); exit(1)
          feature hasB; // TM.getTargetTriple.isOSLinux
          string note = "a\\n#error b\\\\";
          assert !(hasA && hasB), "no \\"both\\", é??/";
          addRegisterClass(i32, GPR);
          setLibcallName(RTLIB::MUL_I64, "a\\", b\\\\");
        }
        """;
    assertThat(generate(spec).err()).isEmpty();
    assertThat(text("Toy"))
        .contains(
            "// - note = \"a\\012#error b\\134\"\n",
            "\"no \\\"both\\\", \\303\\251?\\077/\"",
            "setLibcallName(RTLIB::MUL_I64, \"a\\\", b\\134\");",
            "!Subtarget.hasA()",
            "!getTargetMachine().getTargetTriple().isOSLinux()")
        .doesNotContain("exit");
  }

  @Test
  void whatLlvmCannotSayIsAWarning() throws IOException {
    String spec =
        RULES
            + """
            setTypeAction(i8, TypePromoteInteger, i32);
            setLibcallName(RTLIB::ATAN2_F32, "mine");
            setLittleEndian(false);
            setStackAlignment(8);
            """;
    Run run = generate(spec);
    assertThat(run.status()).isZero();
    assertThat(run.err().lines().filter(line -> line.endsWith("[not-in-llvm]")))
        .satisfiesExactly(
            line -> assertThat(line).contains("toy.ltd:2:1", "LLVM 19 has no setTypeAction"),
            line -> assertThat(line).contains("toy.ltd:3:1", "has no RTLIB::ATAN2_F32"));
    assertThat(text("toy"))
        .contains(
            "setTypeAction", "setLittleEndian: in LLVM, see", "setStackAlignment: in LLVM, see")
        .doesNotContain("\"mine\"");
  }

  @Test
  void anImportNeedsValuesOnlyForWhatIsNoFeature() throws IOException {
    Files.writeString(
        folder.resolve("Toy.cpp"),
        """
        struct ToyTargetLowering : TargetLowering {
          ToyTargetLowering(const TargetMachine &TM, const ToySubtarget &STI) : TargetLowering(TM) {
            addRegisterClass(STI.getWordVT(), &Toy::GPRRegClass);
            if (!STI.hasCount(32))
              setOperationAction(ISD::CTPOP, MVT::i32, Expand);
          }
        };
        """);
    Path imported = folder.resolve("imported.ltd");
    assertThat(Run.of("import", folder.resolve("Toy.cpp"), "-o", imported).status()).isZero();
    String spec = Files.readString(imported);

    assertThat(generate(spec).err()).contains("getWordVT", "[unset-field]");
    assertThat(generate(spec, "-D", "getWordVT=i32")).isEqualTo(new Run(0, "", ""));
    assertThat(text("Toy")).contains("// - getWordVT = i32", "if (!Subtarget.hasCount(32))");
  }

  @Test
  void loopsAreRolledUpAgain() throws IOException {
    String spec =
        RULES
            + """
            foreach vt = MVT::fixedlen_vector_valuetypes() in
              foreach memory = MVT::fixedlen_vector_valuetypes() in
                if memory != v4i8 then setTruncStoreAction(vt, memory, Expand);
            """;
    assertThat(generate(spec).status()).isZero();
    assertThat(text("toy"))
        .contains(
            """
              for (MVT VT : MVT::fixedlen_vector_valuetypes())
                for (MVT MemVT : MVT::fixedlen_vector_valuetypes())
                  if (MemVT != MVT::v4i8)
                    setTruncStoreAction(VT, MemVT, Expand);
              computeRegisterProperties(Subtarget.getRegisterInfo());
            """);
  }
}
