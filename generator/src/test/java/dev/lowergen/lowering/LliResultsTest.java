package dev.lowergen.lowering;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.interpret.Value;
import dev.lowergen.runtime.text.GraphText;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * LLVM 22's own machine code is the judge of the operations in {@code results/by-lli.txt}, most of
 * which its constant folder leaves alone. That file says how a case is written.
 */
@EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
class LliResultsTest {
  private static final int ROWS = 60;
  private static final Map<EVT, String> FLOATS =
      Map.of(MVT.f16, "half", MVT.f32, "float", MVT.f64, "double");

  /** A graph and a function's body, which both compute r from a, b and c. */
  record Case(EVT type, String graph, String ir) {
    @Override
    public String toString() {
      return type + ": " + graph.lines().reduce((first, last) -> last).orElseThrow();
    }
  }

  static Stream<Case> cases() throws IOException {
    String text = Files.readString(Fixtures.RESOURCES.resolve("results/by-lli.txt"));
    return Stream.of(text.split("\n\n")).skip(1).flatMap(LliResultsTest::casesIn);
  }

  static Stream<Case> casesIn(String paragraph) {
    List<String> lines = paragraph.lines().toList();
    Map<Boolean, String> bodies =
        lines.stream()
            .skip(1)
            .collect(Collectors.partitioningBy(line -> line.startsWith("%"), joining("\n")));
    return Stream.of(lines.get(0).split(" "))
        .map(name -> EVT.parse(name).orElseThrow())
        .map(
            type ->
                new Case(
                    type,
                    filled(bodies.getOrDefault(false, ""), type, EVT::toString),
                    filled(bodies.getOrDefault(true, ""), type, LliResultsTest::inIr)));
  }

  private static String filled(String text, EVT type, Function<EVT, String> spelling) {
    int width = type.getScalarSizeInBits();
    String sized =
        Pattern.compile("\\$i(\\d+)")
            .matcher(text)
            .replaceAll(
                bits ->
                    spelling.apply(
                        type.changeElementType(EVT.getIntegerVT(Integer.parseInt(bits.group(1))))));
    return sized
        .replace("$T", spelling.apply(type))
        .replace("$D", spelling.apply(type.changeElementType(EVT.getIntegerVT(2 * width))))
        .replace("$W-1", String.valueOf(width - 1))
        .replace("$W", String.valueOf(width));
  }

  static String inIr(EVT type) {
    String scalar = FLOATS.getOrDefault(type.getScalarType(), type.getScalarType().toString());
    return type.isVector() ? "<" + type.getLaneCount() + " x " + scalar + ">" : scalar;
  }

  @ParameterizedTest
  @MethodSource("cases")
  void holdBeforeAndAfterLegalizing(Case subject, @TempDir Path folder)
      throws IOException, InterruptedException {
    String text =
        "a: T = Argument<0>\nb: T = Argument<1>\nc: T = Argument<2>\n"
                .replace("T", subject.type.toString())
            + subject.graph
            + "\nreturn r";
    SelectionDAG original = GraphText.parse(text);
    EVT result = original.getRoot().getOperand(0).getValueType();
    List<List<BigInteger>> rows = rows(subject.type, subject.toString().hashCode());
    Path module = Files.writeString(folder.resolve("case.ll"), module(subject, result, rows));
    List<String> expected =
        LlcCallsTest.output("lli-22", module.toString())
            .lines()
            .map(line -> spell(Value.of(result, new BigInteger(line, 16))))
            .toList();
    List<SelectionDAG> graphs = new ArrayList<>(List.of(original));
    Targets.NAMES.forEach(name -> graphs.add(Targets.legalize(text, Targets.tables(name))));
    for (SelectionDAG graph : graphs) {
      Interpreter interpreter = new Interpreter(graph);
      for (int i = 0; i < ROWS; i++) {
        assertThat(spell(interpreter.run(rows.get(i)).values().get(0)))
            .as("given %s", rows.get(i).stream().map(bits -> bits.toString(16)).toList())
            .isEqualTo(expected.get(i));
      }
    }
  }

  static List<List<BigInteger>> rows(EVT type, int seed) {
    Random random = new Random(seed);
    return Stream.generate(() -> Stream.generate(() -> input(type, random)).limit(3).toList())
        .limit(ROWS)
        .toList();
  }

  /** Each lane is all zeros or all ones in some of its fields, which makes every kind of edge. */
  private static BigInteger input(EVT type, Random random) {
    int width = type.getScalarSizeInBits();
    BigInteger bits = BigInteger.ZERO;
    for (int lane = 0; lane < type.getLaneCount(); lane++) {
      int low = type.isInteger() ? random.nextInt(width) : FloatFormat.of(type).fractionBits();
      for (int field : new int[] {1, width - 1 - low, low}) {
        int kind = random.nextInt(4);
        bits =
            bits.shiftLeft(field)
                .or(
                    kind == 0
                        ? BigInteger.ZERO
                        : kind == 1 ? Bits.ones(field) : new BigInteger(field, random));
      }
    }
    return bits;
  }

  static String module(Case subject, EVT result, List<List<BigInteger>> rows) {
    String calls =
        rows.stream()
            .map(
                row ->
                    row.stream()
                        .map(bits -> "BITS " + bits)
                        .collect(joining(", ", "call void @row(", ")\n")))
            .collect(joining());
    return """
        @format = constant [16 x i8] c"%016llx%016llx\\0A\\00"
        declare i32 @printf(ptr, ...)
        define void @row(BITS %a.bits, BITS %b.bits, BITS %c.bits) noinline {
          %a = bitcast BITS %a.bits to TYPE
          %b = bitcast BITS %b.bits to TYPE
          %c = bitcast BITS %c.bits to TYPE
          BODY
          %r.bits = bitcast RESULT %r to iSIZE
          %r.wide = zext iSIZE %r.bits to i256
          %r.shifted = lshr i256 %r.wide, 64
          %r.high = trunc i256 %r.shifted to i64
          %r.low = trunc i256 %r.wide to i64
          call i32 (ptr, ...) @printf(ptr @format, i64 %r.high, i64 %r.low)
          ret void
        }
        define i32 @main() {
          CALLS
          ret i32 0
        }
        """
        .replace("CALLS", calls)
        .replace("BITS", "i" + subject.type.getSizeInBits())
        .replace("TYPE", inIr(subject.type))
        .replace("RESULT", inIr(result))
        .replace("SIZE", String.valueOf(result.getSizeInBits()))
        .replace("BODY", subject.ir);
  }

  /** The payload of a NaN is open. */
  static String spell(Value value) {
    return value.lanes().stream()
        .map(
            lane ->
                lane.type().isFloatingPoint() && FloatFormat.of(lane.type()).isNaN(lane.bits())
                    ? "nan"
                    : lane.toString())
        .collect(joining(" "));
  }
}
