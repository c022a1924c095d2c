package dev.lowergen.runtime.text;

import static dev.lowergen.runtime.MVT.i32;
import static dev.lowergen.runtime.MVT.i64;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lowergen.runtime.function.Program;
import dev.lowergen.runtime.testing.SamplePrograms;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ProgramTextTest {
  static Stream<Program> programs() {
    return Stream.of(
        SamplePrograms.sumOfSquares(),
        SamplePrograms.lookUp(i32, List.of(BigInteger.ONE, BigInteger.TWO), 2),
        SamplePrograms.variadicSum(List.of(i32, i64)),
        SamplePrograms.fillAndMove());
  }

  @ParameterizedTest
  @MethodSource("programs")
  void aProgramReadsBackAsItWasWritten(Program program) {
    String text = program.toString();
    assertTrue(GraphText.isProgram(text));
    assertEquals(text, GraphText.parseProgram(text).toString());
    assertEquals(text, GraphText.parseProgram("\uFEFF" + text.replace("\n", " \r\n")).toString());
  }

  @Test
  void globalsReadBackAsTheyWereWritten() {
    String text =
        """
        pointer i16
        endian big

        constant "a b", align 2, local
          bytes 00ff
          zeros 3
          address elsewhere, -4
        """;
    Program program = GraphText.parseProgram(text);
    assertEquals(text, program.toString());
    assertEquals(7, program.globals().get(0).size(program.pointer()));
  }

  @Test
  void anOffsetOfMoreThan64BitsIsAMistake() {
    String text = "pointer i32\nglobal g, align 4\n  address g, 0x10000000000000004\n";
    assertEquals(
        "3:14: expected an offset that fits 64 bits, found '0x10000000000000004'",
        assertThrows(GraphSyntaxException.class, () -> GraphText.parseProgram(text)).getMessage());
  }

  @Test
  void readingStopsWhereABlockExceedsALimit() {
    String text =
        """
        pointer i32
        function f() -> ()
        block entry
          t0: i32 = FrameIndex<0, size 1048576, align 1>
          t1: i32 = FrameIndex<1, size 1, align 1>
          t2: ch = EntryToken
          t3: ch = fn.return t2
          end t3
        """;
    assertEquals(
        "5:3: over the limit of 1,048,576 bytes in a graph's stack objects and pooled constants",
        assertThrows(GraphSyntaxException.class, () -> GraphText.parseProgram(text)).getMessage());
  }

  @Test
  void theAddressOfTheArgumentsIsAPointer() {
    for (String opcode : List.of("fn.varargs", "fn.stackargs")) {
      String text =
          """
          pointer i64
          function f(...) -> (i32)
          block entry
            t0: i32 = %s
          """
              .formatted(opcode);
      assertEquals(
          opcode + " gives a pointer, which is an i64",
          assertThrows(GraphSyntaxException.class, () -> GraphText.parseProgram(text))
              .mistakes()
              .stream()
              .filter(mistake -> mistake.line() == 4)
              .findFirst()
              .orElseThrow()
              .message());
    }
  }

  @Test
  void aGlobalMayHaveGigabytesOfZeros() {
    String start = "pointer i64\n\nglobal g, align 4\n";
    assertEquals(
        1L << 35, GraphText.parseProgram(start + "zeros 34359738368").globals().get(0).size(i64));
    assertEquals(
        "5:7: over the limit of 2^62 - 1 zeros in a global",
        assertThrows(
                GraphSyntaxException.class,
                () -> GraphText.parseProgram(start + "zeros 0x3fffffffffffffff\nzeros 1"))
            .getMessage());
  }

  @Test
  void aGraphWithANodeCalledPointerIsNoProgram() {
    assertFalse(GraphText.isProgram("pointer: i32 = Argument<0>\nreturn pointer\n"));
  }

  @Test
  void aMistakeInTheWholeFunctionIsAtTheLineOfItsNode() {
    List<String> lines = SamplePrograms.sumOfSquares().toString().lines().toList();
    String text = String.join("\n", lines).replace("block done", "block finished");
    GraphSyntaxException.Mistake mistake =
        assertThrows(GraphSyntaxException.class, () -> GraphText.parseProgram(text))
            .mistakes()
            .get(0);
    assertTrue(lines.get(mistake.line() - 1).contains("BasicBlock<done>"), mistake.toString());
    assertTrue(mistake.message().endsWith("there is no such block"), mistake.toString());
  }
}
