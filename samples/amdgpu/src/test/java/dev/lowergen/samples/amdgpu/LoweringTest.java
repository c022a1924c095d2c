package dev.lowergen.samples.amdgpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.legalize.LegalizationException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LoweringTest {
  private static List<String> instructions(String operation, String result, String... operands) {
    return Graphs.instructions(
        Graphs.legalize(Graphs.of(operation, result, operands), Gfx900Tables.INSTANCE));
  }

  @Test
  void aWideSelectIsOneForEachRegister() {
    assertThat(instructions("select", "f64", "i1", "f64", "f64"))
        .containsExactly("i32 SELECT", "i32 SELECT");
    assertThat(instructions("select", "v8i16", "i1", "v8i16", "v8i16"))
        .isEqualTo(Collections.nCopies(4, "i32 SELECT"));
  }

  @Test
  void packedArithmeticGoesPairByPair() {
    assertThat(instructions("fma", "v8f16", "v8f16", "v8f16", "v8f16"))
        .isEqualTo(Collections.nCopies(4, "v2f16 FMA"));
  }

  @Test
  void aShuffleOfWholePairsOnlyRenamesRegisters() {
    assertThat(instructions("vector_shuffle<6, 7, 0, 1>", "v4i16", "v4i16", "v4i16")).isEmpty();
  }

  @Test
  void aVariableLaneNeedsNoStack() {
    assertThat(instructions("insert_vector_elt", "v4f16", "v4f16", "f16", "i32"))
        .contains("i32 SHL")
        .noneMatch(node -> node.matches(".* (LOAD|STORE)"));
  }

  @Test
  void aBitCountSearchesEachHalf() {
    assertThat(instructions("ctlz", "i64", "i64"))
        .containsExactlyInAnyOrder(
            "i32 FFBH_U32", "i32 FFBH_U32", "i32 OR", "i32 UMIN", "i32 UMIN", "i64 ZERO_EXTEND");
  }

  @ParameterizedTest
  @MethodSource("dev.lowergen.samples.amdgpu.TablesTest#processors")
  void whatTheTablesMarkCustomCallsNoLibrary(SISubtarget tables) {
    List<String> graphs = new ArrayList<>();
    for (String integer : List.of("i16", "i32", "i64")) {
      Stream.of("mul", "sdiv", "urem")
          .forEach(op -> graphs.add(Graphs.of(op, integer, integer, integer)));
      for (String floating : List.of("f16", "f32", "f64")) {
        graphs.add(Graphs.of("sint_to_fp", floating, integer));
        graphs.add(Graphs.of("fp_to_uint", integer, floating));
      }
    }
    for (String type : List.of("f16", "f32", "f64")) {
      Stream.of("fdiv", "frem", "fminnum")
          .forEach(op -> graphs.add(Graphs.of(op, type, type, type)));
      Stream.of("fsqrt", "fceil", "ftrunc", "frint", "fround")
          .forEach(op -> graphs.add(Graphs.of(op, type, type)));
    }
    Stream.of("fsin", "flog10", "fexp").forEach(op -> graphs.add(Graphs.of(op, "f32", "f32")));
    graphs.add(Graphs.of("fp_round", "f16", "f64"));
    assertThat(graphs)
        .allSatisfy(
            graph ->
                assertThat(Graphs.legalize(graph, tables).toString()).doesNotContain("LibCall"));
  }

  /** Each lies just off a tie, by less than the type on the way can hold. */
  @ParameterizedTest
  @CsvSource({
    "fp_round, f16, f64, 0x3ff0020000000001, 0x3c01",
    "uint_to_fp, f32, i64, 0x8000008000000001, 0x5f000001",
    "sint_to_fp, bf16, i64, 0x4040000000000001, 0x5e81",
    "sint_to_fp, bf16, i32, 0x40400001, 0x4e81",
    "fround, f32, f32, 0x3effffff, 0x0"
  })
  void nothingRoundsTwice(String operation, String to, String from, String input, String result) {
    SelectionDAG graph = Graphs.legalize(Graphs.of(operation, to, from), Gfx900Tables.INSTANCE);
    assertThat(Graphs.interpreter(graph, Gfx900Tables.INSTANCE).run(Graphs.row(input)))
        .hasToString(result);
  }

  /** The estimate is worst for the largest dividends, and for divisors near a power of two. */
  @ParameterizedTest
  @ValueSource(ints = {32, 64})
  void theLargestDividendIsDividedExactly(int width) {
    String type = "i" + width;
    Interpreter divider =
        Graphs.interpreter(
            Graphs.legalize(Graphs.of("udiv", type, type, type), TahitiTables.INSTANCE),
            TahitiTables.INSTANCE);
    BigInteger largest = BigInteger.TWO.pow(width).subtract(BigInteger.ONE);
    for (int bits = 2; bits <= width; bits++) {
      for (int off : new int[] {-3, -1, 1}) {
        BigInteger divisor = BigInteger.TWO.pow(bits).add(BigInteger.valueOf(off)).and(largest);
        assertThat(divider.run(List.of(largest, divisor)).values().get(0).bits())
            .isEqualTo(largest.divide(divisor));
      }
    }
  }

  /** The shift makes one lane poison, and the operation gets only the bits below it. */
  @ParameterizedTest
  @CsvSource({"i16, cttz n, 0x630002, 0x3", "i48, 'mul n, n', 0x63000000000002, 0x40"})
  void poisonAboveANarrowValueStaysThere(String type, String operation, String row, String result) {
    String graph =
        """
        a: v4i16 = Argument<0>
        p: v4i16 = shl a, a
        w: i64 = bitcast p
        n: %s = truncate w
        r: %s = %s
        b: i8 = truncate r
        return b
        """
            .formatted(type, type, operation);
    SelectionDAG legal = Graphs.legalize(graph, Gfx900Tables.INSTANCE);
    assertThat(Graphs.interpreter(legal, Gfx900Tables.INSTANCE).run(Graphs.row(row)))
        .hasToString(result);
  }

  @Test
  void whatNeedsAMachineModelIsRefusedByName() {
    String graph = "t0: ch = EntryToken\nt1: ch = trap t0\nreturn t1";
    assertThatThrownBy(() -> Graphs.legalize(graph, Gfx900Tables.INSTANCE))
        .isInstanceOf(LegalizationException.class)
        .hasMessageContaining("TRAP Other is Custom")
        .hasMessageContaining("it needs a model of the runtime's trap handler");
  }
}
