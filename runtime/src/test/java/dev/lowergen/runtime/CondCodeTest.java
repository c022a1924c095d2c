package dev.lowergen.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CondCodeTest {
  @ParameterizedTest
  @EnumSource
  void swappedAndInverseCodesGiveTheirAnswers(CondCode code) {
    for (int order = -1; order <= 1; order++) {
      assertThat(code.swapped().holdsFor(-order)).isEqualTo(code.holdsFor(order));
      assertThat(code.inverse(true).holdsFor(order)).isNotEqualTo(code.holdsFor(order));
      assertThat(code.inverse(false).holdsFor(order)).isNotEqualTo(code.holdsFor(order));
    }
    assertThat(code.swapped().answerForNaN()).isEqualTo(code.answerForNaN());
    assertThat(code.inverse(false).answerForNaN())
        .isEqualTo(code.answerForNaN().map(holds -> !holds));
    assertThat(code.swapped().isUnsigned()).isEqualTo(code.isUnsigned());
    assertThat(code.inverse(true).isUnsigned()).isEqualTo(code.isUnsigned());
  }
}
