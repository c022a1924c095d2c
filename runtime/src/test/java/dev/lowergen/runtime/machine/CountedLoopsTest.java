package dev.lowergen.runtime.machine;

import static dev.lowergen.runtime.machine.ToyMachine.ADD;
import static dev.lowergen.runtime.machine.ToyMachine.IF_SAME;
import static dev.lowergen.runtime.machine.ToyMachine.JUMP;
import static dev.lowergen.runtime.machine.ToyMachine.LARGE;
import static dev.lowergen.runtime.machine.ToyMachine.PRINT;
import static dev.lowergen.runtime.machine.ToyMachine.SCALE;
import static dev.lowergen.runtime.machine.ToyMachine.STEP;
import static dev.lowergen.runtime.machine.ToyMachine.TOUCH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.machine.MachineOperand.Immediate;
import dev.lowergen.runtime.machine.MachineOperand.Virtual;
import dev.lowergen.runtime.machine.allocate.RegisterAllocator;
import dev.lowergen.runtime.machine.emit.BlockLayout;
import dev.lowergen.runtime.machine.optimize.MachineOptimizer;
import dev.lowergen.runtime.rewrite.Instruction;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Loops that count from the first argument to the second. */
class CountedLoopsTest {
  private static final class Counted {
    final ToyCode code = new ToyCode();
    final MachineBlock loop = code.newBlock("loop", 1);
    final MachineBlock done = code.newBlock("done", 0);
    final Virtual counter = loop.parameters().get(0);

    Counted() {
      code.effect(JUMP, loop.with(List.of(code.first)));
      code.current = loop;
    }

    Virtual element() {
      return code.compute(ADD, code.first, code.compute(SCALE, counter, new Immediate(4)));
    }

    Virtual next() {
      return code.compute(STEP, counter, new Immediate(1));
    }

    MachineFunction end(Virtual next, Virtual result) {
      code.effect(IF_SAME, next, code.second, done.with(List.of()));
      code.effect(JUMP, loop.with(List.of(next)));
      code.current = done;
      code.effect(FunctionOpcode.RETURN, result, code.second);
      return code.function;
    }
  }

  @Test
  void anAddressTakesThePlaceOfItsIndex() {
    Counted counted = new Counted();
    counted.code.effect(TOUCH, counted.element());
    MachineFunction function = counted.end(counted.next(), counted.code.first);
    assertKeepsItsEvents(function, 3, 8);
    assertThat(
            counted.loop.instructions().stream()
                .filter(each -> !each.leaves())
                .map(MachineInstr::opcode))
        .containsExactly(TOUCH, STEP);
  }

  /** Four times the bound is four times 5, so a test of the scaled value would end too soon. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theCounterStaysIfTheScaledOneCouldWrapAround(boolean leavesEarly) {
    Counted counted = new Counted();
    counted.code.effect(leavesEarly ? TOUCH : PRINT, counted.element());
    if (leavesEarly) {
      MachineBlock rest = counted.code.newBlock("rest", 0);
      Virtual ten = counted.code.compute(ToyMachine.LI, new Immediate(10));
      counted.code.effect(
          IF_SAME,
          counted.code.compute(ADD, counted.element(), ten),
          counted.code.first,
          counted.done.with(List.of()));
      counted.code.effect(JUMP, rest.with(List.of()));
      counted.code.current = rest;
    }
    assertKeepsItsEvents(counted.end(counted.next(), counted.code.first), 0, (1 << 30) + 5);
  }

  @Test
  void aCounterThatIsReadAfterItsLoopNeedsNoCopy() {
    Counted counted = new Counted();
    Virtual next = counted.next();
    counted.code.effect(PRINT, counted.counter);
    assertKeepsItsEvents(counted.end(next, counted.counter), 3, 8);
    assertThat(counted.loop.edges()).contains(counted.loop.with(List.of()));
  }

  @Test
  void randomSumsOfTheCounterKeepTheirValues() {
    int reduced = 0;
    for (int seed = 0; seed < 200; seed++) {
      Random random = new Random(seed);
      Counted counted = new Counted();
      Virtual next = counted.next();
      List<Virtual> values = new ArrayList<>(List.of(counted.code.first, next, counted.counter));
      Supplier<Virtual> any = () -> values.get(values.size() - 1 - random.nextInt(3));
      for (int i = random.nextInt(8); i >= 0; i--) {
        Instruction opcode = List.of(ADD, STEP, SCALE).get(random.nextInt(3));
        values.add(
            counted.code.compute(
                opcode,
                any.get(),
                opcode == ADD ? any.get() : new Immediate(random.nextInt(7) - 2)));
      }
      counted.code.effect(random.nextBoolean() ? TOUCH : PRINT, any.get());
      assertKeepsItsEvents(counted.end(next, values.get(random.nextInt(values.size()))), -2, 4);
      reduced +=
          counted.done.instructions().size() + counted.loop.instructions().size() < values.size()
              ? 1
              : 0;
    }
    assertThat(reduced).isPositive();
  }

  private static void assertKeepsItsEvents(MachineFunction function, int from, int to) {
    String before = function.toString();
    List<String> expected = ToyRun.events(function, from, to);
    MachineOptimizer.optimize(function, LARGE);
    RegisterAllocator.allocate(function, LARGE, LARGE);
    BlockLayout.arrange(function, LARGE);
    assertThat(ToyRun.events(function, from, to)).as(before).isEqualTo(expected);
  }
}
