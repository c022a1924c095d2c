package dev.lowergen.runtime.verify;

import static java.util.Objects.requireNonNull;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FloatFormat;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.dag.StoreSDNode;
import dev.lowergen.runtime.interpret.Interpreter;
import dev.lowergen.runtime.interpret.Junk;
import dev.lowergen.runtime.interpret.Memory;
import dev.lowergen.runtime.interpret.NodeSemantics;
import dev.lowergen.runtime.interpret.UndefinedBehaviorException;
import dev.lowergen.runtime.interpret.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Compares a graph with its legalized form on one row of inputs.
 *
 * <p>The original runs under several kinds of junk. A bit that comes out differently, or as poison,
 * is one that the legalized graph may set as it likes; all others it must match.
 */
final class Trial {
  /** What a run left: its results, its branch, and the bytes of its object. */
  private record Observed(List<Value> values, Optional<String> branch) {}

  private final TestCase subject;
  private final Interpreter original;
  private final Interpreter legalized;
  private int meaningfulRows;

  Trial(TestCase subject, SelectionDAG legal, NodeSemantics semantics) {
    this.subject = subject;
    this.original = new Interpreter(subject.graph());
    this.legalized = new Interpreter(legal, semantics);
  }

  /** How many of the rows so far gave the original graph a result with some defined bit. */
  int meaningfulRows() {
    return meaningfulRows;
  }

  /** What is wrong for these inputs, if anything. The seed decides the junk and the memory. */
  Optional<String> mismatch(List<BigInteger> row, long seed) {
    List<Observed> expected = new ArrayList<>();
    try {
      Stream.of(Junk.ZEROS, Junk.ONES)
          .forEach(junk -> expected.add(observe(original, row, junk, seed)));
    } catch (UndefinedBehaviorException anythingGoes) {
      return Optional.empty();
    }
    if (definesSomething(expected.get(0), expected.get(1))) {
      meaningfulRows++;
    }
    try {
      Observed actual = observe(legalized, row, Junk.random(seed), seed);
      return agree(expected.get(0), expected.get(1), actual)
          ? Optional.empty()
          : Optional.of("expected " + spell(expected.get(0)) + "\n     got " + spell(actual));
    } catch (UndefinedBehaviorException e) {
      return Optional.of(requireNonNull(e.getMessage()));
    }
  }

  /** Clears as many bits of the inputs as leave the mismatch in place. */
  List<BigInteger> shrink(List<BigInteger> row, long seed) {
    List<BigInteger> small = new ArrayList<>(row);
    for (int i = 0; i < small.size(); i++) {
      int width = subject.arguments().get(i).fixed().isPresent() ? 0 : small.get(i).bitLength();
      for (int run = Bits.roundUpToPowerOfTwo(width); run >= 1 && width > 0; run /= 2) {
        for (int at = 0; at < width; at += run) {
          BigInteger before = small.get(i);
          small.set(i, before.andNot(Bits.ones(run).shiftLeft(at)));
          if (!small.get(i).equals(before) && mismatch(small, seed).isEmpty()) {
            small.set(i, before);
          }
        }
      }
    }
    return small;
  }

  private Observed observe(Interpreter interpreter, List<BigInteger> row, Junk junk, long seed) {
    Memory memory = new Memory();
    if (subject.objectSize() > 0) {
      byte[] bytes = new byte[subject.objectSize()];
      new Random(seed).nextBytes(bytes);
      memory.add(subject.addressSpace(), row.get(0).longValue(), bytes);
    }
    Interpreter.Result result = interpreter.run(row, memory, junk);
    List<Value> values = new ArrayList<>(result.values());
    SDNode tested = subject.graph().getRoot().getOperand(0).node();
    if (subject.objectSize() > 0
        && (tested instanceof StoreSDNode || tested.getValueType(0) == MVT.Other)) {
      Value bytes =
          memory.read(subject.addressSpace(), row.get(0).longValue(), subject.objectSize());
      values.add(tested instanceof StoreSDNode store ? stored(bytes, store.getMemoryVT()) : bytes);
    }
    return new Observed(values, result.branch());
  }

  /** Floats are read back as floats, so that NaNs can be told; bytes are compared otherwise. */
  private Value stored(Value bytes, EVT type) {
    if (!type.isFloatingPoint() || subject.graph().getConventions().littleEndian()) {
      return type.isFloatingPoint() ? bytes.slice(type, 0) : bytes;
    }
    int size = type.getScalarType().getStoreSize();
    return Value.join(
        type,
        IntStream.range(0, type.getStoreSize())
            .mapToObj(i -> bytes.slice(MVT.i8, 8 * (i - i % size + size - 1 - i % size)))
            .toList());
  }

  private boolean agree(Observed one, Observed other, Observed actual) {
    for (int i = 0; i < actual.values().size(); i++) {
      for (int lane = 0; lane < actual.values().get(i).type().getLaneCount(); lane++) {
        if (!agree(
            one.values().get(i).lane(lane),
            other.values().get(i).lane(lane),
            actual.values().get(i).lane(lane))) {
          return false;
        }
      }
    }
    return actual.branch().equals(one.branch()) || actual.branch().equals(other.branch());
  }

  private static boolean definesSomething(Observed one, Observed other) {
    List<Value> values = one.values();
    return values.isEmpty()
        || IntStream.range(0, values.size())
            .anyMatch(
                i -> free(values.get(i), other.values().get(i)).bitCount() < values.get(i).width());
  }

  /** The bits that the original leaves open, judging by two of its runs. */
  private static BigInteger free(Value one, Value other) {
    return one.bits().xor(other.bits()).or(one.poison()).or(other.poison());
  }

  private boolean agree(Value one, Value other, Value actual) {
    if (one.type().isFloatingPoint() && !subject.movesBits()) {
      // Arithmetic leaves no bits open. It may leave a choice, as FMULADD does between two
      // roundings.
      return matches(one, one.poison(), actual) || matches(other, other.poison(), actual);
    }
    return matches(one, free(one, other), actual);
  }

  private boolean matches(Value expected, BigInteger free, Value actual) {
    BigInteger wrong = actual.bits().xor(expected.bits()).or(actual.poison()).andNot(free);
    return wrong.signum() == 0
        || (!subject.movesBits() && !actual.isPoison() && isNaN(expected) && isNaN(actual));
  }

  private boolean isNaN(Value value) {
    Opcode opcode = subject.graph().getRoot().getOperand(0).getOpcode().nonStrict();
    EVT type =
        value.type().isFloatingPoint()
            ? value.type()
            : opcode.has(Property.F16_BITS)
                ? MVT.f16
                : opcode.has(Property.BF16_BITS) ? MVT.bf16 : value.type();
    return type.isFloatingPoint()
        && FloatFormat.of(type).isNaN(Bits.low(value.bits(), type.getSizeInBits()));
  }

  private static String spell(Observed observed) {
    return new Interpreter.Result(observed.values(), observed.branch()).toString();
  }
}
