package dev.lowergen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The combinations of a backend's features, and of guesses for its other fields. */
class CheckBackendTest {
  private static final String COUNT_NEEDS_WIDE =
      """
      if (STI.hasWide()) addRegisterClass(MVT::i64, &Toy::WideRegClass);
      setOperationAction(ISD::CTPOP, MVT::i32, STI.hasCount() ? Promote : Expand);
      """;

  @TempDir Path folder;

  private Run checkWith(String spec) throws IOException {
    return Run.of(
        "check", Files.writeString(folder.resolve("a.ltd"), "include \"Toy.cpp\"\n" + spec));
  }

  @Test
  void whatOnlySomeCombinationsGetWrongIsAWarning() throws IOException {
    Path toy = ToyBackend.write(folder, COUNT_NEEDS_WIDE);

    Run run = Run.of("check", toy);

    assertThat(run.status()).isZero();
    assertThat(run.err()).contains("Toy.cpp:5:", "warning: with +count, CTPOP i32 is promoted");
    assertThat(run.out().lines())
        .containsExactly("Toy: checked all combinations of 2 features (4 with different rules)");
    assertThat(Run.of("check", toy, "--format", "sarif").out().replaceAll("\\s", ""))
        .contains("\"ruleId\":\"no-destination\",\"level\":\"warning\"");
  }

  @Test
  void whatAllGetWrongIsAnError() throws IOException {
    Run run =
        Run.of(
            "check",
            ToyBackend.write(
                folder,
                COUNT_NEEDS_WIDE + "setOperationPromotedToType(ISD::CTLZ, MVT::i32, MVT::i16);"));

    assertThat(run.status()).isOne();
    assertThat(run.err()).contains("error: CTLZ i32 is promoted to i16");
  }

  @Test
  void aFeatureThatIsGivenStaysAsItIs() throws IOException {
    Path toy = ToyBackend.write(folder, COUNT_NEEDS_WIDE);

    assertThat(Run.of("check", toy, "-D", "hasWide=true").err()).isEmpty();
    assertThat(Run.of("check", toy, "-D", "hasCount=true", "-D", "*=false").err())
        .contains("error: CTPOP i32 is promoted");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "def Real : Toy { feature hasCount implies hasWide; }",
        "class Real : Toy { feature hasCount implies hasWide; }",
        "class Real : Toy { assert hasWide || !hasCount, \"no such chip\"; }",
        "class Real : Toy { feature hasCount implies hasWide; } def A : Real; def B : Real { let hasCount = true; }"
      })
  void aSpecCanSayWhichCombinationsExist(String spec) throws IOException {
    ToyBackend.write(folder, COUNT_NEEDS_WIDE);

    Run run = checkWith(spec);

    assertThat(run.err()).isEmpty();
    assertThat(run.out().lines())
        .containsExactly("Real: checked all combinations of 2 features (3 with different rules)");
  }

  @Test
  void theMistakeOfANamedConfigurationIsAnError() throws IOException {
    ToyBackend.write(folder, COUNT_NEEDS_WIDE.replace("STI.hasCount()", "!STI.hasCount()"));

    assertThat(checkWith("def Plain : Toy;").err()).contains("error: CTPOP i32", "in def Plain");
  }

  @Test
  void otherFieldsRangeOverGuesses() throws IOException {
    Path toy =
        ToyBackend.write(
            folder,
            """
            if (STI.getGeneration() > 7) setOperationAction(ISD::CTPOP, MVT::i32, Promote);
            if (STI.getGeneration() == 7) setOperationAction(ISD::CTLZ, MVT::i32, Promote);
            setOperationAction(ISD::ROTL, MVT::i32, 6 / (STI.getLanes() / 64) ? Expand : Legal);
            """);

    Run run = Run.of("check", toy);

    assertThat(run.status()).isZero();
    assertThat(run.out()).contains("; guessed getGeneration = 7 or 6 or 8");
    assertThat(run.err())
        .contains("with getGeneration=8, CTPOP i32", "with getGeneration=7, CTLZ i32")
        .doesNotContain("division");
    assertThat(checkWith("class Old : Toy { assert getGeneration < 7, \"too new\"; }").err())
        .isEmpty();
  }

  @Test
  void aFieldWithNothingToGuessNeedsAValue() throws IOException {
    ToyBackend.write(folder, "");

    Run run = checkWith("class Real : Toy { Opcode op; setOperationAction(op, i32, Expand); }");

    assertThat(run.err()).contains("error: field 'op' has no value");
    assertThat(run.out()).contains("Real: no combination");
  }

  @Test
  void aRuleMayCountOnTheTypesOfAnotherFeature() throws IOException {
    Path toy =
        ToyBackend.write(
            folder,
            """
            if (STI.hasWide()) addRegisterClass(MVT::i64, &Toy::WideRegClass);
            if (STI.hasWideCount()) setOperationAction(ISD::CTPOP, MVT::i64, Custom);
            if (!STI.hasWide()) setOperationAction(ISD::CTLZ, MVT::i64, Custom);
            """,
            "SDValue LowerOperation(SDValue Op, SelectionDAG &DAG) const override { return Op; }\n"
                + "void ReplaceNodeResults(SDNode *N, SmallVectorImpl<SDValue> &R, SelectionDAG &DAG) const override {"
                + " switch (N->getOpcode()) { case ISD::ADD: return; default: llvm_unreachable(\"no\"); } }",
            "");

    assertThat(Run.of("check", toy).err().lines().filter(line -> line.endsWith("[missing-case]")))
        .singleElement()
        .asString()
        .contains("CTLZ i64");
  }

  @Test
  void llvmNeedsNoRoutineForAnAtomicUpdateOfAFloat() throws IOException {
    Path toy =
        ToyBackend.write(
            folder,
            """
            addRegisterClass(MVT::f32, &Toy::FPRRegClass);
            setOperationAction(ISD::ATOMIC_LOAD_FADD, MVT::f32, LibCall);
            """);

    assertThat(Run.of("check", toy)).isEqualTo(new Run(0, "", ""));
  }
}
