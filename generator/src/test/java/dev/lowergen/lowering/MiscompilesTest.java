package dev.lowergen.lowering;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.interpret.Junk;
import dev.lowergen.runtime.interpret.Memory;
import dev.lowergen.runtime.text.GraphText;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Mistakes that real compilers have made, each with the others of its kind. */
class MiscompilesTest {
  private static final List<Tables> TARGETS = Targets.NAMES.stream().map(Targets::tables).toList();

  /** A graph of one operation on its arguments. */
  private static String graph(String result, String operation, String... arguments) {
    StringBuilder text = new StringBuilder();
    IntStream.range(0, arguments.length)
        .forEach(i -> text.append("t%s: %s = Argument<%s>\n".formatted(i, arguments[i], i)));
    return text
        + "r: "
        + result
        + " = "
        + operation
        + " "
        + IntStream.range(0, arguments.length).mapToObj(i -> "t" + i).collect(joining(", "))
        + "\nreturn r";
  }

  private static List<Interpreter> everywhere(String graph) {
    return Stream.concat(
            Stream.of(GraphText.parse(graph)),
            TARGETS.stream().map(tables -> Targets.legalize(graph, tables)))
        .map(Interpreter::new)
        .toList();
  }

  private static void assertGives(
      List<Interpreter> interpreters, List<BigInteger> row, BigInteger expected) {
    interpreters.forEach(
        each -> assertThat(each.run(row)).as("%s", row).hasToString("0x" + expected.toString(16)));
  }

  @ParameterizedTest
  @CsvSource({
    "i64, shl, i64 i64, 0x123456789abcdef0 0x0, 0x123456789abcdef0",
    "i7, fshl, i7 i7 i7, 0x8 0x0 0x67, 0x0",
    "f16, fma, f16 f16 f16, 0x520b 0x00e9 0x2ff6, 0x3001",
    "bf16, fp_round, f64, 0x3ff0100000400000, 0x3f81",
    "f16, fneg, f16, 0x7c01, 0xfc01",
    // Rounding twice, by way of f32 or f64, would be off by one in each of these.
    "f16, fp_round, f64, 0x3ff0020000000001, 0x3c01",
    "bf16, fp_round, f128, 0x3fff0100000000000000000000000001, 0x3f81",
    "bf16, sint_to_fp, i32, 0x40400001, 0x4e81",
    "bf16, uint_to_fp, i64, 0x8080000000000001, 0x5f01",
    "f32, uint_to_fp, i64, 0x8000008000000001, 0x5f000001",
    "bf16, fma, bf16 bf16 bf16, 0x3f88 0x3f88 0x0001, 0x3f91",
    // Nothing that only moves a signalling NaN may quiet it.
    "f16, fabs, f16, 0xfc01, 0x7c01",
    "bf16, fcopysign, bf16 f64, 0x7f81 0x8000000000000000, 0xff81",
    "v2f16, fneg, v2f16, 0x7c01fc02, 0xfc017c02",
    "f16, select, i1 f16 f16, 0x1 0x7c01 0x0, 0x7c01",
  })
  void knownCases(
      String result, String operation, String arguments, String inputs, String expected) {
    assertGives(
        everywhere(graph(result, operation, arguments.split(" "))),
        Targets.row(inputs),
        Targets.row(expected).get(0));
  }

  @ParameterizedTest
  @ValueSource(ints = {24, 64, 128})
  void shiftsByEveryAmount(int width) {
    String type = "i" + width;
    BigInteger x = new BigInteger(width, new Random(1)).setBit(width - 1).setBit(0);
    Map<String, IntFunction<BigInteger>> shifts =
        Map.of("shl", x::shiftLeft, "srl", x::shiftRight, "sra", Bits.signed(x, width)::shiftRight);
    shifts.forEach(
        (opcode, right) -> {
          List<Interpreter> interpreters = everywhere(graph(type, opcode, type, type));
          IntStream.range(0, width)
              .forEach(
                  by ->
                      assertGives(
                          interpreters,
                          List.of(x, BigInteger.valueOf(by)),
                          Bits.low(right.apply(by), width)));
        });
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 7, 12, 33})
  void funnelShiftsCountModuloTheWidth(int width) {
    String type = "i" + width;
    BigInteger both = new BigInteger(2 * width, new Random(width));
    List<Interpreter> left = everywhere(graph(type, "fshl", type, type, type));
    List<Interpreter> right = everywhere(graph(type, "fshr", type, type, type));
    for (int by = 0; by < Math.min(128, 1L << width); by++) {
      List<BigInteger> row =
          List.of(both.shiftRight(width), Bits.low(both, width), BigInteger.valueOf(by));
      assertGives(left, row, Bits.low(both.shiftRight(width - by % width), width));
      assertGives(right, row, Bits.low(both.shiftRight(by % width), width));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "sext i1, i32, 01, 0xffffffff",
    "sext i1, i64, 01, 0xffffffffffffffff",
    "zext i1, i16, 01, 0x1",
    "sext i7, i16, 40, 0xffc0",
    "sext i12, i24, 0008, 0xfff800",
    "sext v2i1, v2i8, 02, 0xff00"
  })
  void loadsOfPartOfAByteExtendItAndReadNoMore(
      String extension, String type, String bytes, String expected) {
    String graph =
        "t0: ch = EntryToken\nt1: i16 = Argument<0>\nt2: "
            + type
            + ",ch = load<"
            + extension
            + "> t0, t1\nreturn t2";
    for (Interpreter interpreter : everywhere(graph)) {
      Memory exactlyThose = new Memory().add(0, 0x100, java.util.HexFormat.of().parseHex(bytes));
      assertThat(interpreter.run(Targets.row("0x100"), exactlyThose, Junk.ONES))
          .hasToString(expected);
    }
  }
}
