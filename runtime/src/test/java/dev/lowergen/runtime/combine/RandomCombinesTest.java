package dev.lowergen.runtime.combine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.dag.CombineLevel;
import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.dag.MemSDNode;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.interpret.Junk;
import dev.lowergen.runtime.interpret.Memory;
import dev.lowergen.runtime.interpret.UndefinedBehaviorException;
import dev.lowergen.runtime.interpret.Value;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.runtime.testing.TestMachine;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Combining keeps every bit that is not poison. {@code -Dlowergen.graphs} tries more graphs. */
class RandomCombinesTest {
  private static final int GRAPHS = Integer.getInteger("lowergen.graphs", 600);
  private static final int ROWS = 6;

  private record Observed(List<Value> values, Optional<String> branch) {}

  private static TestMachine machine(Random random) {
    List<Supplier<TestMachine>> kinds =
        List.of(Machines::plain, Machines::multiplying, Machines::rich, Machines::widening);
    return kinds
        .get(random.nextInt(kinds.size()))
        .get()
        .withLittleEndian(random.nextBoolean())
        .withContents(BooleanContent.values()[random.nextInt(BooleanContent.values().length)]);
  }

  @Test
  void randomGraphsKeepTheirMeaning() {
    int compared = 0;
    for (int seed = 0; seed < GRAPHS; seed++) {
      Random random = new Random(seed * 7919L);
      TestMachine machine = machine(random);
      BooleanContent contents =
          random.nextBoolean() ? BooleanContent.ZERO_OR_ONE : BooleanContent.ZERO_OR_NEGATIVE_ONE;
      RandomGraph graph =
          new RandomGraph(
              random, new Conventions(machine.isLittleEndian(), contents, contents, contents));
      SelectionDAG combined = Machines.combined(graph.dag, machine);
      SelectionDAG legal =
          Legalizer.of(TargetLowering.withoutHandlers(machine)).legalize(graph.dag);
      assertThat(Legalizer.findIllegal(legal, machine)).as("seed %d", seed).isEmpty();
      assertThat(volatileBytes(legal)).as("seed %d", seed).isEqualTo(volatileBytes(graph.dag));
      assertThat(
              Combiner.of(TargetLowering.withoutHandlers(machine))
                  .combine(combined.copyLiveNodes(), CombineLevel.BEFORE_LEGALIZING))
          .as("a second run on seed %d:%n%s", seed, combined)
          .isEqualTo(Combiner.Result.UNCHANGED);
      for (int i = 0; i < ROWS; i++) {
        List<BigInteger> row = graph.row();
        Observed expected;
        try {
          expected = run(graph.dag, row);
        } catch (UndefinedBehaviorException anythingGoes) {
          continue;
        }
        compared++;
        for (SelectionDAG result : List.of(combined, legal)) {
          if (!refines(result, row, expected)) {
            throw new AssertionError(
                "seed " + seed + " on " + row + ":\n" + graph.dag + "\nbecame\n" + result);
          }
        }
      }
    }
    assertThat(compared).isGreaterThan(GRAPHS * ROWS / 2);
  }

  private static int volatileBytes(SelectionDAG graph) {
    return graph.getLiveNodes().stream()
        .mapToInt(
            node ->
                node instanceof MemSDNode access && access.isVolatile()
                    ? access.getMemoryVT().getStoreSize()
                    : 0)
        .sum();
  }

  private static boolean refines(SelectionDAG graph, List<BigInteger> row, Observed expected) {
    Observed actual;
    try {
      actual = run(graph, row);
    } catch (UndefinedBehaviorException e) {
      return false;
    }
    for (int i = 0; i < expected.values.size(); i++) {
      Value right = expected.values.get(i);
      Value got = actual.values.get(i);
      if (got.bits().xor(right.bits()).or(got.poison()).andNot(right.poison()).signum() != 0) {
        return false;
      }
    }
    return actual.branch.equals(expected.branch);
  }

  /** The results, and then the object's bytes. */
  private static Observed run(SelectionDAG graph, List<BigInteger> row) {
    byte[] bytes = new byte[RandomGraph.OBJECT_SIZE];
    new Random(row.hashCode()).nextBytes(bytes);
    Memory memory = new Memory().add(0, RandomGraph.OBJECT, bytes);
    Interpreter.Result result = new Interpreter(graph).run(row, memory, Junk.random(1));
    List<Value> values = new ArrayList<>(result.values());
    values.add(memory.read(0, RandomGraph.OBJECT, bytes.length));
    return new Observed(values, result.branch());
  }
}
