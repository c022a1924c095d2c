package dev.lowergen.lowering;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.model.table.Tables;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.interpret.Junk;
import dev.lowergen.runtime.interpret.Memory;
import dev.lowergen.runtime.interpret.UndefinedBehaviorException;
import dev.lowergen.runtime.interpret.Value;
import dev.lowergen.runtime.legalize.LegalizationException;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.runtime.text.GraphText;
import dev.lowergen.runtime.verify.Report;
import dev.lowergen.runtime.verify.Verifier;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * On any tables the result is right or a refusal. {@code -Dlowergen.targets} tries more of them,
 * but only the refusals of the first are pinned.
 */
class RandomLoweringTest {
  private static final int PINNED = 12;
  private static final int TARGETS = Math.max(PINNED, Integer.getInteger("lowergen.targets", 0));
  private static final int GRAPHS = 8;

  @ParameterizedTest
  @CsvSource({"false, false", "true, false", "false, true", "true, true"})
  void randomGraphsKeepTheirMeaning(boolean wild, boolean withPoison) throws IOException {
    PinnedRefusals refusals = new PinnedRefusals();
    for (int seed = 0; seed < TARGETS; seed++) {
      Tables tables =
          Fixtures.tables(wild ? RandomTargets.wild(seed) : RandomTargets.plausible(seed));
      for (int i = 0; i < GRAPHS; i++) {
        try {
          compare(
              new RandomGraphs((long) seed * GRAPHS + i, tables, withPoison),
              tables,
              withPoison,
              "target " + seed + ", graph " + i);
        } catch (LegalizationException refusal) {
          if (seed < PINNED) {
            refusals.add("target " + seed, refusal.getMessage());
          }
        }
      }
    }
    refusals.requireAsPinned((wild ? "wild" : "plausible") + (withPoison ? "-poison" : "-graphs"));
  }

  static void compare(RandomGraphs maker, Tables tables, boolean withPoison, String name) {
    SelectionDAG graph = maker.graph();
    SelectionDAG legal =
        GraphText.parse(
            Legalizer.of(TargetLowering.withoutHandlers(tables)).legalize(graph).toString());
    for (int i = 0; i < 3; i++) {
      List<BigInteger> row = maker.row();
      List<Value> expected;
      try {
        expected = run(graph, row);
      } catch (UndefinedBehaviorException poisonedDivisor) {
        assertThat(withPoison).as(name).isTrue();
        continue;
      }
      assertThat(withPoison || expected.stream().noneMatch(Value::isPoison)).as(name).isTrue();
      assertThat(run(legal, row))
          .as("%s on %s:%n%s", name, row, graph)
          .zipSatisfy(expected, RandomLoweringTest::assertRefines);
    }
  }

  /** The bits that are poison in the original may be anything, and no other may change. */
  private static void assertRefines(Value actual, Value expected) {
    BigInteger wrong = actual.bits().xor(expected.bits()).or(actual.poison());
    assertThat(wrong.andNot(expected.poison()))
        .as("the wrong bits of a %s", actual.type())
        .isZero();
  }

  /** The results, and then the object's bytes. */
  private static List<Value> run(SelectionDAG graph, List<BigInteger> row) {
    byte[] bytes = new byte[RandomGraphs.OBJECT_SIZE];
    new Random(1).nextBytes(bytes);
    Memory memory = new Memory().add(0, RandomGraphs.OBJECT, bytes);
    List<Value> values =
        new ArrayList<>(new Interpreter(graph).run(row, memory, Junk.random(1)).values());
    values.add(memory.read(0, RandomGraphs.OBJECT, bytes.length));
    return values;
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void singleOperationsKeepTheirMeaning(boolean wild) throws IOException {
    PinnedRefusals refusals = new PinnedRefusals();
    for (int seed = 0; seed < TARGETS; seed++) {
      Tables tables =
          Fixtures.tables(wild ? RandomTargets.wild(seed) : RandomTargets.plausible(seed));
      Random random = new Random(seed);
      List<ISD> some =
          tables.getRelease().opcodes().stream().filter(opcode -> random.nextInt(12) == 0).toList();
      Report report =
          Verifier.of(TargetLowering.withoutHandlers(tables))
              .onOpcodes(some)
              .withInputs(10)
              .withSeed(seed)
              .run();
      assertThat(report.passed()).isPositive();
      (seed < PINNED ? refusals : new PinnedRefusals()).add("target " + seed, report);
    }
    refusals.requireAsPinned(wild ? "wild-operations" : "plausible-operations");
  }
}
