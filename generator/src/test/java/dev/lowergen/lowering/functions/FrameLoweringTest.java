package dev.lowergen.lowering.functions;

import static dev.lowergen.runtime.MVT.i16;
import static dev.lowergen.runtime.MVT.i64;
import static dev.lowergen.runtime.MVT.i8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.function.FunctionBuilder;
import dev.lowergen.runtime.function.Program;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrameLoweringTest {
  private static final int SEEDS = Integer.getInteger("lowergen.seeds", 60);
  private static final EVT CONTENTS = EVT.getIntegerVT(512);

  /**
   * {@code main(contents, byte, size)} does one transfer within an object, and gives its contents.
   */
  private static Program transfer(
      Machine machine, FunctionOpcode opcode, int size, int alignment, boolean isKnown) {
    FunctionBuilder f =
        machine.function("main", FunctionType.of(List.of(CONTENTS, i8, i16), List.of(CONTENTS)));
    SDValue saved = f.saveStack();
    SDValue object = f.allocate(f.apply(ISD.ADD, f.argument(2), 64), 64);
    f.store(f.argument(0), object);
    SDValue bytes = isKnown ? f.getConstant(size, i64) : f.argument(2);
    SDValue to = f.apply(ISD.ADD, object, alignment);
    MemOperand place = MemOperand.aligned(alignment);
    switch (opcode) {
      case MEMORY_FILL -> f.fill(to, f.argument(1), bytes, place);
      case MEMORY_MOVE -> f.move(to, object, bytes, place);
      default -> f.copy(to, f.apply(ISD.ADD, object, 32), bytes, place);
    }
    SDValue contents = f.load(CONTENTS, object);
    f.restoreStack(saved);
    f.ret(contents);
    return machine.program(f);
  }

  @Test
  void transfersInAnObjectOfAnySizeKeepTheirMeaning() {
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed * 7919L);
      Machine machine = Machine.random(random);
      int size = random.nextInt(25);
      FunctionOpcode opcode =
          List.of(
                  FunctionOpcode.MEMORY_COPY,
                  FunctionOpcode.MEMORY_MOVE,
                  FunctionOpcode.MEMORY_FILL)
              .get(seed % 3);
      Program program =
          transfer(machine, opcode, size, 1 << random.nextInt(4), random.nextInt(4) > 0);
      List<BigInteger> row =
          List.of(new BigInteger(512, random), new BigInteger(8, random), BigInteger.valueOf(size));
      assertThat(Machine.run(machine.legalize(program), row))
          .as("seed %d", seed)
          .isEqualTo(Machine.run(program, row));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "'', 24, 4, true, false",
    "'', 24, 1, true, true",
    "'', 4, 4, false, true",
    "allowMisalignedMemoryAccesses(i32);, 24, 1, true, false",
    "'setLibcallName(RTLIB::MEMCPY, none);', 24, 1, true, false"
  })
  void aCopyIsACallUnlessAFewAccessesDoIt(
      String rule, int size, int alignment, boolean isKnown, boolean calls) {
    Machine machine = Machine.of(Machine.WORDS_OF_32 + rule);
    assertThat(
            Machine.routinesOf(
                machine.legalize(
                    transfer(machine, FunctionOpcode.MEMORY_COPY, size, alignment, isKnown))))
        .isEqualTo(calls ? List.of("memcpy") : List.of());
  }
}
