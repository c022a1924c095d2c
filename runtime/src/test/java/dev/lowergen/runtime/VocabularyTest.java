package dev.lowergen.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VocabularyTest {
  @Test
  void anotherFingerprintSaysToRegenerate() {
    assertThatThrownBy(() -> Vocabulary.require("0", VocabularyTest.class))
        .hasMessageContainingAll("VocabularyTest", "regenerate");
  }

  @ParameterizedTest
  @CsvSource({"19, .", "21, llvm21", "22, llvm22"})
  @EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
  void isLlvms(int number, String folder) throws IOException {
    Path file =
        Path.of(System.getProperty("lowergen.shared"), "llvm-reference", folder, "vocabulary.txt");
    Release release = Release.llvm(number);
    List<String> lines = new ArrayList<>();
    release
        .opcodes()
        .forEach(op -> lines.add("opcode " + release.opcodes().indexOf(op) + " " + op));
    Stream.of(CondCode.values())
        .forEach(code -> lines.add("condcode " + code.ordinal() + " " + code));
    release.types().forEach(type -> lines.add(describe(type, release.indexOf(type) + 1)));
    assertThat(lines).containsExactlyElementsOf(Files.readAllLines(file));
  }

  private static String describe(EVT type, int number) {
    String head = "type " + number + " " + type + " ";
    if (type.isVector()) {
      return head
          + (type.isScalableVector() ? "scalable " : "fixed ")
          + type.getLaneCount()
          + " "
          + type.getScalarType();
    }
    return head
        + (type.isNumeric()
            ? (type.isInteger() ? "integer " : "float ") + type.getSizeInBits()
            : "special");
  }
}
