package dev.lowergen.runtime.legalize.rules.vector;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.bits.Bits;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.ConstantValues;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.rules.memory.ConstantExpansion;
import dev.lowergen.runtime.legalize.rules.memory.StackTemporary;
import dev.lowergen.runtime.legalize.targetinfo.TargetTypes;
import java.util.List;
import java.util.Optional;

/** Putting legal vectors together and taking them apart, where no instruction does. */
public final class VectorElements {
  private VectorElements() {}

  public static Term expand(RuleNode node) {
    RuleContext context = node.context();
    EVT vector = node.opcode() == ISD.EXTRACT_VECTOR_ELT ? node.operand(0).type() : node.type();
    TargetTypes.requireFixed(vector);
    EVT element = vector.getScalarType();
    EVT packed = EVT.getIntegerVT(vector.getSizeInBits());
    // Lanes of less than a byte have no addresses.
    boolean inInteger =
        element.getSizeInBits() % 8 != 0
            || (context.targetSupports(ISD.BITCAST, packed)
                && context.targetSupports(ISD.BITCAST, vector));
    return switch (node.opcode()) {
      case EXTRACT_VECTOR_ELT ->
          (inInteger
                  ? node.operand(0)
                      .bitcast(packed)
                      .shift(ISD.SRL, position(node.operand(1), vector))
                      .truncate(element.changeTypeToInteger())
                      .bitcast(element)
                  : StackTemporary.extract(context, node.operand(0), node.operand(1)))
              .anyExtend(node.type());
      case INSERT_VECTOR_ELT -> {
        Term lane = node.operand(1).anyExtend(element);
        if (!inInteger) {
          yield StackTemporary.insert(context, node.operand(0), lane, node.operand(2));
        }
        Term at = position(node.operand(2), vector);
        Term hole = context.constant(Bits.ones(lane.width()), packed).shift(ISD.SHL, at).not();
        yield node.operand(0)
            .bitcast(packed)
            .and(hole)
            .or(lane.bits().zeroExtend(packed).shift(ISD.SHL, at))
            .bitcast(vector);
      }
      case BUILD_VECTOR -> build(node, inInteger ? Optional.of(packed) : Optional.empty());
      default -> throw node.missingRule();
    };
  }

  private static Term build(RuleNode node, Optional<EVT> packed) {
    RuleContext context = node.context();
    List<Term> lanes = node.operands();
    if (lanes.stream().allMatch(node.operand(0)::equals)
        && node.isLegal(node.operand(0).type())
        && node.targetSupports(ISD.SPLAT_VECTOR)) {
      return context.node(ISD.SPLAT_VECTOR, node.type(), node.operand(0));
    } else if (packed.isPresent()
        && (node.isLegal(packed.get()) || !ConstantValues.isConstant(node.sdNode()))) {
      return BitPacking.joinByShifts(
              lanes.stream().map(lane -> lane.anyExtend(node.type().getScalarType())).toList(),
              packed.get())
          .bitcast(node.type());
    } else if (ConstantValues.isConstant(node.sdNode())) {
      return ConstantExpansion.expand(node);
    }
    return StackTemporary.build(context, node.type(), lanes);
  }

  /** Where a lane starts in the integer of a vector's bits. */
  private static Term position(Term index, EVT vector) {
    Term lane =
        index.zeroExtend(
            RuleContext.of(index).types().shiftAmount(EVT.getIntegerVT(vector.getSizeInBits())));
    Term fromLowEnd =
        RuleContext.of(index).isLittleEndian()
            ? lane
            : lane.constant(vector.getLaneCount() - 1).sub(lane);
    return fromLowEnd.mul(vector.getScalarSizeInBits());
  }

  /** Any operation that only rearranges lanes, as a vector built from them. */
  public static Term laneByLane(RuleNode node) {
    node.operands().forEach(operand -> TargetTypes.requireFixed(operand.type()));
    TargetTypes.requireFixed(node.type());
    return node.context().vector(node.type(), i -> lane(node, i));
  }

  private static Term lane(RuleNode node, int i) {
    Term a = node.operand(0);
    EVT element = node.type().getScalarType();
    int count = a.type().getLaneCount();
    return switch (node.opcode()) {
      case SPLAT_VECTOR -> a;
      case SCALAR_TO_VECTOR -> i == 0 ? a : node.context().undef(a.type());
      case CONCAT_VECTORS -> node.operand(i / count).lane(i % count);
      case EXTRACT_SUBVECTOR -> a.lane(ConstantValues.startLane(node.operand(1)) + i);
      case INSERT_SUBVECTOR ->
          i >= ConstantValues.startLane(node.operand(2))
                  && i - ConstantValues.startLane(node.operand(2))
                      < node.operand(1).type().getLaneCount()
              ? node.operand(1).lane(i - ConstantValues.startLane(node.operand(2)))
              : a.lane(i);
      case INSERT_VECTOR_ELT ->
          node.operand(2)
              .compare(CondCode.SETEQ, i)
              .select(node.operand(1).anyExtend(element), a.lane(i));
      case VECTOR_REVERSE -> a.lane(count - 1 - i);
      case VECTOR_SHUFFLE -> {
        int from = node.sdNode().getMask().get(i);
        yield from < 0
            ? node.context().undef(element)
            : node.operand(from / count).lane(from % count);
      }
      case ANY_EXTEND_VECTOR_INREG, SIGN_EXTEND_VECTOR_INREG, ZERO_EXTEND_VECTOR_INREG ->
          a.lane(i).resize(node.opcode().base(), element);
      default -> throw node.missingRule();
    };
  }
}
