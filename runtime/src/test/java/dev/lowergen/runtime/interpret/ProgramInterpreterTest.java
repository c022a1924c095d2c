package dev.lowergen.runtime.interpret;

import static dev.lowergen.runtime.MVT.i128;
import static dev.lowergen.runtime.MVT.i32;
import static dev.lowergen.runtime.MVT.i64;
import static dev.lowergen.runtime.MVT.i8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.function.Function;
import dev.lowergen.runtime.function.FunctionBuilder;
import dev.lowergen.runtime.function.Global;
import dev.lowergen.runtime.function.Program;
import dev.lowergen.runtime.testing.SamplePrograms;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProgramInterpreterTest {
  private static long run(Program program, long argument) {
    return new ProgramInterpreter(program).run("main", argument).get(0).bits().longValue();
  }

  @Test
  void runsALoopWithACall() {
    assertEquals(285, run(SamplePrograms.sumOfSquares(), 10));
  }

  @Test
  void stopsAtTheStepLimit() {
    ProgramInterpreter limited =
        new ProgramInterpreter(SamplePrograms.sumOfSquares()).withStepLimit(1000);
    assertThrows(StepLimitException.class, () -> limited.run("main", -1));
  }

  @Test
  void callsWhatTheUserSupplies() {
    Function main = SamplePrograms.sumOfSquares().function("main").orElseThrow();
    ProgramInterpreter alone = new ProgramInterpreter(Program.of(i32, main));
    assertEquals(
        "the program calls square, which it does not define",
        assertThrows(UnsupportedOperationException.class, () -> alone.run("main", 3)).getMessage());
    alone.withExternal("square", call -> call.giving(10 + call.number(0)));
    assertEquals(List.of(Value.of(i64, 33)), alone.run("main", 3));
  }

  @Test
  void takesTheCaseOfASwitch() {
    Program program = SamplePrograms.lookUp(i8, List.of(BigInteger.TEN, BigInteger.valueOf(-1)), 2);
    assertEquals(
        List.of(1L, 2L, 0L), List.of(run(program, 10), run(program, 255), run(program, 0)));
  }

  @Test
  void readsVariadicArgumentsOfEverySize() {
    assertEquals(
        ((7 * 3 + 101) * 3 + 102) * 3 + 103,
        run(SamplePrograms.variadicSum(List.of(i32, i64, i128)), 100));
  }

  @Test
  void fillsCopiesAndMovesWithinObjects() {
    Program program = SamplePrograms.fillAndMove();
    assertEquals(0x0101_0101L, run(program, 3));
    String message =
        assertThrows(UndefinedBehaviorException.class, () -> run(program, 17)).getMessage();
    assertTrue(message.endsWith("in block entry of main"), message);
  }

  @Test
  void printsAsCDoes() {
    assertEquals(
        "  -42|ABCDE00000001|000000ff|100%",
        printed(
            "%5d|%llX|%08lx|100%%",
            Value.of(i32, -42), Value.of(i64, 0xABCDE_0000_0001L), Value.of(i32, 255)));
  }

  /** The texts are what glibc prints. */
  @ParameterizedTest
  @CsvSource({
    "%.1f, 0.25, 0.2",
    "%#.0f, 3, 3.",
    "%e, 0, 0.000000e+00",
    "%.2e, 9.996e99, 1.00e+100",
    "%012.2e, -0.001, -0001.00e-03",
    "%g, 100, 100",
    "%g, 0.0001, 0.0001",
    "%g, 0.00001005, 1.005e-05",
    "%g, 999999.5, 1e+06",
    "%.0g, 25, 2e+01",
    "%#g, 1.5, 1.50000",
    "%05g, -Infinity, ' -inf'",
  })
  void printsFloatsAsCDoes(String format, double number, String text) {
    assertEquals(text, printed(format, Value.of(i64, Double.doubleToRawLongBits(number))));
  }

  /** The texts are what glibc prints. */
  @ParameterizedTest
  @CsvSource({
    "%#o, 8, 010",
    "%#.3o, 8, 010",
    "%#.0o, 0, 0",
    "%#o, 0, 0",
    "%#06o, 8, 000010",
    "%#x, 0, 0",
    "%#.0x, 0, ''",
    "%#.4x, 255, 0x00ff",
    "%#06X, 255, 0X00FF",
  })
  void printsPrefixesAsCDoes(String format, int number, String text) {
    assertEquals(text, printed(format, Value.of(i32, number)));
  }

  @Test
  void aSizeThatOverflowsInCallocIsRefused() {
    FunctionType type = FunctionType.of(List.of(i64, i64), List.of(i64));
    FunctionBuilder f = new FunctionBuilder("main", type, i64);
    f.ret(f.call("calloc", type, f.argument(0), f.argument(1)).get(0));
    ProgramInterpreter interpreter =
        new ProgramInterpreter(Program.of(i64, f.build()))
            .withExternals(CLibrary.printingTo(text -> {}));
    assertEquals(1, interpreter.run("main", 4, 8).size());
    assertEquals(
        "the objects in memory are over the limit of 64 MB",
        assertThrows(
                UnsupportedOperationException.class,
                () -> interpreter.run("main", 1L << 32, 1L << 32))
            .getMessage());
  }

  private static String printed(String format, Value... arguments) {
    FunctionBuilder f = new FunctionBuilder("main", FunctionType.of(List.of(), List.of()), i32);
    f.call(
        "printf",
        FunctionType.of(List.of(i32), List.of(i32)).variadic(),
        Stream.concat(
                Stream.of(f.addressOf("format")),
                Stream.of(arguments).map(value -> f.getConstant(value.bits(), value.type())))
            .toArray(SDValue[]::new));
    f.ret();
    byte[] bytes = (format + "\0").getBytes(StandardCharsets.US_ASCII);
    Global text = new Global("format", false, true, 1, List.of(Global.Bytes.of(bytes)));
    StringBuilder out = new StringBuilder();
    new ProgramInterpreter(new Program(i32, Conventions.DEFAULT, List.of(text), List.of(f.build())))
        .withExternals(CLibrary.printingTo(out::append))
        .run("main");
    return out.toString();
  }
}
