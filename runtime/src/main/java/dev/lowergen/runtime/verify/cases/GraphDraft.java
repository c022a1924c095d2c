package dev.lowergen.runtime.verify.cases;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.TargetLoweringBase;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.dag.MemOperand;
import dev.lowergen.runtime.dag.MemSDNode;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.verify.inputs.Domain;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A {@link TestCase} under construction: the arguments, objects and chain that its operations
 * share.
 */
final class GraphDraft {
  /**
   * The first object lies a quarter of the way into a 16-bit address space, or into a smaller one
   * if pointers are narrower.
   */
  private static final int USUAL_REACH = 16;

  private record SharedArgument(EVT type, int number) {}

  final SelectionDAG dag;
  private final boolean followsOtherEffects;
  private final List<Domain> arguments = new ArrayList<>();
  private final Map<SharedArgument, SDValue> shared = new HashMap<>();
  private final List<TestCase.Region> regions = new ArrayList<>();
  private final List<BigInteger> constants = new ArrayList<>();
  private final List<TestCase.Intermediate> intermediates = new ArrayList<>();
  private final List<SDValue> alsoReturned = new ArrayList<>();
  private @Nullable SDValue chain;

  /** Truth values keep the default contents, so converting them is tested too. */
  private GraphDraft(TargetLoweringBase tables, boolean followsOtherEffects) {
    this.dag = new SelectionDAG(Conventions.DEFAULT.withLittleEndian(tables.isLittleEndian()));
    this.followsOtherEffects = followsOtherEffects;
  }

  static GraphDraft alone(TargetLoweringBase tables) {
    return new GraphDraft(tables, false);
  }

  /**
   * Its chain starts at an argument, which exposes a lowering that wrongly uses the entry token.
   */
  static GraphDraft afterOtherEffects(TargetLoweringBase tables) {
    return new GraphDraft(tables, true);
  }

  TestCase finish(Expression expression) {
    Recipe recipe = expression.recipe();
    CaseDraft draft = draft(expression);
    SDNode node = draft.build(recipe.steps());
    List<SDValue> results = new ArrayList<>(node.getValues());
    results.removeIf(value -> value.getValueType() == MVT.Other);
    results.addAll(alsoReturned);
    if (chain != null) {
      results.add(chain);
    }
    dag.setRoot(results);
    return new TestCase(
        recipe.name() + draft.details(),
        recipe.opcode(),
        dag,
        arguments,
        regions,
        constants,
        intermediates,
        movesBits(node));
  }

  private CaseDraft draft(Expression expression) {
    return new CaseDraft(
        this,
        expression.recipe().opcode(),
        expression.choice(),
        expression.flags(),
        expression::operand);
  }

  SDValue valueOf(Operand operand, Domain domain) {
    EVT type = domain.type();
    if (operand instanceof Operand.Shared one) {
      return shared.computeIfAbsent(new SharedArgument(type, one.number()), k -> argument(domain));
    } else if (operand instanceof Operand.Constant constant) {
      return constant(constant.lanes(), type);
    } else if (operand instanceof Operand.Computed computed) {
      Expression inner = computed.expression();
      SDNode node = draft(inner).build(inner.recipe().steps());
      SDValue value = node.getValue(computed.result());
      intermediates.add(new TestCase.Intermediate(value, movesBits(node)));
      if (computed.isReturned()) {
        alsoReturned.add(value);
      }
      return value;
    }
    return operand instanceof Operand.Undefined ? dag.getUNDEF(type) : argument(domain);
  }

  SDValue constant(List<BigInteger> lanes, EVT type) {
    lanes.forEach(lane -> constants.add(Bits.low(lane, type.getScalarSizeInBits())));
    EVT scalar = type.getScalarType();
    List<SDValue> values =
        IntStream.range(0, type.getLaneCount())
            .mapToObj(i -> lanes.get(i % lanes.size()))
            .map(
                bits ->
                    type.isFloatingPoint()
                        ? dag.getConstantFP(bits, scalar)
                        : dag.getConstant(bits, scalar))
            .toList();
    return type.isVector() ? dag.getNode(ISD.BUILD_VECTOR, type, values) : values.get(0);
  }

  SDValue argument(Domain domain) {
    arguments.add(domain);
    return dag.getArgument(arguments.size() - 1, domain.type());
  }

  /** Adds an object whose address has the place's alignment and no more, and returns that. */
  long allocate(EVT pointer, MemOperand place, EVT type) {
    long free = 1L << Math.max(0, Math.min(USUAL_REACH, pointer.getSizeInBits()) - 2);
    for (TestCase.Region region : regions) {
      free = Math.max(free, region.address() + region.type().getStoreSize());
    }
    long twice = 2L * place.alignment();
    long address = ((free + twice - 1) & -twice) + place.alignment();
    regions.add(new TestCase.Region(place, address, type));
    return address;
  }

  /** The chain after all the effects so far. */
  SDValue chain() {
    if (chain == null) {
      chain =
          followsOtherEffects
              ? argument(Domain.only(BigInteger.ZERO, MVT.Other))
              : dag.getEntryNode();
    }
    return chain;
  }

  /** Makes later effects wait for a node, if it has a chain. */
  void comeAfter(SDNode node) {
    int result = node.getValueTypes().indexOf(MVT.Other);
    if (result >= 0) {
      chain = node.getValue(result);
    }
  }

  private static boolean movesBits(SDNode node) {
    Opcode plain = node.getOpcode().nonStrict();
    return switch (plain.signature()) {
      case FLOAT_UNARY -> plain.has(Property.SIGN_ONLY);
      case FLOAT_BINARY,
          FLOAT_TERNARY,
          FLOAT_SCALE,
          FLOAT_PAIR,
          FLOAT_AND_EXPONENT,
          FLOAT_EXTEND,
          FLOAT_ROUND,
          INTEGER_TO_FLOAT,
          FLOAT_REDUCE,
          ORDERED_REDUCE ->
          false;
      case FLOAT_TO_INTEGER -> !plain.has(Property.F16_BITS) && !plain.has(Property.BF16_BITS);
      case LOAD -> keepsFloats(node, node.getValueType(0));
      case STORE -> keepsFloats(node, node.getOperand(1).getValueType());
      default ->
          !plain.has(Property.ATOMIC)
              || plain.has(Property.BITWISE)
              || node.getValueType(0).isInteger();
    };
  }

  private static boolean keepsFloats(SDNode access, EVT value) {
    return value.isInteger() || ((MemSDNode) access).getMemoryVT().equals(value);
  }
}
