package dev.lowergen.samples.benchmarks;

import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.samples.amdgpu.Gfx900Tables;
import dev.lowergen.samples.amdgpu.SISubtarget;
import dev.lowergen.samples.benchmarks.targets.DotProductsTables;
import dev.lowergen.samples.benchmarks.targets.Word24Tables;
import dev.lowergen.samples.benchmarks.targets.X8664V4Tables;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/**
 * Asks one {@link LookUp} in a random order, of generated tables or of an array that holds their
 * answers ready. Each answer goes to a black hole, so that no side is charged for a branch on it.
 *
 * <p>A fork runs one look-up, so the JIT inlines the lambdas into each side's loop. The sides take
 * turns of one short iteration, so that they meet the machine in the same moods.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
// Short of registers, the JIT may pass one through a vector register and back on every query. That
// doubles the time of whichever side it happens to, and says nothing about the look-up.
@Fork(value = 2, jvmArgsAppend = "-XX:-UseFPUForSpilling")
@Warmup(iterations = 24, time = 25, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 36, time = 15, timeUnit = TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls setUp.
public class LookupBenchmark {
  private static final LegalizeAction[] ACTIONS = LegalizeAction.values();

  /** Who answers. */
  enum Side {
    GENERATED,
    /** An array of the answers themselves. */
    ARRAY,
    /** An array of the ordinals of actions, as in LLVM. */
    BYTES
  }

  /**
   * One side's pass over the queries. It is no lambda, because each value that one captures holds a
   * register throughout the loop.
   */
  private abstract static class Loop {
    abstract void run(Blackhole hole);
  }

  @Param("getOperationAction(ISD, MVT)")
  public String lookUp;

  @Param("gfx900")
  public String target;

  @Param("skewed")
  public String mix;

  private Queries queries;
  private TargetLoweringBase tables;
  private List<Loop> loops;
  private int turn;
  private Loop loop;

  @Setup
  public void setUp() {
    tables =
        switch (target) {
          case "gfx900" -> Gfx900Tables.INSTANCE;
          case "gfx900-features" -> SISubtarget.of(Gfx900Tables.INSTANCE.getFeatures());
          case "x86-64-v4" -> X8664V4Tables.INSTANCE;
          case "word24" -> Word24Tables.INSTANCE;
          case "dot-products" -> DotProductsTables.INSTANCE;
          default -> throw new IllegalArgumentException("no target is called " + target);
        };
    queries = new Queries(tables.getRelease(), mix.equals("uniform"));
    LookUp chosen = LookUp.named(lookUp);
    loops = sides(chosen).stream().map(side -> loop(chosen, side)).toList();
  }

  /** The sides in the order of their turns. The numbers of iterations are multiples of theirs. */
  static List<Side> sides(LookUp lookUp) {
    return lookUp.givesAction() ? List.of(Side.values()) : List.of(Side.GENERATED, Side.ARRAY);
  }

  @Setup(Level.Iteration)
  public void nextSide() {
    loop = loops.get(turn++ % loops.size());
  }

  @Benchmark
  public void ask(Blackhole hole) {
    loop.run(hole);
  }

  private Loop loop(LookUp chosen, Side side) {
    LookUp.Axis row = chosen.axes().get(0);
    LookUp.Axis column = chosen.axes().get(chosen.axes().size() - 1);
    boolean isFlat = chosen.axes().size() == 1;
    if (chosen.question() instanceof LookUp.Test test) {
      return side == Side.GENERATED
          ? generatedBits(test)
          : isFlat ? arrayOfBits(test, row) : arrayOfBits(test, row, column);
    }
    LookUp.Value value = (LookUp.Value) chosen.question();
    return switch (side) {
      case GENERATED -> generated(value);
      case ARRAY -> isFlat ? array(value, row) : array(value, row, column);
      case BYTES -> bytes(value, row, column);
    };
  }

  private Loop generatedBits(LookUp.Test test) {
    TargetLoweringBase asked = tables;
    Queries q = queries;
    return new Loop() {
      @Override
      void run(Blackhole hole) {
        for (int i = 0; i < Queries.COUNT; i++) {
          hole.consume(test.ask(asked, q, i));
        }
      }
    };
  }

  private Loop generated(LookUp.Value value) {
    TargetLoweringBase asked = tables;
    Queries q = queries;
    return new Loop() {
      @Override
      void run(Blackhole hole) {
        for (int i = 0; i < Queries.COUNT; i++) {
          hole.consume(value.ask(asked, q, i));
        }
      }
    };
  }

  private Loop arrayOfBits(LookUp.Test test, LookUp.Axis axis) {
    Queries q = queries;
    LookUp.Index index = axis.index();
    boolean[] cells = new boolean[axis.length()];
    for (int i = 0; i < Queries.COUNT; i++) {
      cells[index.of(q, i)] = test.ask(tables, q, i);
    }
    return new Loop() {
      @Override
      void run(Blackhole hole) {
        for (int i = 0; i < Queries.COUNT; i++) {
          hole.consume(cells[index.of(q, i)]);
        }
      }
    };
  }

  private Loop array(LookUp.Value value, LookUp.Axis axis) {
    Queries q = queries;
    LookUp.Index index = axis.index();
    Object[] cells = new Object[axis.length()];
    for (int i = 0; i < Queries.COUNT; i++) {
      cells[index.of(q, i)] = value.ask(tables, q, i);
    }
    return new Loop() {
      @Override
      void run(Blackhole hole) {
        for (int i = 0; i < Queries.COUNT; i++) {
          hole.consume(cells[index.of(q, i)]);
        }
      }
    };
  }

  private Loop arrayOfBits(LookUp.Test test, LookUp.Axis rows, LookUp.Axis columns) {
    Queries q = queries;
    LookUp.Index row = rows.index();
    LookUp.Index column = columns.index();
    boolean[][] cells = new boolean[rows.length()][columns.length()];
    for (int i = 0; i < Queries.COUNT; i++) {
      cells[row.of(q, i)][column.of(q, i)] = test.ask(tables, q, i);
    }
    return new Loop() {
      @Override
      void run(Blackhole hole) {
        for (int i = 0; i < Queries.COUNT; i++) {
          hole.consume(cells[row.of(q, i)][column.of(q, i)]);
        }
      }
    };
  }

  private Loop array(LookUp.Value value, LookUp.Axis rows, LookUp.Axis columns) {
    Queries q = queries;
    LookUp.Index row = rows.index();
    LookUp.Index column = columns.index();
    Object[][] cells = new Object[rows.length()][columns.length()];
    for (int i = 0; i < Queries.COUNT; i++) {
      cells[row.of(q, i)][column.of(q, i)] = value.ask(tables, q, i);
    }
    return new Loop() {
      @Override
      void run(Blackhole hole) {
        for (int i = 0; i < Queries.COUNT; i++) {
          hole.consume(cells[row.of(q, i)][column.of(q, i)]);
        }
      }
    };
  }

  private Loop bytes(LookUp.Value value, LookUp.Axis rows, LookUp.Axis columns) {
    Queries q = queries;
    LookUp.Index row = rows.index();
    LookUp.Index column = columns.index();
    byte[][] cells = new byte[rows.length()][columns.length()];
    for (int i = 0; i < Queries.COUNT; i++) {
      cells[row.of(q, i)][column.of(q, i)] =
          (byte) ((LegalizeAction) value.ask(tables, q, i)).ordinal();
    }
    return new Loop() {
      @Override
      void run(Blackhole hole) {
        for (int i = 0; i < Queries.COUNT; i++) {
          hole.consume(ACTIONS[cells[row.of(q, i)][column.of(q, i)]]);
        }
      }
    };
  }
}
