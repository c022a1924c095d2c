package dev.lowergen.samples.amdgpu;

import static java.util.stream.Collectors.toCollection;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.runtime.MVT;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TablesTest {
  static Stream<Named<SISubtarget>> processors() {
    return Stream.<SISubtarget>of(
            TahitiTables.INSTANCE,
            Gfx803Tables.INSTANCE,
            Gfx900Tables.INSTANCE,
            Gfx90aTables.INSTANCE,
            Gfx1100Tables.INSTANCE,
            Gfx1200Tables.INSTANCE)
        .map(tables -> Named.of(tables.getName(), tables));
  }

  @ParameterizedTest
  @MethodSource("processors")
  void everyCellIsAsInLlvm(SISubtarget tables) throws IOException {
    assertThat(differences(tables, tables.getName())).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("processors")
  void tablesThatAreMadeFromAProcessorsFeaturesAreAsInLlvm(SISubtarget def) throws IOException {
    assertThat(differences(SISubtarget.of(def.getFeatures()), def.getName())).isEmpty();
  }

  @Test
  void comparisonFindsChangedMissingAndExtraCells() throws IOException {
    assertThat(differences(Gfx1200Tables.INSTANCE, "gfx900"))
        .contains(
            "op MUL i64: Custom, but Expand in LLVM",
            "op FMINIMUM f32: unlisted, but Expand in LLVM",
            "op FMAD f32: Expand, but unlisted in LLVM");
  }

  @ParameterizedTest
  @MethodSource("processors")
  void comparisonsGiveOneBitForEachLane(SISubtarget tables) {
    assertThat(tables.getSetCCResultType(MVT.i64)).isEqualTo(MVT.i1);
    assertThat(tables.getSetCCResultType(MVT.f32)).isEqualTo(MVT.i1);
    assertThat(tables.getSetCCResultType(MVT.v4f32)).isEqualTo(MVT.v4i1);
    assertThat(tables.getSetCCResultType(MVT.v5i32)).hasToString("v5i1");
  }

  @ParameterizedTest
  @MethodSource("processors")
  void shiftAmountsHave32Bits(SISubtarget tables) {
    assertThat(tables.getShiftAmountTy(MVT.i64)).isEqualTo(MVT.i32);
  }

  @ParameterizedTest
  @MethodSource("processors")
  void pointerWidthFollowsTheAddressSpace(SISubtarget tables) {
    assertThat(IntStream.rangeClosed(0, 6).mapToObj(tables::getPointerTy))
        .containsExactly(MVT.i64, MVT.i64, MVT.i32, MVT.i32, MVT.i64, MVT.i32, MVT.i32);
  }

  @ParameterizedTest
  @MethodSource("processors")
  void wideAccessesNeedFourByteAlignment(SISubtarget tables) {
    for (MVT type : List.of(MVT.i32, MVT.f64, MVT.i128, MVT.v4i8, MVT.v3f32, MVT.v16i64)) {
      assertThat(tables.getMinimumAlignment(type, 1)).as("%s", type).isEqualTo(4);
    }
    assertThat(tables.getMinimumAlignment(MVT.i16, 1)).isEqualTo(2);
  }

  /** Both sides leave out Legal cells, so a cell that only one of them lists differs too. */
  private static Set<String> differences(SISubtarget tables, String processor) throws IOException {
    Map<String, String> ours = GeneratedTables.ask(tables);
    Map<String, String> llvm = ReferenceTables.read(processor);
    return Stream.concat(ours.keySet().stream(), llvm.keySet().stream())
        .filter(cell -> !Objects.equals(ours.get(cell), llvm.get(cell)))
        .map(
            cell ->
                "%s: %s, but %s in LLVM"
                    .formatted(
                        cell,
                        ours.getOrDefault(cell, "unlisted"),
                        llvm.getOrDefault(cell, "unlisted")))
        .collect(toCollection(TreeSet::new));
  }
}
