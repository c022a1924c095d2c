package dev.lowergen.prove.smt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lowergen.runtime.bits.BitVector;
import dev.lowergen.runtime.bits.Concrete;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Terms, their simplifications and their text all agree with the algebra that computes. */
class SmtTermTest {
  private static final int EXPRESSIONS = 60;

  /** Makes the same choices for any representation. */
  private static <V extends BitVector<V>> V expression(List<V> leaves, long seed) {
    Random random = new Random(seed);
    List<V> values = new ArrayList<>(leaves);
    for (int step = 0; step < 30; step++) {
      V a = values.get(random.nextInt(values.size()));
      V other =
          random.nextInt(3) == 0
              ? a.constant(random.nextInt(a.width() + 3) - 1L)
              : values.get(random.nextInt(values.size()));
      V b = other.resize(a.width());
      boolean signed = random.nextBoolean();
      int position = random.nextInt(a.width());
      values.add(
          switch (random.nextInt(21)) {
            case 0 -> a.add(b);
            case 1 -> a.subtract(b);
            case 2 -> a.multiply(b);
            case 3 -> a.multiplyHigh(b, signed);
            case 4 -> a.divide(b.or(b.constant(1)), signed);
            case 5 -> a.remainder(b.or(b.constant(1)), signed);
            case 6 -> a.and(b);
            case 7 -> a.or(b);
            case 8 -> a.xor(b);
            case 9 -> a.shiftLeft(b);
            case 10 -> a.shiftRight(b, signed);
            case 11 -> a.countOnes();
            case 12 -> a.countLeadingZeros();
            case 13 -> a.reverse(1);
            case 14 -> a.isEqualTo(b);
            case 15 -> a.add(a.constant(position)).isEqualTo(a.add(a.constant(1)));
            case 16 -> a.isLessThan(b, signed).select(a.negate(), b);
            case 17, 18 -> a.extract(position, 1 + random.nextInt(a.width() - position));
            case 19 -> a.append(other).resize(Math.min(70, a.width() + other.width()));
            default -> a.extend(Math.min(70, a.width() + position), signed);
          });
    }
    return values.stream().reduce(BitVector::append).orElseThrow();
  }

  private static void agreeWithTheAlgebra(Solver solver, int expressions) {
    for (int seed = 0; seed < expressions; seed++) {
      Random random = new Random(seed);
      TermPool pool = new TermPool();
      Map<SmtTerm, Concrete> leaves = new LinkedHashMap<>();
      IntStream.of(1, 7, 16, 33)
          .forEach(
              width ->
                  leaves.put(
                      pool.variable(width), Concrete.of(width, new BigInteger(width, random))));
      SmtTerm term = expression(List.copyOf(leaves.keySet()), seed);
      SmtTerm result = pool.variable(term.width());
      SmtTerm holds = result.isEqualTo(term);
      for (Map.Entry<SmtTerm, Concrete> leaf : leaves.entrySet()) {
        holds =
            holds.and(
                leaf.getKey()
                    .isEqualTo(
                        pool.constant(leaf.getKey().width(), leaf.getValue().toBigInteger())));
      }
      BigInteger expected = expression(List.copyOf(leaves.values()), seed).toBigInteger();
      assertThat(solver.canBeSet(holds, Duration.ofMinutes(1)))
          .as("seed %d", seed)
          .isInstanceOfSatisfying(
              Solver.Answer.Model.class,
              model -> assertThat(model.values()).containsEntry(result, expected));
    }
    TermPool pool = new TermPool();
    SmtTerm x = pool.variable(32);
    assertThat(solver.canBeSet(x.or(x.constant(1)).isZero(), Duration.ofMinutes(1)))
        .isEqualTo(new Solver.Answer.Never());
  }

  @Test
  void theLibraryAgrees() {
    agreeWithTheAlgebra(Z3Library.create(), EXPRESSIONS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"z3", "cvc5"})
  @EnabledIfSystemProperty(named = "lowergen.shared", matches = ".+")
  void eachProgramAgreesAndIsStoppedAtTheLimit(String name, @TempDir Path folder)
      throws IOException {
    Files.createSymbolicLink(folder.resolve(name), Path.of("/usr/bin", name));
    Solver solver = SolverProgram.onPath(folder.toString()).orElseThrow();
    agreeWithTheAlgebra(solver, EXPRESSIONS / 6);
    TermPool pool = new TermPool();
    SmtTerm a = pool.variable(128);
    SmtTerm b = pool.variable(128).or(a.constant(1));
    SmtTerm breaksDivision = a.remainder(b, false).isLessThan(b, false).or(b.isZero()).not();
    assertThat(solver.canBeSet(breaksDivision, Duration.ofMillis(200)))
        .isEqualTo(new Solver.Answer.GaveUp("the solver found no answer in 200 ms", true));
  }

  @Test
  void aPathWithNoSolverGivesNone(@TempDir Path folder) {
    assertThat(SolverProgram.onPath(folder.toString())).isEmpty();
  }
}
