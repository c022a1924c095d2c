package dev.lowergen.runtime.legalize.types;

import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_LEGAL;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_PROMOTE_INTEGER;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_SPLIT_VECTOR;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_WIDEN_VECTOR;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.legalize.RegisterParts;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.ConstantValues;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.rules.promote.BitcastPromotion;
import dev.lowergen.runtime.legalize.rules.vector.VectorElements;
import dev.lowergen.runtime.legalize.targetinfo.TargetTypes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Putting vectors together and taking them apart, when the vector's type or its element's is
 * illegal. Whatever has no shorter way comes down to building a vector from extracted lanes.
 */
final class IllegalVectorElements {
  private IllegalVectorElements() {}

  static @Nullable Term legalizeType(RuleNode node) {
    return switch (node.opcode()) {
      case BUILD_VECTOR ->
          node.isLegal(node.type()) ? illegalElement(node, node.type()) : build(node);
      case EXTRACT_VECTOR_ELT ->
          node.isLegal(node.operand(0).type())
              ? illegalElement(node, node.operand(0).type())
              : extract(node);
      case INSERT_VECTOR_ELT ->
          node.isLegal(node.type()) ? illegalElement(node, node.type()) : insert(node);
      case EXTRACT_SUBVECTOR -> subvector(node);
      case VECTOR_SHUFFLE -> shuffle(node);
      case CONCAT_VECTORS -> {
        int half = node.sdNode().getNumOperands() / 2;
        boolean splits = node.types().action(node.type()) == TYPE_SPLIT_VECTOR;
        yield splits
            ? concat(node, 0, half).join(concat(node, half, 2 * half))
            : VectorElements.laneByLane(node);
      }
      default -> node.type().isVector() ? VectorElements.laneByLane(node) : null;
    };
  }

  private static Term concat(RuleNode node, int from, int to) {
    return node.with(
        List.of(node.type().getHalfNumVectorElementsVT()), node.operands().subList(from, to));
  }

  /** A legal vector, with the scalar that goes in or comes out illegal. */
  private static Term illegalElement(RuleNode node, EVT vector) {
    TargetTypes types = node.types();
    boolean extracts = node.opcode() == ISD.EXTRACT_VECTOR_ELT;
    EVT scalar =
        extracts ? node.type() : node.operand(node.opcode() == ISD.BUILD_VECTOR ? 0 : 1).type();
    EVT element = vector.getScalarType();
    if (types.isLegal(scalar)) {
      return VectorElements.expand(node);
    } else if (types.fitsOneRegister(scalar)) {
      return carriedIn(node, scalar, types.transformTo(scalar));
    } else if (!scalar.equals(element)) {
      return carriedIn(node, scalar, element);
    }
    // Only a float can become lanes of its own width.
    int widest = element.getSizeInBits() - (element.isInteger() ? 1 : 0);
    EVT other =
        node.tables().getRelease().types().stream()
            .filter(
                t ->
                    t.isInteger()
                        && t.isFixedLengthVector()
                        && t.getSizeInBits() == vector.getSizeInBits()
                        && types.isLegal(t))
            .filter(t -> t.getScalarSizeInBits() <= widest)
            .reduce((narrower, wider) -> wider)
            .orElse(null);
    Term relaned = other == null ? null : BitcastPromotion.inNarrowerLanes(node, other);
    return relaned != null ? relaned : VectorElements.expand(node);
  }

  /** An integer element may travel in any scalar that is at least as wide. */
  private static Term carriedIn(RuleNode node, EVT scalar, EVT other) {
    return switch (node.opcode()) {
      case EXTRACT_VECTOR_ELT ->
          node.with(other, node.operand(0), node.operand(1)).anyExtend(scalar);
      case INSERT_VECTOR_ELT -> node.withOperand(1, node.operand(1).anyExtend(other));
      case BUILD_VECTOR ->
          node.context().vector(node.type(), i -> node.operand(i).anyExtend(other));
      default -> throw node.missingRule();
    };
  }

  private static Term build(RuleNode node) {
    RuleContext context = node.context();
    EVT type = node.type();
    EVT next = node.types().transformTo(type);
    int lanes = type.getLaneCount();
    return switch (node.types().action(type)) {
      case TYPE_PROMOTE_INTEGER ->
          context.vector(next, i -> node.operand(i).anyExtend(next.getScalarType())).truncate(type);
      case TYPE_SPLIT_VECTOR ->
          context
              .vector(next, node::operand)
              .join(context.vector(next, i -> node.operand(lanes / 2 + i)));
      case TYPE_WIDEN_VECTOR ->
          context
              .vector(
                  next, i -> i < lanes ? node.operand(i) : context.undef(node.operand(0).type()))
              .lanes(0, lanes);
      case TYPE_SCALARIZE_VECTOR -> context.vector(type, i -> node.operand(i).truncate(next));
      default -> throw node.missingRule();
    };
  }

  private static Term extract(RuleNode node) {
    Term vector = node.operand(0);
    EVT next = node.types().transformTo(vector.type());
    return switch (node.types().action(vector.type())) {
      case TYPE_PROMOTE_INTEGER ->
          node.with(next.getScalarType(), RegisterParts.promoted(vector), node.operand(1))
              .anyExtend(node.type());
      case TYPE_WIDEN_VECTOR ->
          node.with(
              node.type(), RegisterParts.padded(vector, next.getLaneCount()), node.operand(1));
      case TYPE_SPLIT_VECTOR, TYPE_SCALARIZE_VECTOR -> {
        int half = vector.type().getLaneCount() / 2;
        if (half == 0) {
          yield vector.lane(0).anyExtend(node.type());
        }
        Term index = node.operand(1).zeroExtend(node.types().vectorIndex(vector.type()));
        Term within = index.and(half - 1);
        yield index
            .and(half)
            .compare(CondCode.SETEQ, 0)
            .select(
                node.with(node.type(), vector.low(), within),
                node.with(node.type(), vector.high(), within));
      }
      default -> throw node.missingRule();
    };
  }

  private static Term insert(RuleNode node) {
    Term vector = node.operand(0);
    EVT type = node.type();
    EVT next = node.types().transformTo(type);
    Term index = node.operand(2).zeroExtend(node.types().vectorIndex(type));
    return switch (node.types().action(type)) {
      case TYPE_PROMOTE_INTEGER ->
          node.with(
                  next,
                  RegisterParts.promoted(vector),
                  node.operand(1).anyExtend(next.getScalarType()),
                  index)
              .truncate(type);
      case TYPE_WIDEN_VECTOR ->
          node.with(next, RegisterParts.padded(vector, next.getLaneCount()), node.operand(1), index)
              .lanes(0, type.getLaneCount());
      case TYPE_SPLIT_VECTOR -> {
        int half = next.getLaneCount();
        Term inLow = index.and(half).compare(CondCode.SETEQ, 0);
        Term low =
            inLow.select(
                node.with(next, vector.low(), node.operand(1), index.and(half - 1)), vector.low());
        yield low.join(
            inLow.select(
                vector.high(),
                node.with(next, vector.high(), node.operand(1), index.and(half - 1))));
      }
      case TYPE_SCALARIZE_VECTOR ->
          type.getLaneCount() == 1
              ? node.context().vector(type, i -> node.operand(1))
              : VectorElements.laneByLane(
                  new RuleNode(node.context(), node.withOperand(2, index).value().node()));
      default -> throw node.missingRule();
    };
  }

  private static Term subvector(RuleNode node) {
    Term vector = node.operand(0);
    TargetTypes types = node.types();
    int first = ConstantValues.startLane(node.operand(1));
    int count = node.type().getLaneCount();
    LegalizeTypeAction action = types.action(vector.type());
    if (action == TYPE_WIDEN_VECTOR) {
      return RegisterParts.padded(vector, types.transformTo(vector.type()).getLaneCount())
          .lanes(first, count);
    } else if (action == TYPE_LEGAL && types.action(node.type()) == TYPE_SPLIT_VECTOR) {
      return vector.lanes(first, count / 2).join(vector.lanes(first + count / 2, count / 2));
    }
    return VectorElements.laneByLane(node);
  }

  private static Term shuffle(RuleNode node) {
    EVT type = node.type();
    EVT next = node.types().transformTo(type);
    LegalizeTypeAction action = node.types().action(type);
    if (action == TYPE_PROMOTE_INTEGER) {
      return node.with(
              next,
              RegisterParts.promoted(node.operand(0)),
              RegisterParts.promoted(node.operand(1)))
          .truncate(type);
    } else if (action != TYPE_WIDEN_VECTOR) {
      return VectorElements.laneByLane(node);
    }
    int count = type.getLaneCount();
    int lanes = next.getLaneCount();
    List<Integer> mask =
        new ArrayList<>(
            node.sdNode().getMask().stream().map(i -> i < count ? i : i - count + lanes).toList());
    mask.addAll(Collections.nCopies(lanes - count, Attribute.Mask.UNDEFINED));
    return node.context()
        .node(
            ISD.VECTOR_SHUFFLE,
            next,
            new Attribute.Mask(mask),
            RegisterParts.padded(node.operand(0), lanes),
            RegisterParts.padded(node.operand(1), lanes))
        .lanes(0, count);
  }
}
