package dev.lowergen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.dump.DumpWriter;
import dev.lowergen.importer.CppSamples;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.RTLIB;
import dev.lowergen.runtime.Release;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which release C++ and listings are imported for, and what a source tree tells. */
class ImportReleaseTest {
  private static final String CMAKE = "cmake/Modules/LLVMVersion.cmake";
  private static final String CONFIG = "build/llvm/Config/llvm-config.h";
  private static final String RULE = "addRegisterClass(MVT::i32, &R);";

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.resolveSibling(""));
    return Files.writeString(file, text);
  }

  private void version(String file, int number) throws IOException {
    write(
        file,
        file.endsWith(".h")
            ? "/* Major version */\n#define LLVM_VERSION_MAJOR " + number + "\n"
            : "# set(LLVM_VERSION_MAJOR 3)\nif(NOT DEFINED LLVM_VERSION_MAJOR)\n  set(LLVM_VERSION_MAJOR "
                + number
                + ")\nendif()\n");
  }

  /** Imports a file in the place of a backend, with the options that follow. */
  private Run importing(String text, Object... options) throws IOException {
    Path file = write("llvm/lib/Target/Toy/Toy.cpp", text);
    Path build = Files.createDirectories(folder.resolve("build"));
    return Run.of(
        Stream.concat(
                Stream.of("import", file, "-I", build, "-o", spec(), "--force"), Stream.of(options))
            .toArray());
  }

  private Run constructing(String body, Object... options) throws IOException {
    return importing(CppSamples.constructor(body), options);
  }

  private Path spec() {
    return folder.resolve("out.ltd");
  }

  private Tables tables() {
    return Fixtures.load(Fixtures.read(spec())).targets().get(0).tables();
  }

  private void assertRefused(Run run, String... message) {
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains(message);
    assertThat(spec()).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {CMAKE, "llvm/CMakeLists.txt", CONFIG})
  void theTreeGivesTheRelease(String file) throws IOException {
    version(file, 21);
    assertThat(constructing(RULE).err()).isEmpty();
    assertThat(Files.readString(spec())).contains("LLVM 21's defaults");
    assertThat(tables().getOperationAction(ISD.FMINIMUMNUM, MVT.f32))
        .isEqualTo(LegalizeAction.EXPAND);
    assertThat(tables().getRelease()).isEqualTo(Release.llvm(21));
    assertThat(
            Run.of(
                    "import",
                    folder.resolve("llvm/lib/Target/Toy/Toy.cpp"),
                    "-I",
                    folder.resolve("build"),
                    "-o",
                    folder.resolve(file),
                    "--force")
                .status())
        .as("overwriting what was read")
        .isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          20 |    | make a base file of it with 'llvm-tables base', and pass that with --llvm
          23 | 22 | and --llvm names LLVM 22; LLVM 23 is not built in
          21 | 19 | and --llvm names LLVM 19; pass --llvm 21, or no --llvm
          6  |    | pass --llvm 19 to start from the oldest defaults
          """)
  void aTreeThatTheBaseDoesNotFitIsAnError(int tree, @Nullable String option, String advice)
      throws IOException {
    version(CMAKE, tree);
    Run run = option == null ? constructing(RULE) : constructing(RULE, "--llvm", option);
    assertRefused(run, "LLVMVersion.cmake:3:26: error: the source tree is of LLVM " + tree, advice);
  }

  @Test
  void aTreeThatIsTooOldForABaseFileTakesANamedRelease() throws IOException {
    version("llvm/CMakeLists.txt", 6);
    Run run = constructing(RULE, "--llvm", "19");
    assertThat(run.status()).isZero();
    assertThat(run.err())
        .contains("is of LLVM 6, and the rules start from the defaults of LLVM 19");
  }

  @Test
  void aReleaseThatNothingGivesIsSaidToBeAssumed() throws IOException {
    assertThat(constructing(RULE).out()).contains("LLVM 19 (see --llvm)");
    assertThat(constructing(RULE, "--llvm", "19").out()).doesNotContain("LLVM 19");
  }

  @Test
  void twoTreesMustAgree() throws IOException {
    version(CMAKE, 21);
    version(CONFIG, 22);
    assertRefused(constructing(RULE), "this tree is of LLVM 22, and another is of LLVM 21");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          setTargetDAGCombine(ISD::FATAN2);                       | ISD::FATAN2             | 21 or --llvm 22
          setTargetDAGCombine({ISD::FATAN2, ISD::CLMUL});         | ISD::CLMUL              | 22
          addRegisterClass(MVT::aarch64mfp8, &R);                 | MVT::aarch64mfp8        | 21 or --llvm 22
          addRegisterClass(MVT::i256, &R);                        | MVT::i256               | 22
          setLibcallImpl(RTLIB::MUL_I32, RTLIB::__mul);           | setLibcallImpl          | 21 or --llvm 22
          } bool other(unsigned Op) { return Op == ISD::POISON;   | ISD::POISON             | 21 or --llvm 22
          } void other(SelectionDAG &D) { D.getSignedConstant(1); | getSignedConstant       | 21 or --llvm 22
          } Other::Other() : TargetLowering(TM, *Subtarget) {     | constructor of TargetLo | 22
          """)
  void cppOfALaterReleaseIsAnError(String code, String name, String releases) throws IOException {
    assertRefused(
        constructing(code),
        "Toy.cpp:3:",
        "LLVM 19 has no " + name,
        "; pass --llvm " + releases + ", or");
  }

  @Test
  void aNamedReleaseIsHeldToItsOpcodesButMayHaveMoreIntegers() throws IOException {
    assertRefused(
        constructing("setTargetDAGCombine(ISD::CLMUL);", "--llvm", "21"), "pass --llvm 22");
    assertThat(constructing("addRegisterClass(MVT::i256, &R);", "--llvm", "19").err())
        .contains("[new-type]");
    assertThat(tables().getPointerTy(0)).isEqualTo(MVT.i256);
  }

  @Test
  void anOpcodeThatTheReleaseHasDroppedIsAnError() throws IOException {
    Run run = constructing("setTargetDAGCombine(ISD::VECTOR_SPLICE);", "--llvm", "22");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("LLVM 22 has no ISD::VECTOR_SPLICE", "--llvm 19 or --llvm 21");
  }

  @Test
  void aBaseFileGivesItsOpcodesTypesAndNumbers() throws IOException {
    StringBuilder base = new StringBuilder("# LLVM 20.1.0\n");
    List<String> opcodes =
        new ArrayList<>(Release.llvm(19).opcodes().stream().map(ISD::name).toList());
    opcodes.add(opcodes.indexOf("SUB"), "TWIDDLE");
    for (int i = 0; i < opcodes.size(); i++) {
      base.append("opcode %d %s\n".formatted(i, opcodes.get(i)));
    }
    Tables defaults = Fixtures.tables("type i24; addRegisterClass(i32, R);");
    for (int i = 0; i < defaults.types().size(); i++) {
      base.append("type %d %s special\n".formatted(i + 1, defaults.types().get(i)));
    }
    Path file = write("fork.base", base + DumpWriter.write(defaults).replaceAll("(?m)^#.*\n", ""));
    version(CMAKE, 20);

    Run run =
        constructing(
            """
            for (unsigned Op = ISD::ADD; Op != ISD::SUB; ++Op)
              setOperationAction(Op, (MVT::SimpleValueType)(MVT::i16 + 1), Custom);
            setOperationAction(ISD::TWIDDLE, MVT::i24, Expand);
            """,
            "--llvm",
            file);

    assertThat(run.err()).isEmpty();
    assertThat(Files.readString(spec())).contains("llvm \"fork.base\";", "ADD...TWIDDLE");
    assertThat(DumpWriter.write(tables()))
        .contains("\nop ADD Custom i24\n")
        .containsPattern("\nop TWIDDLE Expand.* i24\\b");
  }

  @Test
  void theTreeGivesTheSizesOfOpaqueTypes() throws IOException {
    String code = "addRegisterClass(MVT::fatptr, &R); addRegisterClass(MVT::tagged, &R);";
    assertThat(constructing(code).err())
        .contains("MVT::fatptr", "is assumed to have 64 bits", "[new-type]");

    write(
        "llvm/include/llvm/CodeGen/ValueTypes.td",
        """
        // def fatptr : ValueType<8, 1>;
        def fatptr
            : ValueType<48 , 200>;
        def tagged : ValueType<!add(32, 1), 201>;
        """);
    assertThat(constructing(code).err()).containsOnlyOnce("is assumed").contains("of 48 bits");
    assertThat(tables().legalTypes())
        .containsExactly(EVT.getOpaqueVT("fatptr", 48), EVT.getOpaqueVT("tagged", 64));
  }

  @Test
  void theTreeGivesTheSymbolsOfRoutines() throws IOException {
    String code =
        "setLibcallImpl(RTLIB::MUL_I32, RTLIB::toy_mul); setLibcallImpl(RTLIB::ADD_F128, RTLIB::add_f128);";
    assertThat(constructing(code, "--llvm", "21").err()).containsOnlyOnce("[unseen]");

    write(
        "llvm/include/llvm/IR/RuntimeLibcalls.td",
        """
        def toy_mul : RuntimeLibcallImpl<MUL_I32, ".mul">;
        def add_f128 : RuntimeLibcallImpl<ADD_F128>;
        """);
    assertThat(constructing(code, "--llvm", "21").err()).isEmpty();
    assertThat(tables().getLibcallName(RTLIB.MUL_I32)).contains(".mul");
    assertThat(tables().getLibcallName(RTLIB.ADD_F128)).contains("add_f128");
  }

  @Test
  void aListingTakesTheNamedRelease() throws IOException {
    String listing = "7 setOperationAction(ISD::FATAN2, MVT::f32, Custom);\n";
    assertThat(importing(listing).err())
        .contains("has no ISD::FATAN2; pass --llvm with one that has, such as 21");
    assertThat(importing(listing, "--llvm", "21").err()).isEmpty();
    assertThat(tables().getOperationAction(ISD.FATAN2, MVT.f32)).isEqualTo(LegalizeAction.CUSTOM);
  }
}
