package dev.lowergen.runtime.machine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.function.Dominators;
import dev.lowergen.runtime.machine.MachineOperand.Edge;
import dev.lowergen.runtime.machine.MachineOperand.Immediate;
import dev.lowergen.runtime.machine.MachineOperand.Virtual;
import dev.lowergen.runtime.machine.allocate.RegisterAllocator;
import dev.lowergen.runtime.machine.emit.BlockLayout;
import dev.lowergen.runtime.machine.optimize.MachineOptimizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each stage must keep what a function does, on control flow of any shape. */
class RandomFunctionsTest {
  private static final int FUNCTIONS = 120;

  @ParameterizedTest
  @CsvSource({"true, true", "true, false", "false, true", "false, false"})
  void eachStageKeepsTheEvents(boolean isSmall, boolean optimizes) {
    ToyMachine machine = isSmall ? ToyMachine.SMALL : ToyMachine.LARGE;
    long spilled = 0;
    for (int seed = 0; seed < FUNCTIONS; seed++) {
      MachineFunction function = new Maker(new Random(seed)).make();
      List<List<String>> expected = runs(function);
      if (optimizes) {
        MachineOptimizer.optimize(function, machine);
        assertThat(runs(function)).as("optimized, with seed %d", seed).isEqualTo(expected);
      }
      RegisterAllocator.allocate(function, machine, machine);
      assertThat(function.toString()).doesNotContain("%", "copy");
      assertThat(runs(function)).as("allocated, with seed %d", seed).isEqualTo(expected);
      BlockLayout.arrange(function, machine);
      assertThat(runs(function)).as("laid out, with seed %d", seed).isEqualTo(expected);
      spilled += function.frame().isEmpty() ? 0 : 1;
    }
    assertThat(spilled).isGreaterThan(FUNCTIONS / 4);
  }

  private static List<List<String>> runs(MachineFunction function) {
    return IntStream.range(0, 3).mapToObj(i -> ToyRun.events(function, i, 7 * i + 1)).toList();
  }

  /** Chooses the edges first, and then fills each block from the values of its dominators. */
  private record Maker(Random random, ToyCode code) {
    Maker(Random random) {
      this(random, new ToyCode());
    }

    MachineFunction make() {
      int count = 2 + random.nextInt(8);
      List<MachineBlock> blocks = new ArrayList<>(List.of(code.current));
      List<List<Integer>> successors = new ArrayList<>();
      for (int i = 0; i < count; i++) {
        blocks.add(code.newBlock("b", random.nextInt(6)));
        successors.add(
            random
                .ints(1, count + 1)
                .distinct()
                .limit(Math.min(count, 1 + random.nextInt(3)))
                .boxed()
                .toList());
      }
      successors.add(List.of());
      Dominators dominators = new Dominators(successors);
      Map<Integer, List<Virtual>> available = new HashMap<>();
      List<Integer> reached = Dominators.reversePostorder(successors);
      for (int block : reached) {
        code.current = blocks.get(block);
        List<Virtual> values =
            new ArrayList<>(
                available.getOrDefault(
                    dominators.immediate(block), List.of(code.first, code.second)));
        values.addAll(code.current.parameters());
        IntStream.range(0, random.nextInt(10)).forEach(i -> values.addAll(anyInstruction(values)));
        code.effect(ToyMachine.PRINT, any(values));
        leave(successors.get(block).stream().map(blocks::get).toList(), values);
        available.put(block, values);
      }
      code.function.setBlocks(reached.stream().map(blocks::get).toList());
      return code.function;
    }

    private List<Virtual> anyInstruction(List<Virtual> values) {
      return switch (random.nextInt(9)) {
        case 0 -> List.of(code.compute(ToyMachine.LI, new Immediate(random.nextInt(3))));
        case 1 -> List.of(code.compute(ToyMachine.WIDE, new Immediate(random.nextInt(3))));
        case 2 -> List.of(code.compute(ToyMachine.EARLY, any(values), any(values)));
        case 3 ->
            code.call(
                random.nextBoolean() ? any(values) : new MachineOperand.Symbol("g"),
                any(values),
                any(values),
                any(values));
        case 4, 5 ->
            List.of(
                code.compute(
                    ToyMachine.CHOOSE, values.get(random.nextInt(2)), any(values), any(values)));
        default -> List.of(code.compute(ToyMachine.MIX, any(values), any(values)));
      };
    }

    private void leave(List<MachineBlock> targets, List<Virtual> values) {
      List<Edge> edges =
          targets.stream()
              .map(
                  target ->
                      target.with(target.parameters().stream().map(each -> any(values)).toList()))
              .toList();
      switch (edges.size()) {
        case 0 -> code.effect(FunctionOpcode.RETURN, any(values), any(values));
        case 1 -> code.effect(ToyMachine.JUMP, edges.get(0));
        case 2 -> code.branch(any(values), edges.get(0), edges.get(1));
        default ->
            code.effect(ToyMachine.DISPATCH, any(values), edges.get(0), edges.get(1), edges.get(2));
      }
    }

    private Virtual any(List<Virtual> values) {
      int reach = random.nextBoolean() ? values.size() : Math.min(4, values.size());
      return values.get(values.size() - 1 - random.nextInt(reach));
    }
  }
}
