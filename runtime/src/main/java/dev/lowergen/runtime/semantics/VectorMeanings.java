package dev.lowergen.runtime.semantics;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.bits.BitVector;
import dev.lowergen.runtime.dag.Attribute;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The operations that put a vector together, take it apart, or move its lanes. */
record VectorMeanings<V extends BitVector<V>>(Semantics<V> semantics, IntegerMeanings<V> integers) {

  Poisonable<V> evaluate(Operation operation, List<Poisonable<V>> in) {
    return switch (operation.opcode().signature()) {
      case INTEGER_REDUCE, FLOAT_REDUCE, ORDERED_REDUCE -> reduce(operation, in);
      default -> rearrange(operation, in);
    };
  }

  private Poisonable<V> rearrange(Operation operation, List<Poisonable<V>> in) {
    EVT type = operation.type();
    EVT element = type.getScalarType();
    Poisonable<V> a = in.get(0);
    return switch (operation.opcode()) {
      case BUILD_VECTOR -> build(type, i -> in.get(i).slice(element, 0));
      case SPLAT_VECTOR -> build(type, i -> a.slice(element, 0));
      case SCALAR_TO_VECTOR ->
          build(type, i -> i == 0 ? a.slice(element, 0) : semantics.junk(element));
      case CONCAT_VECTORS -> Poisonable.join(type, in);
      case EXTRACT_VECTOR_ELT -> extract(a, in.get(1), type);
      case INSERT_VECTOR_ELT -> insert(a, in.get(1).slice(element, 0), in.get(2));
      case EXTRACT_SUBVECTOR -> a.move(type, v -> fromLane(v, in.get(1), element, type));
      case INSERT_SUBVECTOR -> insertPart(a, in.get(1), in.get(2));
      case VECTOR_SHUFFLE -> shuffle(((Attribute.Mask) operation.attribute()).lanes(), in);
      case VECTOR_REVERSE -> a.reverse(element.getSizeInBits());
      case ANY_EXTEND_VECTOR_INREG, SIGN_EXTEND_VECTOR_INREG, ZERO_EXTEND_VECTOR_INREG ->
          build(type, i -> semantics.apply(operation.opcode().base(), element, List.of(a.lane(i))));
      default -> throw operation.noMeaning();
    };
  }

  /** Folds the lanes from first to last, after any starting value, with the opcode's base. */
  private Poisonable<V> reduce(Operation operation, List<Poisonable<V>> in) {
    Poisonable<V> result =
        in.stream()
            .flatMap(v -> IntStream.range(0, v.type().getLaneCount()).mapToObj(v::lane))
            .reduce((a, b) -> semantics.apply(operation.opcode().base(), a.type(), List.of(a, b)))
            .orElseThrow();
    return integers.anyExtend(result, operation.type());
  }

  private Poisonable<V> extract(Poisonable<V> vector, Poisonable<V> index, EVT type) {
    EVT element = vector.type().getScalarType();
    V isBad = ShiftMeanings.isBad(index, vector.type().getLaneCount());
    Poisonable<V> lane = vector.move(element, v -> fromLane(v, index, element, element));
    return integers.anyExtend(lane, type, isBad.not()).poisonIf(isBad);
  }

  private Poisonable<V> insert(Poisonable<V> vector, Poisonable<V> lane, Poisonable<V> index) {
    return insertPart(vector, lane, index)
        .poisonIf(ShiftMeanings.isBad(index, vector.type().getLaneCount()));
  }

  private Poisonable<V> insertPart(Poisonable<V> vector, Poisonable<V> part, Poisonable<V> start) {
    int width = vector.width();
    V position = position(start, vector.type().getScalarType(), width);
    V kept = part.bits().constant(-1).resize(width).shiftLeft(position).not();
    Poisonable<V> placed = part.move(vector.type(), v -> v.resize(width).shiftLeft(position));
    return new Poisonable<>(
        vector.type(),
        vector.bits().and(kept).or(placed.bits()),
        vector.poison().and(kept).or(placed.poison()));
  }

  private Poisonable<V> shuffle(List<Integer> mask, List<Poisonable<V>> in) {
    EVT type = in.get(0).type();
    int lanes = type.getLaneCount();
    return build(
        type,
        i ->
            mask.get(i) == Attribute.Mask.UNDEFINED
                ? semantics.junk(type.getScalarType())
                : in.get(mask.get(i) / lanes).lane(mask.get(i) % lanes));
  }

  /** The bits of a result that starts at some lane. */
  private V fromLane(V bits, Poisonable<V> index, EVT element, EVT result) {
    V position = position(index, element, bits.width());
    return bits.shiftRight(position, false).resize(result.getSizeInBits());
  }

  /** The number of bits below a lane. */
  private V position(Poisonable<V> index, EVT element, int width) {
    V lanes = index.bits().resize(width);
    return lanes.multiply(lanes.constant(element.getSizeInBits()));
  }

  private Poisonable<V> build(EVT type, IntFunction<Poisonable<V>> lane) {
    return Poisonable.join(type, IntStream.range(0, type.getLaneCount()).mapToObj(lane).toList());
  }
}
