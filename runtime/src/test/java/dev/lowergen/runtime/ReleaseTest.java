package dev.lowergen.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReleaseTest {
  private static final EVT I24 = EVT.getIntegerVT(24);

  private static Release withTypes(EVT... types) {
    return new Release("Fork", List.of(ISD.SUB, ISD.ADD), List.of(types));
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

  @ParameterizedTest
  @CsvSource({
    "i24, i16, i32",
    "i3, i2, i4",
    "i256, i128, bf16",
    "v5i8, v4i8, v8i8",
    "v2i24, v512i16, v1i32",
    "v9f16, v8f16, v16f16",
    "nxv3i8, nxv2i8, nxv4i8",
    "v2f128, v256f64, nxv1i1"
  })
  void aNewTypeGoesAmongThoseOfItsKindAndSize(String type, String before, String after) {
    Release wider = Release.llvm(19).withTypes(List.of(EVT.parse(type).orElseThrow()));
    assertThat(wider.types().stream().map(EVT::toString)).containsSubsequence(before, type, after);
    assertThat(wider.types()).hasSize(Release.llvm(19).types().size() + 1);
  }

  @Test
  void eachTypeWithCellsHasAnOrdinalOfItsOwn() {
    EVT fat = EVT.getOpaqueVT("fatptr", 256);
    Release wider = Release.llvm(19).withTypes(List.of(fat, I24, MVT.i256));
    assertThat(wider.types())
        .allSatisfy(
            type -> assertThat(wider.typesByOrdinal().get(wider.ordinalOf(type))).isEqualTo(type));
    assertThat(wider.hasCells(wider.typesByOrdinal().get(wider.ordinalOf(EVT.getIntegerVT(48)))))
        .isFalse();
    assertThat(wider.parseType("fatptr")).contains(fat);
  }

  @Test
  void refusesRepeats() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> withTypes(MVT.i8, MVT.i8))
        .withMessage("i8 is listed twice");
  }

  @Test
  void typesWithOneHashCodeKeepTheirOwnOrdinals() {
    List<EVT> alike =
        List.of(
            EVT.getVectorVT(MVT.i16, 19),
            EVT.getVectorVT(MVT.f16, 19),
            EVT.getScalableVectorVT(MVT.i16, 19));
    EVT absent = EVT.getVectorVT(MVT.bf16, 19);
    assertThat(alike).extracting(EVT::hashCode).containsOnly(absent.hashCode());

    Release release = Release.llvm(19).withTypes(alike);
    for (EVT type : alike) {
      EVT equal = EVT.parse(type.toString()).orElseThrow();
      assertThat(release.typesByOrdinal().get(release.ordinalOf(equal))).isEqualTo(type);
      assertThat(release.types().get(release.indexOf(equal))).isEqualTo(type);
    }
    assertThat(release.hasCells(absent)).isFalse();
    assertThat(release.typesByOrdinal()).hasSize(release.ordinalCount());
  }
}
