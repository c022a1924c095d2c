package dev.lowergen.runtime.legalize;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.Attribute;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Does an operation that only moves bits in another type of the same size. */
final class Reinterpreting {
  private Reinterpreting() {}

  static @Nullable Term apply(Site n, EVT to) {
    EVT type = n.type();
    return switch (n.opcode()) {
      case AND, OR, XOR ->
          to.isInteger() ? n.with(to, n.a().bitcast(to), n.b().bitcast(to)).bitcast(type) : null;
      case FREEZE -> n.with(to, n.a().bitcast(to)).bitcast(type);
      case SELECT -> n.with(to, n.a(), n.b().bitcast(to), n.c().bitcast(to)).bitcast(type);
      case VSELECT ->
          to.hasSameLanes(type)
              ? n.with(to, n.a(), n.b().bitcast(to), n.c().bitcast(to)).bitcast(type)
              : null;
      case SELECT_CC ->
          n.a().type().isVector()
              ? null
              : n.with(to, n.a(), n.b(), n.c().bitcast(to), n.operand(3).bitcast(to)).bitcast(type);
      case LOAD -> Loads.as(n, to);
      case STORE -> Stores.as(n, to);
      case BUILD_VECTOR, INSERT_VECTOR_ELT, EXTRACT_VECTOR_ELT, VECTOR_SHUFFLE ->
          inNarrowerLanes(n, to);
      default -> null;
    };
  }

  /** Each lane becomes one or more of the other type's. */
  static @Nullable Term inNarrowerLanes(Site n, EVT to) {
    EVT from = n.opcode() == ISD.EXTRACT_VECTOR_ELT ? n.a().type() : n.type();
    if (!to.isFixedLengthVector() || to.getLaneCount() % from.getLaneCount() != 0) {
      return null;
    }
    Context context = n.context();
    int each = to.getLaneCount() / from.getLaneCount();
    EVT element = from.getScalarType();
    Function<Term, List<Term>> pieces =
        lane -> Bitcasts.divide(lane.anyExtend(element), to.getScalarType());
    switch (n.opcode()) {
      case BUILD_VECTOR -> {
        List<Term> lanes =
            n.operands().stream().flatMap(lane -> pieces.apply(lane).stream()).toList();
        return context.vector(to, lanes::get).bitcast(from);
      }
      case INSERT_VECTOR_ELT -> {
        Term vector = n.a().bitcast(to);
        List<Term> lanes = pieces.apply(n.b());
        for (int i = 0; i < each; i++) {
          vector = vector.apply(ISD.INSERT_VECTOR_ELT, lanes.get(i), scaled(n.c(), to, each, i));
        }
        return vector.bitcast(from);
      }
      case EXTRACT_VECTOR_ELT -> {
        List<Term> lanes =
            IntStream.range(0, each)
                .mapToObj(
                    i -> n.with(to.getScalarType(), n.a().bitcast(to), scaled(n.b(), to, each, i)))
                .toList();
        return Bitcasts.join(lanes, element).anyExtend(n.type());
      }
      default -> {
        List<Integer> mask =
            n.node().getMask().stream()
                .flatMap(
                    lane ->
                        IntStream.range(0, each).mapToObj(i -> lane < 0 ? lane : lane * each + i))
                .toList();
        return context
            .node(
                ISD.VECTOR_SHUFFLE,
                to,
                new Attribute.Mask(mask),
                n.a().bitcast(to),
                n.b().bitcast(to))
            .bitcast(from);
      }
    }
  }

  private static Term scaled(Term index, EVT vector, int each, int piece) {
    Term wide = index.zeroExtend(index.terms().types().index(vector));
    return Multiplication.byConstant(wide, each).add(piece);
  }
}
