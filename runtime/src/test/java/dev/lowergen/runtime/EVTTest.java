package dev.lowergen.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EVTTest {
  @Test
  void aSimpleTypeIsAlwaysItsConstant() {
    for (MVT type : MVT.all()) {
      assertThat(EVT.parse(type.toString())).containsSame(type);
      if (type.isVector()) {
        assertThat(type.changeLaneCount(type.getLaneCount())).isSameAs(type);
      } else if (type.isInteger()) {
        assertThat(EVT.getIntegerVT(type.getSizeInBits())).isSameAs(type);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "i24, 24, 3, 4",
    "v9i8, 72, 9, 16",
    "v3i7, 21, 3, 4",
    "nxv3f32, 96, 12, 16",
    "i1024, 1024, 128, 128"
  })
  void extendedTypesHaveSizes(String name, int bits, int bytes, int alignment) {
    EVT type = EVT.parse(name).orElseThrow();
    assertThat(type).hasToString(name).isEqualTo(EVT.parse(name).orElseThrow());
    assertThat(type.isSimple()).isFalse();
    assertThat(List.of(type.getSizeInBits(), type.getStoreSize(), type.getNaturalAlignment()))
        .containsExactly(bits, bytes, alignment);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "i0",
        "i08",
        "f24",
        "v0i8",
        "v2Other",
        "v2v2i8",
        "i9999999",
        "v9999999i64",
        "I32"
      })
  void otherNamesAreNoTypes(String name) {
    assertThat(EVT.parse(name)).isEmpty();
  }
}
