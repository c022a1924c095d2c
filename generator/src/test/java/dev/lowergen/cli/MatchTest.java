package dev.lowergen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code --match} on small backends. {@code LlvmBackendsTest} tries it on LLVM's. */
class MatchTest {
  private static final String RULES =
      """
      MVT Word = STI.getWordVT();
      addRegisterClass(Word, &Toy::WideRegClass);
      if (STI.hasA() && !STI.hasB() && STI.hasC())
        setOperationAction(ISD::ROTL, Word, Custom);
      if (STI.getVersion() > 70 && STI.getVersion() < 75)
        setOperationAction(ISD::ROTR, Word, Custom);
      if (STI.getVectorBits() / 32 == 8)
        addRegisterClass(MVT::v8i32, &Toy::VectorRegClass);
      if (STI.isSlow())
        setOperationAction(ISD::ADD, MVT::i32, Legal);
      """;

  @TempDir Path folder;

  private Path dumpOf(Path cpp) throws IOException {
    Run run =
        Run.of(
            "dump",
            cpp,
            "-DgetWordVT=i16",
            "-DhasA=true",
            "-DhasC=true",
            "-DgetVersion=73",
            "-DgetVectorBits=256",
            "-D*=false");
    assertThat(run.out()).contains("op ROTL Custom i16", "op ROTR Custom i16");
    return Files.writeString(folder.resolve("built.tables"), run.out());
  }

  @Test
  void findsValuesOfEveryKindAndWritesThem() throws IOException {
    Path cpp = ToyBackend.write(folder, RULES);
    Path dump = dumpOf(cpp);
    Run check = Run.of("check", cpp, "--match", dump);
    assertThat(check.status()).isZero();
    assertThat(check.out())
        .contains(
            "Toy equals",
            "-D getWordVT=i16",
            "-D hasA=true",
            "-D getVersion=71",
            "-D getVectorBits=256",
            "not decide: isSlow")
        .doesNotContain("hasB");
    assertThat(Run.of("dump", cpp, "--match", dump).out()).isEqualTo(Files.readString(dump));

    Path spec = folder.resolve("toy.ltd");
    assertThat(Run.of("import", cpp, "--match", dump, "-o", spec).status()).isZero();
    assertThat(Run.of("diff", spec, dump)).isEqualTo(new Run(0, "", ""));
  }

  @Test
  void showsTheNearestWithWhatStillDiffers() throws IOException {
    Path dump = dumpOf(ToyBackend.write(folder, RULES));
    Path cpp = ToyBackend.write(folder, RULES + "setOperationAction(ISD::MUL, MVT::i32, LibCall);");
    Run run = Run.of("check", cpp, "--match", dump, "-DgetVectorBits=256");
    assertThat(run.status()).isOne();
    assertThat(run.out())
        .containsSubsequence(
            "is nearest to", "-D hasA=true", "MUL", "LibCall -> Legal: i32", "1 cell differs");
    assertThat(run.err()).contains("[no-match]");
  }

  @Test
  void movesTwoNumbersTogether() throws IOException {
    Path cpp =
        ToyBackend.write(
            folder,
            """
            for (MVT VT : MVT::integer_fixedlen_vector_valuetypes())
              if (VT.getSizeInBits() <= STI.getWidth() * STI.getGroup())
                setOperationAction({ISD::ADD, ISD::SUB, ISD::AND, ISD::OR}, VT, Custom);
            if (STI.getWidth() / 128 == 1 || STI.getWidth() / 128 == 2)
              setOperationAction(ISD::ROTL, MVT::i32, Custom);
            if (STI.getWidth() / 64 >= 1)
              setOperationAction(ISD::ROTR, MVT::i32, Custom);
            """);
    Path dump = folder.resolve("built.tables");
    Files.writeString(dump, Run.of("dump", cpp, "-DgetWidth=128", "-DgetGroup=8").out());
    assertThat(Run.of("check", cpp, "--match", dump).out()).contains("Toy equals");
  }

  @Test
  void keepsTheValuesThatAreGiven() throws IOException {
    Path cpp = ToyBackend.write(folder, RULES);
    Run run = Run.of("check", cpp, "--match", dumpOf(cpp), "-DhasB=true", "-DgetVectorBits=256");
    assertThat(run.out()).containsSubsequence("-D hasB=true", "ROTL", "1 cell differs");
  }

  @Test
  void refusesWhatItCannotCompare() throws IOException {
    Path dump = dumpOf(ToyBackend.write(folder, RULES));
    Path cpp = ToyBackend.write(folder, "");
    assertThat(Run.of("check", cpp, "--match", cpp).err()).contains("is not a dump");
    assertThat(Run.of("check", cpp, "--match", dump, "--llvm", "21").err())
        .contains("is of LLVM 19, and the rules start from LLVM 21");
    Path two = Files.writeString(folder.resolve("two.ltd"), "def A; def B;");
    assertThat(Run.of("check", two, "--match", dump).err()).contains("has 2 defs");
  }
}
