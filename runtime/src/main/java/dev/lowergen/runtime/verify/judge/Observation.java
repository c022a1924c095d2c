package dev.lowergen.runtime.verify.judge;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.interpret.Junk;
import dev.lowergen.runtime.interpret.Memory;
import dev.lowergen.runtime.interpret.RunListener;
import dev.lowergen.runtime.interpret.Value;
import dev.lowergen.runtime.verify.cases.TestCase;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * What one run of a graph did.
 *
 * @param values its results, and then the contents of each region
 * @param intermediates the values of the case's inner operations, if it is the case's own graph
 * @param accesses each access to a region, in the order in which they happened
 */
record Observation(
    List<Value> values,
    Optional<String> branch,
    List<Value> intermediates,
    List<MemoryAccess> accesses) {

  /** A node's access to some bytes of a region, counted from its start. */
  record MemoryAccess(SDNode node, TestCase.Region region, int offset, int size, boolean writes) {}

  private static final byte[] EDGE_BYTES = {0, 0, 1, 0x7f, (byte) 0x80, (byte) 0xff, (byte) 0xff};

  /** The seed decides what memory holds at first. */
  static Observation of(
      Interpreter interpreter, TestCase testCase, List<BigInteger> row, Junk junk, long seed) {
    Memory memory = new Memory();
    for (TestCase.Region region : testCase.regions()) {
      memory.add(
          region.place().addressSpace(), region.address(), contents(region, testCase, row, seed));
    }
    Recorder recorder = new Recorder(testCase);
    Interpreter.Result result = interpreter.run(row, memory, junk, recorder);
    List<Value> values = new ArrayList<>(result.values());
    for (TestCase.Region region : testCase.regions()) {
      int size = region.type().getStoreSize();
      values.add(
          held(
              memory.read(region.place().addressSpace(), region.address(), size),
              region.type(),
              testCase));
    }
    return new Observation(values, result.branch(), recorder.intermediates, recorder.accesses);
  }

  private static byte[] contents(
      TestCase.Region region, TestCase testCase, List<BigInteger> row, long seed) {
    Random random = new Random(seed + region.address());
    byte[] bytes = new byte[region.type().getStoreSize()];
    random.nextBytes(bytes);
    if (random.nextInt(3) == 0) {
      for (int i = 0; i < bytes.length; i++) {
        bytes[i] = EDGE_BYTES[random.nextInt(EDGE_BYTES.length)];
      }
    } else if (region.isAtomic() && random.nextBoolean()) {
      // By chance, memory would never hold what an atomic compares it with.
      List<BigInteger> operands = new ArrayList<>(testCase.constants());
      IntStream.range(0, row.size())
          .filter(i -> testCase.arguments().get(i).fixed().isEmpty())
          .forEach(i -> operands.add(row.get(i)));
      operands.add(BigInteger.ZERO);
      BigInteger operand = operands.get(random.nextInt(operands.size()));
      int size = region.type().getScalarType().getStoreSize();
      boolean isLittleEndian = testCase.graph().getConventions().littleEndian();
      for (int i = 0; i < bytes.length; i++) {
        bytes[i] =
            operand
                .shiftRight(Byte.SIZE * (isLittleEndian ? i % size : size - 1 - i % size))
                .byteValue();
      }
    }
    return bytes;
  }

  /** Floats are read back as floats, so that NaNs can be told; bytes are compared otherwise. */
  private static Value held(Value bytes, EVT type, TestCase testCase) {
    if (!type.isFloatingPoint() || testCase.graph().getConventions().littleEndian()) {
      return type.isFloatingPoint() ? bytes.slice(type, 0) : bytes;
    }
    int size = type.getScalarType().getStoreSize();
    return Value.join(
        type,
        IntStream.range(0, type.getStoreSize())
            .mapToObj(i -> bytes.slice(MVT.i8, 8 * (i - i % size + size - 1 - i % size)))
            .toList());
  }

  Interpreter.Result result() {
    return new Interpreter.Result(values, branch);
  }

  @Override
  public String toString() {
    return result().toString();
  }

  private static final class Recorder implements RunListener {
    final List<Value> intermediates = new ArrayList<>();
    final List<MemoryAccess> accesses = new ArrayList<>();
    private final TestCase testCase;

    Recorder(TestCase testCase) {
      this.testCase = testCase;
    }

    @Override
    public void accessed(SDNode node, int addressSpace, long address, int size, boolean writes) {
      for (TestCase.Region region : testCase.regions()) {
        long offset = address - region.address();
        if (region.place().addressSpace() == addressSpace
            && offset >= 0
            && offset < region.type().getStoreSize()) {
          accesses.add(new MemoryAccess(node, region, (int) offset, size, writes));
        }
      }
    }

    @Override
    public void finished(Function<SDValue, Value> values) {
      for (TestCase.Intermediate inner : testCase.intermediates()) {
        intermediates.add(values.apply(inner.value()));
      }
    }
  }
}
