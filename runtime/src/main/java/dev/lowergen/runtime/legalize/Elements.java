package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.bits.Bits;
import java.util.List;
import java.util.Optional;

/** Putting legal vectors together and taking them apart, where no instruction does. */
final class Elements {
  private Elements() {}

  static Term expand(Site n) {
    Context context = n.context();
    EVT vector = n.opcode() == ISD.EXTRACT_VECTOR_ELT ? n.a().type() : n.type();
    requireFixed(vector);
    EVT element = vector.getScalarType();
    EVT packed = EVT.getIntegerVT(vector.getSizeInBits());
    // Lanes of less than a byte have no addresses.
    boolean inInteger =
        element.getSizeInBits() % 8 != 0
            || (context.has(ISD.BITCAST, packed) && context.has(ISD.BITCAST, vector));
    return switch (n.opcode()) {
      case EXTRACT_VECTOR_ELT ->
          (inInteger
                  ? n.a()
                      .bitcast(packed)
                      .shift(ISD.SRL, position(n.b(), vector))
                      .truncate(element.changeTypeToInteger())
                      .bitcast(element)
                  : Stack.extract(context, n.a(), n.b()))
              .anyExtend(n.type());
      case INSERT_VECTOR_ELT -> {
        Term lane = n.b().anyExtend(element);
        if (!inInteger) {
          yield Stack.insert(context, n.a(), lane, n.c());
        }
        Term at = position(n.c(), vector);
        Term hole = context.constant(Bits.ones(lane.width()), packed).shift(ISD.SHL, at).not();
        yield n.a()
            .bitcast(packed)
            .and(hole)
            .or(lane.bits().zeroExtend(packed).shift(ISD.SHL, at))
            .bitcast(vector);
      }
      default -> build(n, inInteger ? Optional.of(packed) : Optional.empty());
    };
  }

  private static Term build(Site n, Optional<EVT> packed) {
    Context context = n.context();
    List<Term> lanes = n.operands();
    if (lanes.stream().allMatch(n.a()::equals) && n.has(ISD.SPLAT_VECTOR)) {
      return context.node(ISD.SPLAT_VECTOR, n.type(), n.a());
    } else if (packed.isPresent() && (n.isLegal(packed.get()) || !Folder.isConstant(n.node()))) {
      return Bitcasts.byShifts(
              lanes.stream().map(lane -> lane.anyExtend(n.type().getScalarType())).toList(),
              packed.get())
          .bitcast(n.type());
    } else if (Folder.isConstant(n.node())) {
      return Constants.expand(n);
    }
    return Stack.build(context, n.type(), lanes);
  }

  /** Where a lane starts in the integer of a vector's bits. */
  private static Term position(Term index, EVT vector) {
    Term lane =
        index.zeroExtend(index.terms().types().amount(EVT.getIntegerVT(vector.getSizeInBits())));
    return Multiplication.byConstant(
        index.terms().isLittleEndian() ? lane : lane.constant(vector.getLaneCount() - 1).sub(lane),
        vector.getScalarSizeInBits());
  }

  /** Any operation that only rearranges lanes, as a vector built from them. */
  static Term laneByLane(Site n) {
    n.operands().forEach(operand -> requireFixed(operand.type()));
    requireFixed(n.type());
    return n.context().vector(n.type(), i -> lane(n, i));
  }

  private static Term lane(Site n, int i) {
    Term a = n.a();
    EVT element = n.type().getScalarType();
    int count = a.type().getLaneCount();
    return switch (n.opcode()) {
      case SPLAT_VECTOR -> a;
      case SCALAR_TO_VECTOR -> i == 0 ? a : n.context().undef(a.type());
      case CONCAT_VECTORS -> n.operand(i / count).lane(i % count);
      case EXTRACT_SUBVECTOR -> a.lane(start(n.b()) + i);
      case INSERT_SUBVECTOR ->
          i >= start(n.c()) && i - start(n.c()) < n.b().type().getLaneCount()
              ? n.b().lane(i - start(n.c()))
              : a.lane(i);
      case INSERT_VECTOR_ELT ->
          n.c().compare(CondCode.SETEQ, i).select(n.b().anyExtend(element), a.lane(i));
      case VECTOR_REVERSE -> a.lane(count - 1 - i);
      case VECTOR_SHUFFLE -> {
        int from = n.node().getMask().get(i);
        yield from < 0 ? n.context().undef(element) : n.operand(from / count).lane(from % count);
      }
      default -> a.lane(i).resize(n.opcode().base(), element);
    };
  }

  static int start(Term index) {
    return index.asConstant().orElseThrow().intValue();
  }

  static void requireFixed(EVT type) {
    if (type.isScalableVector()) {
      throw new UnsupportedOperationException("a scalable vector cannot be taken lane by lane");
    }
  }
}
