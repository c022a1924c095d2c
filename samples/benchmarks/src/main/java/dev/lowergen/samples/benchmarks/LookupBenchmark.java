package dev.lowergen.samples.benchmarks;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.samples.amdgpu.Gfx900Tables;
import dev.lowergen.samples.benchmarks.targets.X8664V4Tables;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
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
 * Asks {@code getOperationAction} in a random order. Each answer goes to a black hole, so that no
 * way of answering is charged for a branch on it.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(2)
@Warmup(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls setUp.
public class LookupBenchmark {
  static final int QUERIES = 65_536;

  private static final List<ISD> COMMON_OPCODES =
      List.of(
          ISD.ADD,
          ISD.SUB,
          ISD.MUL,
          ISD.AND,
          ISD.OR,
          ISD.XOR,
          ISD.SHL,
          ISD.SRL,
          ISD.SRA,
          ISD.LOAD,
          ISD.STORE,
          ISD.SETCC,
          ISD.SELECT,
          ISD.FADD,
          ISD.FMUL,
          ISD.BITCAST,
          ISD.ZERO_EXTEND,
          ISD.TRUNCATE);
  private static final List<MVT> COMMON_TYPES =
      List.of(MVT.i1, MVT.i16, MVT.i32, MVT.i64, MVT.f32, MVT.f64, MVT.v4i32, MVT.v4f32);
  private static final LegalizeAction[] ACTIONS = LegalizeAction.values();

  private record Key(ISD opcode, MVT type) {
    /** A record's own hash would mix two identity hashes, more slowly. */
    @Override
    public int hashCode() {
      return opcode.ordinal() << 8 | type.ordinal();
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key key && key.opcode == opcode && key.type == type;
    }
  }

  @Param({"gfx900", "x86-64-v4"})
  public String target;

  @Param({"skewed", "uniform"})
  public String mix;

  private final ISD[] opcodes = new ISD[QUERIES];
  private final MVT[] types = new MVT[QUERIES];

  /** The same queries, as a graph's nodes give them. */
  private final Opcode[] anyOpcodes = new Opcode[QUERIES];

  private final EVT[] anyTypes = new EVT[QUERIES];

  private TargetLoweringBase tables;
  private final byte[][] bytes = new byte[MVT.all().size()][ISD.values().length];
  private final LegalizeAction[][] references =
      new LegalizeAction[MVT.all().size()][ISD.values().length];
  private final Map<Key, LegalizeAction> notLegal = new HashMap<>();

  @Setup
  public void setUp() {
    tables = target.equals("gfx900") ? Gfx900Tables.INSTANCE : X8664V4Tables.INSTANCE;
    for (MVT type : MVT.all()) {
      for (ISD opcode : ISD.values()) {
        LegalizeAction action = tables.getOperationAction(opcode, type);
        bytes[type.ordinal()][opcode.ordinal()] = (byte) action.ordinal();
        references[type.ordinal()][opcode.ordinal()] = action;
        if (action != LegalizeAction.LEGAL) {
          notLegal.put(new Key(opcode, type), action);
        }
      }
    }
    List<ISD> someOpcodes = mix.equals("skewed") ? COMMON_OPCODES : List.of(ISD.values());
    List<MVT> someTypes = mix.equals("skewed") ? COMMON_TYPES : MVT.all();
    Random random = new Random(1);
    for (int i = 0; i < QUERIES; i++) {
      anyOpcodes[i] = opcodes[i] = someOpcodes.get(random.nextInt(someOpcodes.size()));
      anyTypes[i] = types[i] = someTypes.get(random.nextInt(someTypes.size()));
    }
  }

  @Benchmark
  public void generated(Blackhole hole) {
    TargetLoweringBase table = tables;
    for (int i = 0; i < QUERIES; i++) {
      hole.consume(table.getOperationAction(opcodes[i], types[i]));
    }
  }

  @Benchmark
  public void generatedForAnyKey(Blackhole hole) {
    TargetLoweringBase table = tables;
    for (int i = 0; i < QUERIES; i++) {
      hole.consume(table.getOperationAction(anyOpcodes[i], anyTypes[i]));
    }
  }

  @Benchmark
  public void byteArray(Blackhole hole) {
    byte[][] table = bytes;
    for (int i = 0; i < QUERIES; i++) {
      hole.consume(ACTIONS[table[types[i].ordinal()][opcodes[i].ordinal()]]);
    }
  }

  @Benchmark
  public void referenceArray(Blackhole hole) {
    LegalizeAction[][] table = references;
    for (int i = 0; i < QUERIES; i++) {
      hole.consume(table[types[i].ordinal()][opcodes[i].ordinal()]);
    }
  }

  @Benchmark
  public void hashMap(Blackhole hole) {
    Map<Key, LegalizeAction> table = notLegal;
    for (int i = 0; i < QUERIES; i++) {
      hole.consume(table.getOrDefault(new Key(opcodes[i], types[i]), LegalizeAction.LEGAL));
    }
  }
}
