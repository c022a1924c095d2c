package dev.lowergen.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

class VocabularyTest {
  private static Stream<Enum<?>> all() {
    return Stream.<Enum<?>[]>of(ISD.values(), CondCode.values(), MVT.values()).flatMap(Stream::of);
  }

  @Test
  void anotherFingerprintSaysToRegenerate() {
    assertThatThrownBy(() -> Vocabulary.require("0", VocabularyTest.class))
        .hasMessageContainingAll("VocabularyTest", "regenerate");
  }

  @Test
  @EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
  void isLlvms() throws IOException {
    Path file = Path.of(System.getProperty("lowergen.shared"), "llvm-reference/vocabulary.txt");
    assertThat(all().map(VocabularyTest::describe))
        .containsExactlyElementsOf(Files.readAllLines(file));
  }

  private static String describe(Enum<?> constant) {
    if (!(constant instanceof MVT type)) {
      return (constant instanceof ISD ? "opcode " : "condcode ")
          + constant.ordinal()
          + " "
          + constant;
    }
    String head = "type " + (type.ordinal() + 1) + " " + type + " ";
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
