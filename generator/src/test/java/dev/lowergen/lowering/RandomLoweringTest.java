package dev.lowergen.lowering;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.Fixtures;
import dev.lowergen.model.Tables;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.TargetLowering;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.interpret.Junk;
import dev.lowergen.runtime.interpret.Memory;
import dev.lowergen.runtime.legalize.LegalizationException;
import dev.lowergen.runtime.legalize.Legalizer;
import dev.lowergen.runtime.text.GraphText;
import dev.lowergen.runtime.verify.Report;
import dev.lowergen.runtime.verify.Verifier;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * On any tables the result is right or a refusal. {@code -Dlowergen.targets} tries more of them.
 */
class RandomLoweringTest {
  private static final int TARGETS = Integer.getInteger("lowergen.targets", 12);
  private static final int GRAPHS = 8;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void randomGraphsKeepTheirMeaning(boolean wild) {
    List<String> refusals = new ArrayList<>();
    for (int seed = 0; seed < TARGETS; seed++) {
      Tables tables =
          Fixtures.tables(wild ? RandomTargets.wild(seed) : RandomTargets.plausible(seed));
      for (int i = 0; i < GRAPHS; i++) {
        try {
          compare(
              new RandomGraphs((long) seed * GRAPHS + i, tables),
              tables,
              "target " + seed + ", graph " + i);
        } catch (LegalizationException refusal) {
          refusals.add("target " + seed + ": " + refusal.getMessage());
        }
      }
    }
    assertThat(refusals).hasSizeLessThanOrEqualTo(TARGETS * GRAPHS * (wild ? 20 : 2) / 100);
  }

  private static void compare(RandomGraphs maker, Tables tables, String name) {
    SelectionDAG graph = maker.graph();
    SelectionDAG legal =
        GraphText.parse(
            Legalizer.of(TargetLowering.withoutHandlers(tables)).legalize(graph).toString());
    for (int i = 0; i < 3; i++) {
      List<BigInteger> row = maker.row();
      assertThat(run(legal, row)).as("%s on %s:%n%s", name, row, graph).isEqualTo(run(graph, row));
    }
  }

  private static String run(SelectionDAG graph, List<BigInteger> row) {
    byte[] bytes = new byte[RandomGraphs.OBJECT_SIZE];
    new Random(1).nextBytes(bytes);
    Memory memory = new Memory().add(0, RandomGraphs.OBJECT, bytes);
    return new Interpreter(graph).run(row, memory, Junk.random(1))
        + " "
        + memory.read(0, RandomGraphs.OBJECT, bytes.length);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void singleOperationsKeepTheirMeaning(boolean wild) {
    List<String> failures = new ArrayList<>();
    int passed = 0;
    for (int seed = 0; seed < TARGETS; seed++) {
      Tables tables =
          Fixtures.tables(wild ? RandomTargets.wild(seed) : RandomTargets.plausible(seed));
      Random random = new Random(seed);
      List<ISD> some = Stream.of(ISD.values()).filter(opcode -> random.nextInt(12) == 0).toList();
      Report report =
          Verifier.of(TargetLowering.withoutHandlers(tables))
              .onOpcodes(some)
              .withInputs(10)
              .withSeed(seed)
              .run();
      passed += report.passed();
      for (String failure : report.failures()) {
        failures.add("target " + seed + ": " + failure);
      }
    }
    assertThat(failures).allMatch(failure -> failure.contains(": cannot legalize "));
    assertThat(failures).hasSizeLessThanOrEqualTo(passed * (wild ? 10 : 1) / 100);
  }
}
