package dev.lowergen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.model.setting.Settings;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What an import knows of the byte order and pointers, and what it assumes. */
class DataLayoutTest {
  private static final String DUMP = "legal i32 i64 i128\n";
  private static final String CPP =
      """
      struct Toy : TargetLowering {
        Toy(const TargetMachine &TM) : TargetLowering(TM) {
          addRegisterClass(MVT::i32, &R);
          addRegisterClass(MVT::i64, &R);
          setCmpLibcallCC(RTLIB::OLT_F32, ISD::SETNE);
        }
        MVT::SimpleValueType getCmpLibcallReturnType() const override { return MVT::i8; }
      };
      """;

  @TempDir Path folder;

  private Run importing(String text, String... options) throws IOException {
    Path input = Files.writeString(folder.resolve("input"), text);
    return options.length == 0
        ? Run.of("import", input, "-o", spec())
        : Run.of("import", input, "-o", spec(), "--data-layout", options[0]);
  }

  private Path spec() {
    return folder.resolve("out.ltd");
  }

  private Tables tables() throws IOException {
    return Fixtures.tables(Files.readString(spec()));
  }

  @ParameterizedTest
  @ValueSource(strings = {DUMP, CPP})
  void whatIsNotGivenIsStatedAndSaid(String input) throws IOException {
    assertThat(importing(input).out())
        .contains("assumed little-endian", "pointers", "--data-layout");
    assertThat(Files.readAllLines(spec()).subList(0, 10).toString())
        .contains("Assumed", "setLittleEndian(true);", "setPointerTy(");
    assertThat(tables().getPointerTy(0)).isEqualTo(MVT.i64);
  }

  @ParameterizedTest
  @ValueSource(strings = {DUMP, CPP, "7 addRegisterClass(MVT::i64, &R);\n"})
  void aLayoutGivesTheByteOrderAndPointers(String input) throws IOException {
    Run run =
        importing(
            input,
            "target datalayout = \"E-m:e-p:32:32-p3:16:16-p7:160:256:256:32-Fi8-n32:64-S128-ni:7\"");
    assertThat(run.err()).isEmpty();
    assertThat(run.out()).doesNotContain("endian", "pointers");
    assertThat(tables().isLittleEndian()).isFalse();
    assertThat(tables().getPointerTy(0)).isEqualTo(MVT.i32);
    assertThat(tables().getPointerTy(3)).isEqualTo(MVT.i16);
  }

  @ParameterizedTest
  @ValueSource(strings = {CPP, "7 addRegisterClass(MVT::i24, &R);\n"})
  void aPointerOfAnyWidthIsDeclared(String input) throws IOException {
    assertThat(importing(input, "e-p:24:8-p1:16:8-p2:36:8-p7:160:8").err()).isEmpty();
    assertThat(Files.readAllLines(spec()))
        .contains("type i24;", "type i36;")
        .doesNotContain("type i160;");
    assertThat(Stream.of(0, 1, 2, 7).map(tables()::getPointerTy))
        .map(EVT::toString)
        .containsExactly("i24", "i16", "i36", "i24");
  }

  @ParameterizedTest
  @CsvSource({"i24, i16", "i36, i32", "i96, f32"})
  void theAssumedWordMayBeATypeOfTheTargetsOwn(String word, String other) throws IOException {
    importing(CPP.replace("i32", other).replace("i64", word));
    assertThat(tables().entries(Settings.POINTER_TYPE).values())
        .map(EVT::toString)
        .containsOnly(word);
  }

  @Test
  void cppGivesTheComparisonRoutinesResult() throws IOException {
    importing(CPP);
    assertThat(Run.of("dump", spec()).out())
        .contains("# hook getCmpLibcallReturnType i8\n", "# hook getCmpLibcallCC SETNE OLT_F32\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          s390x-linux | --data-layout:1:1: error: expected part of a data layout
          E-p:32-x    | --data-layout:1:8: error: expected part of a data layout
          E-p:0:8     | --data-layout:1:3: error: a pointer has from 1 to
          E-p:24:8    | has no i24, which the data layout's pointers need
          e-p:64:64   | has another byte order or other pointers
          """)
  void aWrongLayoutIsAnError(String layout, String message) throws IOException {
    Run run = importing("# hook isLittleEndian 0\n" + DUMP, layout);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains(message);
    assertThat(spec()).doesNotExist();
  }
}
