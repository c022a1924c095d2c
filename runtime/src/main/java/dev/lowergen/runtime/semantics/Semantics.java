package dev.lowergen.runtime.semantics;

import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.bits.Algebra;
import dev.lowergen.runtime.bits.BitVector;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.typing.Role;
import dev.lowergen.runtime.typing.TypeProfile;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The meaning of every operation that depends on its operands alone.
 *
 * @param <V> the representation of a bit vector
 */
public final class Semantics<V extends BitVector<V>> {
  private final Algebra<V> algebra;
  private final Conventions conventions;
  private final FloatMeanings<V> floats;
  private final IntegerMeanings<V> integers;
  private final TruthMeanings<V> truths;
  private final VectorMeanings<V> vectors;
  private final FlagMeanings<V> flags;

  /** Takes a representation of values, and a graph's byte order and boolean contents. */
  public Semantics(Algebra<V> algebra, FloatMeanings<V> floats, Conventions conventions) {
    this.algebra = algebra;
    this.conventions = conventions;
    this.floats = floats;
    this.integers = new IntegerMeanings<>(algebra);
    this.truths = new TruthMeanings<>(algebra, floats);
    this.vectors = new VectorMeanings<>(this, integers);
    this.flags = new FlagMeanings<>(algebra);
  }

  /** Returns where its constants and junk come from. */
  public Algebra<V> algebra() {
    return algebra;
  }

  /** Returns the byte order and the boolean contents. */
  public Conventions conventions() {
    return conventions;
  }

  /** Returns whether an opcode has a signature, and needs neither memory nor a program counter. */
  public static boolean isPure(ISD opcode) {
    return opcode.signature() != Signature.UNCHECKED
        && !opcode.has(Property.BRANCHES)
        && !TypeProfile.of(opcode).has(Role.ADDRESS);
  }

  /** Returns the results of an operation that {@linkplain #isPure is pure}. */
  public List<Poisonable<V>> evaluate(Operation operation, List<Poisonable<V>> in) {
    if (!operation.opcode().signature().isLaneWise()) {
      return switch (operation.opcode().signature()) {
        case MERGE -> in;
        case STRICT_FLOAT -> strict(operation, in);
        default -> List.of(whole(operation, in));
      };
    }
    BooleanContent contents = conventions.contents(in.get(0).type());
    return operation.type().isVector()
        ? laneByLane(operation, in, contents)
        : lane(operation, in, contents);
  }

  /** Like {@link #evaluate}, for one result and no attribute. */
  public Poisonable<V> apply(ISD opcode, EVT type, List<Poisonable<V>> in) {
    return evaluate(new Operation(opcode, type), in).get(0);
  }

  /** Returns the i1 that tells whether two scalars stand in a relation. */
  public Poisonable<V> compare(CondCode code, Poisonable<V> a, Poisonable<V> b) {
    return truths.compare(code, a, b);
  }

  /** Returns a scalar condition as an i1, which is poison if it breaks the boolean contents. */
  public Poisonable<V> truth(Poisonable<V> condition) {
    return truths.read(condition, conventions.integers());
  }

  /** Like {@link #truth}, for one lane of a mask. */
  Poisonable<V> laneTruth(Poisonable<V> lane) {
    return truths.read(lane, conventions.vectors());
  }

  /**
   * Reverses a vector's lanes on a big-endian machine, where lane 0 lies at an integer's high bits.
   * This is its own inverse.
   */
  public Poisonable<V> inMemoryOrder(Poisonable<V> value) {
    return conventions.littleEndian() || !value.type().isVector()
        ? value
        : value.reverse(value.type().getScalarSizeInBits());
  }

  Poisonable<V> junk(EVT type) {
    return Poisonable.of(type, algebra.junk(type.getSizeInBits()));
  }

  /** There is no float environment here: the rounding is the default, and no exception is kept. */
  private List<Poisonable<V>> strict(Operation operation, List<Poisonable<V>> in) {
    Operation plain =
        new Operation(operation.opcode().base(), List.of(operation.type()), operation.attribute());
    return List.of(evaluate(plain, in.subList(1, in.size())).get(0), in.get(0));
  }

  private List<Poisonable<V>> lane(
      Operation operation, List<Poisonable<V>> in, BooleanContent contents) {
    List<Poisonable<V>> results = withoutFlags(operation, in, contents);
    return operation.flags().isEmpty() || results.size() > 1
        ? results
        : List.of(flags.apply(operation, in, results.get(0)));
  }

  private List<Poisonable<V>> withoutFlags(
      Operation operation, List<Poisonable<V>> in, BooleanContent contents) {
    if (TruthMeanings.covers(operation.opcode())) {
      return truths.evaluate(operation, in, contents);
    }
    return operation.type().isFloatingPoint() || in.get(0).type().isFloatingPoint()
        ? floats.evaluate(operation, in)
        : integers.evaluate(operation, in);
  }

  private List<Poisonable<V>> laneByLane(
      Operation operation, List<Poisonable<V>> in, BooleanContent contents) {
    List<EVT> types = operation.types();
    List<EVT> elements = types.stream().map(EVT::getScalarType).toList();
    Operation scalar =
        new Operation(operation.opcode(), elements, operation.attribute(), operation.flags());
    List<List<Poisonable<V>>> lanes = new ArrayList<>();
    for (int i = 0; i < operation.type().getLaneCount(); i++) {
      List<Poisonable<V>> operands = new ArrayList<>(in.size());
      for (Poisonable<V> operand : in) {
        operands.add(operand.lane(i));
      }
      lanes.add(lane(scalar, operands, contents));
    }
    return IntStream.range(0, types.size())
        .mapToObj(i -> Poisonable.join(types.get(i), lanes.stream().map(l -> l.get(i)).toList()))
        .toList();
  }

  private Poisonable<V> whole(Operation operation, List<Poisonable<V>> in) {
    EVT type = operation.type();
    return switch (operation.opcode()) {
      case Constant, ConstantFP, TargetConstant, TargetConstantFP ->
          constant(type, ((Attribute.Bits) operation.attribute()).value());
      case EntryToken, TokenFactor -> constant(type, BigInteger.ZERO);
      case CARRY_FALSE -> Poisonable.of(type, algebra.constant(1, BigInteger.ZERO));
      case UNDEF -> junk(type);
      case POISON -> constant(type, BigInteger.ZERO).poisonIf(algebra.constant(1, BigInteger.ONE));
      case FREEZE -> freeze(in.get(0));
      case BITCAST -> inMemoryOrder(inMemoryOrder(in.get(0)).slice(type, 0));
      case BUILD_PAIR -> Poisonable.join(type, in);
      case EXTRACT_ELEMENT ->
          Poisonable.select(
              in.get(1).bits().isZero(),
              in.get(0).slice(type, 0),
              in.get(0).slice(type, type.getSizeInBits()));
      default -> vectors.evaluate(operation, in);
    };
  }

  private Poisonable<V> constant(EVT type, BigInteger bits) {
    return Poisonable.of(type, algebra.constant(type.getSizeInBits(), bits));
  }

  private Poisonable<V> freeze(Poisonable<V> a) {
    return Poisonable.of(a.type(), a.knownOnes().or(algebra.junk(a.width()).and(a.poison())));
  }
}
