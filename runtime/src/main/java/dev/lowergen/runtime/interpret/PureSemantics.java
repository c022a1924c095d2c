package dev.lowergen.runtime.interpret;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.Conventions;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Every operation that depends on its operands alone. */
record PureSemantics(LaneSemantics lanes) {

  PureSemantics(Conventions conventions, Junk junk) {
    this(new LaneSemantics(conventions, junk));
  }

  /** Gives nothing for an operation that is not pure, or has no meaning here. */
  Optional<List<Value>> evaluate(Operation operation, List<Value> in) {
    Signature signature = operation.opcode().signature();
    if (signature.isLaneWise()) {
      return Optional.of(lanes.evaluate(operation, in));
    } else if (operation.opcode() == ISD.MERGE_VALUES) {
      return Optional.of(in);
    }
    return Optional.ofNullable(whole(operation, signature, in)).map(List::of);
  }

  Value apply(ISD opcode, EVT type, Value... operands) {
    return evaluate(new Operation(opcode, type), List.of(operands)).orElseThrow().get(0);
  }

  private @Nullable Value whole(Operation operation, Signature signature, List<Value> in) {
    EVT type = operation.type();
    EVT element = type.getScalarType();
    Junk junk = lanes.junk();
    return switch (signature) {
      case INTEGER_CONSTANT, FLOAT_CONSTANT ->
          Value.of(type, ((Attribute.Bits) operation.attribute()).value());
      case LEAF -> junk.value(type);
      case CHAINS -> Value.CHAIN;
      case IDENTITY ->
          Value.of(
              type, in.get(0).bits().or(junk.bits(type.getSizeInBits()).and(in.get(0).poison())));
      case BITCAST -> inMemoryOrder(inMemoryOrder(in.get(0)).slice(type, 0));
      case BUILD_PAIR, CONCAT -> Value.join(type, in);
      case EXTRACT_HALF ->
          in.get(0).slice(type, in.get(1).bits().intValue() * type.getSizeInBits());
      case BUILD_VECTOR -> build(type, i -> in.get(i).slice(element, 0));
      case FROM_SCALAR ->
          build(
              type,
              i ->
                  i == 0 || operation.opcode() == ISD.SPLAT_VECTOR
                      ? in.get(0).slice(element, 0)
                      : junk.value(element));
      case EXTRACT_ELEMENT -> {
        int index = index(in.get(1), in.get(0));
        yield index < 0 ? Value.poison(type) : junk.extend(in.get(0).lane(index), type);
      }
      case INSERT_ELEMENT -> {
        int index = index(in.get(2), in.get(0));
        yield index < 0
            ? Value.poison(type)
            : build(type, i -> i == index ? in.get(1).slice(element, 0) : in.get(0).lane(i));
      }
      case EXTRACT_SUBVECTOR ->
          in.get(0).slice(type, in.get(1).bits().intValue() * element.getSizeInBits());
      case INSERT_SUBVECTOR -> {
        int start = in.get(2).bits().intValue();
        yield build(
            type,
            i ->
                i >= start && i < start + in.get(1).type().getLaneCount()
                    ? in.get(1).lane(i - start)
                    : in.get(0).lane(i));
      }
      case SHUFFLE -> {
        List<Integer> mask = ((Attribute.Mask) operation.attribute()).lanes();
        int count = type.getLaneCount();
        yield build(
            type,
            i ->
                mask.get(i) < 0
                    ? junk.value(element)
                    : in.get(mask.get(i) / count).lane(mask.get(i) % count));
      }
      case REVERSE -> IntegerSemantics.reverse(in.get(0), element.getSizeInBits());
      case VECTOR_IN_REGISTER ->
          build(type, i -> lanes.resize(operation.opcode().base(), in.get(0).lane(i), element));
      case INTEGER_REDUCE, FLOAT_REDUCE, ORDERED_REDUCE -> {
        ISD step = operation.opcode().base();
        yield junk.extend(
            in.stream()
                .flatMap(v -> v.lanes().stream())
                .reduce((a, b) -> apply(step, a.type(), a, b))
                .orElseThrow(),
            type);
      }
      default -> null;
    };
  }

  /** A big-endian vector has lane 0 where an integer has its high bits. This is its own inverse. */
  Value inMemoryOrder(Value value) {
    return lanes.conventions().littleEndian() || !value.type().isVector()
        ? value
        : IntegerSemantics.reverse(value, value.type().getScalarSizeInBits());
  }

  private static int index(Value index, Value vector) {
    return index.isPoison()
            || index.bits().compareTo(BigInteger.valueOf(vector.type().getLaneCount())) >= 0
        ? -1
        : index.bits().intValue();
  }

  private static Value build(EVT type, IntFunction<Value> lane) {
    return Value.join(type, IntStream.range(0, type.getLaneCount()).mapToObj(lane).toList());
  }
}
