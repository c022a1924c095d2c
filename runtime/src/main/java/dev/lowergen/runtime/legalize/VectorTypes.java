package dev.lowergen.runtime.legalize;

import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_LEGAL;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_PROMOTE_INTEGER;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_SPLIT_VECTOR;
import static dev.lowergen.runtime.LegalizeTypeAction.TYPE_WIDEN_VECTOR;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.dag.Attribute;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Putting vectors together and taking them apart, when the vector's type or its element's is
 * illegal. Whatever has no shorter way comes down to building a vector from extracted lanes.
 */
final class VectorTypes {
  private VectorTypes() {}

  static @Nullable Term retype(Site n) {
    return switch (n.opcode()) {
      case BUILD_VECTOR -> n.isLegal(n.type()) ? illegalElement(n, n.type()) : build(n);
      case EXTRACT_VECTOR_ELT ->
          n.isLegal(n.a().type()) ? illegalElement(n, n.a().type()) : extract(n);
      case INSERT_VECTOR_ELT -> n.isLegal(n.type()) ? illegalElement(n, n.type()) : insert(n);
      case EXTRACT_SUBVECTOR -> subvector(n);
      case VECTOR_SHUFFLE -> shuffle(n);
      case CONCAT_VECTORS -> {
        int half = n.node().getNumOperands() / 2;
        boolean splits = n.types().action(n.type()) == TYPE_SPLIT_VECTOR;
        yield splits ? concat(n, 0, half).join(concat(n, half, 2 * half)) : Elements.laneByLane(n);
      }
      default -> n.type().isVector() ? Elements.laneByLane(n) : null;
    };
  }

  private static Term concat(Site n, int from, int to) {
    return n.with(List.of(n.type().getHalfNumVectorElementsVT()), n.operands().subList(from, to));
  }

  /** A legal vector, with the scalar that goes in or comes out illegal. */
  private static Term illegalElement(Site n, EVT vector) {
    Types types = n.types();
    boolean extracts = n.opcode() == ISD.EXTRACT_VECTOR_ELT;
    EVT scalar = extracts ? n.type() : n.operand(n.opcode() == ISD.BUILD_VECTOR ? 0 : 1).type();
    EVT element = vector.getScalarType();
    if (types.isLegal(scalar)) {
      return Elements.expand(n);
    } else if (types.action(scalar) == TYPE_PROMOTE_INTEGER) {
      return carriedIn(n, scalar, types.next(scalar));
    } else if (!scalar.equals(element)) {
      return carriedIn(n, scalar, element);
    }
    EVT other =
        MVT.all().stream()
            .filter(
                t ->
                    t.isInteger()
                        && t.isFixedLengthVector()
                        && t.getSizeInBits() == vector.getSizeInBits()
                        && types.isLegal(t))
            .filter(t -> t.getScalarSizeInBits() <= types.next(element).getSizeInBits())
            .reduce((narrower, wider) -> wider)
            .orElse(null);
    Term relaned = other == null ? null : Reinterpreting.inNarrowerLanes(n, other);
    return relaned != null ? relaned : Elements.expand(n);
  }

  /** An integer element may travel in any scalar that is at least as wide. */
  private static Term carriedIn(Site n, EVT scalar, EVT other) {
    return switch (n.opcode()) {
      case EXTRACT_VECTOR_ELT -> n.with(other, n.a(), n.b()).anyExtend(scalar);
      case INSERT_VECTOR_ELT -> n.withOperand(1, n.b().anyExtend(other));
      default -> n.context().vector(n.type(), i -> n.operand(i).anyExtend(other));
    };
  }

  private static Term build(Site n) {
    Context context = n.context();
    EVT type = n.type();
    EVT next = n.types().next(type);
    int lanes = type.getLaneCount();
    return switch (n.types().action(type)) {
      case TYPE_PROMOTE_INTEGER ->
          context.vector(next, i -> n.operand(i).anyExtend(next.getScalarType())).truncate(type);
      case TYPE_SPLIT_VECTOR ->
          context
              .vector(next, n::operand)
              .join(context.vector(next, i -> n.operand(lanes / 2 + i)));
      case TYPE_WIDEN_VECTOR ->
          context
              .vector(next, i -> i < lanes ? n.operand(i) : context.undef(n.a().type()))
              .lanes(0, lanes);
      default -> context.vector(type, i -> n.operand(i).truncate(next));
    };
  }

  private static Term extract(Site n) {
    Term vector = n.a();
    EVT next = n.types().next(vector.type());
    return switch (n.types().action(vector.type())) {
      case TYPE_PROMOTE_INTEGER ->
          n.with(next.getScalarType(), Carriers.promoted(vector), n.b()).anyExtend(n.type());
      case TYPE_WIDEN_VECTOR ->
          n.with(n.type(), Carriers.padded(vector, next.getLaneCount()), n.b());
      default -> {
        int half = vector.type().getLaneCount() / 2;
        if (half == 0) {
          yield vector.lane(0).anyExtend(n.type());
        }
        Term index = n.b().zeroExtend(n.types().index(vector.type()));
        Term within = index.and(half - 1);
        yield index
            .and(half)
            .compare(CondCode.SETEQ, 0)
            .select(
                n.with(n.type(), vector.low(), within), n.with(n.type(), vector.high(), within));
      }
    };
  }

  private static Term insert(Site n) {
    Term vector = n.a();
    EVT type = n.type();
    EVT next = n.types().next(type);
    Term index = n.c().zeroExtend(n.types().index(type));
    return switch (n.types().action(type)) {
      case TYPE_PROMOTE_INTEGER ->
          n.with(next, Carriers.promoted(vector), n.b().anyExtend(next.getScalarType()), index)
              .truncate(type);
      case TYPE_WIDEN_VECTOR ->
          n.with(next, Carriers.padded(vector, next.getLaneCount()), n.b(), index)
              .lanes(0, type.getLaneCount());
      case TYPE_SPLIT_VECTOR -> {
        int half = next.getLaneCount();
        Term inLow = index.and(half).compare(CondCode.SETEQ, 0);
        Term low =
            inLow.select(n.with(next, vector.low(), n.b(), index.and(half - 1)), vector.low());
        yield low.join(
            inLow.select(vector.high(), n.with(next, vector.high(), n.b(), index.and(half - 1))));
      }
      default ->
          type.getLaneCount() == 1
              ? n.context().vector(type, i -> n.b())
              : Elements.laneByLane(new Site(n.context(), n.withOperand(2, index).value().node()));
    };
  }

  private static Term subvector(Site n) {
    Term vector = n.a();
    Types types = n.types();
    int first = Elements.start(n.b());
    int count = n.type().getLaneCount();
    LegalizeTypeAction action = types.action(vector.type());
    if (action == TYPE_WIDEN_VECTOR) {
      return Carriers.padded(vector, types.next(vector.type()).getLaneCount()).lanes(first, count);
    } else if (action == TYPE_LEGAL && types.action(n.type()) == TYPE_SPLIT_VECTOR) {
      return vector.lanes(first, count / 2).join(vector.lanes(first + count / 2, count / 2));
    }
    return Elements.laneByLane(n);
  }

  private static Term shuffle(Site n) {
    EVT type = n.type();
    EVT next = n.types().next(type);
    LegalizeTypeAction action = n.types().action(type);
    if (action == TYPE_PROMOTE_INTEGER) {
      return n.with(next, Carriers.promoted(n.a()), Carriers.promoted(n.b())).truncate(type);
    } else if (action != TYPE_WIDEN_VECTOR) {
      return Elements.laneByLane(n);
    }
    int count = type.getLaneCount();
    int lanes = next.getLaneCount();
    List<Integer> mask =
        new ArrayList<>(
            n.node().getMask().stream().map(i -> i < count ? i : i - count + lanes).toList());
    mask.addAll(Collections.nCopies(lanes - count, Attribute.Mask.UNDEFINED));
    return n.context()
        .node(
            ISD.VECTOR_SHUFFLE,
            next,
            new Attribute.Mask(mask),
            Carriers.padded(n.a(), lanes),
            Carriers.padded(n.b(), lanes))
        .lanes(0, count);
  }
}
