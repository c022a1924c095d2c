package dev.lowergen.lowering.functions;

import static dev.lowergen.runtime.MVT.i128;
import static dev.lowergen.runtime.MVT.i16;
import static dev.lowergen.runtime.MVT.i32;
import static dev.lowergen.runtime.MVT.i64;
import static dev.lowergen.runtime.MVT.i8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.dag.FunctionType;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.function.FunctionBuilder;
import dev.lowergen.runtime.function.Label;
import dev.lowergen.runtime.function.Program;
import dev.lowergen.runtime.interpret.ProgramInterpreter;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SwitchLoweringTest {
  private static final int SEEDS = Integer.getInteger("lowergen.seeds", 60);

  /** {@code main(x)} gives the number that x has in a map, or else 0. */
  private static Program lookUp(Machine machine, EVT type, Map<BigInteger, Integer> numbers) {
    FunctionBuilder f = machine.function("main", FunctionType.of(List.of(type), List.of(i16)));
    Label done = f.newBlock("done", i16);
    Label one = f.newBlock("one");
    Map<BigInteger, Label.Edge> cases = new HashMap<>();
    numbers.forEach(
        (value, number) ->
            cases.put(value, number == 1 ? one.with() : done.with(f.getConstant(number, i16))));
    f.switchOn(f.argument(0), cases, done.with(f.getConstant(0, i16)));
    f.enter(one);
    f.jump(done.with(f.getConstant(1, i16)));
    f.enter(done);
    f.ret(done.parameter(0));
    return machine.program(f);
  }

  @Test
  void eachValueTakesItsCase() {
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed * 7919L);
      Machine machine = Machine.random(random);
      EVT type = Machine.pick(random, List.of(MVT.i1, i8, i16, i32, i64, i128));
      BigInteger modulus = BigInteger.ONE.shiftLeft(type.getSizeInBits());
      Map<BigInteger, Integer> numbers = new HashMap<>();
      for (int run = random.nextInt(5); run > 0; run--) {
        BigInteger middle =
            Machine.pick(
                random,
                List.of(BigInteger.ZERO, modulus.shiftRight(1), new BigInteger(128, random)));
        int spread = 1 + random.nextInt(40);
        int kinds = 2 + random.nextInt(5);
        random
            .ints(random.nextInt(20), -spread, spread)
            .forEach(
                step ->
                    numbers.put(
                        middle.add(BigInteger.valueOf(step)).mod(modulus), random.nextInt(kinds)));
      }
      ProgramInterpreter legal =
          new ProgramInterpreter(machine.legalize(lookUp(machine, type, numbers)));
      for (BigInteger value :
          Stream.concat(numbers.keySet().stream(), Stream.of(BigInteger.ZERO)).toList()) {
        for (long step : List.of(-1L, 0L, 1L, 1L << 16, 1L << 32)) {
          BigInteger near = value.add(BigInteger.valueOf(step)).mod(modulus);
          assertThat(Machine.run(legal, List.of(near)))
              .as("seed %d, %s", seed, near)
              .containsExactly(BigInteger.valueOf(numbers.getOrDefault(near, 0)));
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                                   | 1    | 9 | BR_JT | 1
          setOperationAction(BR_JT, Other, Expand);            | 1    | 9 | BRIND | 1
          setOperationAction([BR_JT, BRIND], Other, Expand);   | 1    | 9 | BR    | 12
          setOperationAction(BR_JT, Other, Custom); setOperationAction(BRIND, Other, Expand); | 1 | 9 | BR | 12
          ''                                                   | 3    | 2 | SRL   | 3
          ''                                                   | 1000 | 9 | BR    | 12
          """)
  void theTablesAndTheCasesChooseTheWay(
      String rule, int distance, int kinds, ISD way, int branches) {
    Machine machine = Machine.of(Machine.WORDS_OF_32 + rule);
    Map<BigInteger, Integer> numbers = new HashMap<>();
    IntStream.range(0, 9)
        .forEach(i -> numbers.put(BigInteger.valueOf((long) i * distance), 1 + i % kinds));
    List<Opcode> opcodes = Machine.opcodesOf(machine.legalize(lookUp(machine, i32, numbers)));
    assertThat(opcodes)
        .contains(way)
        .filteredOn(opcode -> opcode == ISD.BRCOND || opcode == ISD.BR_CC)
        .hasSize(branches);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Legal", "Expand"})
  void anIndirectJumpFindsItsBlock(String action) {
    Machine machine =
        Machine.of(Machine.WORDS_OF_32 + "setOperationAction(BRIND, Other, " + action + ");");
    FunctionBuilder f = machine.function("main", FunctionType.of(List.of(i32), List.of(i32)));
    List<Label> blocks = Stream.generate(() -> f.newBlock("target")).limit(3).toList();
    SDValue address = f.addressOf(blocks.get(0));
    for (int i = 1; i < blocks.size(); i++) {
      address =
          f.getSelectCC(
              f.argument(0),
              f.getConstant(i, i32),
              f.addressOf(blocks.get(i)),
              address,
              CondCode.SETEQ);
    }
    f.jumpTo(address, blocks.stream().map(Label::with).toList());
    for (Label block : blocks) {
      f.enter(block);
      f.ret(f.getConstant(blocks.indexOf(block), i32));
    }
    Program legal = machine.legalize(machine.program(f));
    LongStream.range(0, 3)
        .mapToObj(BigInteger::valueOf)
        .forEach(i -> assertThat(Machine.run(legal, List.of(i))).containsExactly(i));
  }
}
