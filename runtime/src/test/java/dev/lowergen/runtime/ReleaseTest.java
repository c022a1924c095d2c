package dev.lowergen.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;

class ReleaseTest {
  private static final EVT I24 = EVT.getIntegerVT(24);

  private static Release withTypes(EVT... types) {
    return new Release("Fork", List.of(ISD.SUB, ISD.ADD), List.of(), List.of(), List.of(types));
  }

  @Test
  void answersFromItsOwnLists() {
    Release fork = withTypes(MVT.f32, MVT.i8, I24, MVT.i32);
    assertThat(fork.hasCells(EVT.getIntegerVT(24))).isTrue();
    assertThat(fork.hasCells(MVT.i16)).isFalse();
    assertThat(fork.indexOf(MVT.i8)).isEqualTo(1);
    assertThat(fork.typesAfter(MVT.i8)).containsExactly(I24, MVT.i32);
    assertThat(fork.typeOrder().compare(MVT.f32, MVT.i8)).isNegative();
    assertThat(fork.opcodes().indexOf(ISD.ADD)).isEqualTo(1);
    assertThat(fork.opcodes().indexOf(ISD.MUL)).isEqualTo(-1);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> fork.indexOf(MVT.i16))
        .withMessage("i16 has no cells in Fork");
  }

  @Test
  void refusesRepeats() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> withTypes(MVT.i8, MVT.i8))
        .withMessage("i8 is listed twice");
  }
}
