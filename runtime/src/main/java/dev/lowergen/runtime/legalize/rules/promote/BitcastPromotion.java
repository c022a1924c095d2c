package dev.lowergen.runtime.legalize.rules.promote;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.legalize.Term;
import dev.lowergen.runtime.legalize.context.RuleContext;
import dev.lowergen.runtime.legalize.context.RuleNode;
import dev.lowergen.runtime.legalize.rules.memory.Loads;
import dev.lowergen.runtime.legalize.rules.memory.MaskedAccesses;
import dev.lowergen.runtime.legalize.rules.memory.Stores;
import dev.lowergen.runtime.legalize.rules.vector.BitPacking;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Does an operation that only moves bits in another type of the same size, between bitcasts. */
public final class BitcastPromotion {
  private BitcastPromotion() {}

  public static @Nullable Term apply(RuleNode node, EVT to) {
    EVT type = node.type();
    return switch (node.opcode()) {
      case AND, OR, XOR ->
          to.isInteger()
              ? node.with(to, node.operand(0).bitcast(to), node.operand(1).bitcast(to))
                  .bitcast(type)
              : null;
      case FREEZE -> node.with(to, node.operand(0).bitcast(to)).bitcast(type);
      case SELECT ->
          node.with(to, node.operand(0), node.operand(1).bitcast(to), node.operand(2).bitcast(to))
              .bitcast(type);
      case VSELECT ->
          to.hasSameLanes(type)
              ? node.with(
                      to, node.operand(0), node.operand(1).bitcast(to), node.operand(2).bitcast(to))
                  .bitcast(type)
              : null;
      case SELECT_CC ->
          node.operand(0).type().isVector()
              ? null
              : node.with(
                      to,
                      node.operand(0),
                      node.operand(1),
                      node.operand(2).bitcast(to),
                      node.operand(3).bitcast(to))
                  .bitcast(type);
      case LOAD -> Loads.as(node, to);
      case STORE -> Stores.as(node, to);
      case MLOAD, MSTORE, MGATHER, MSCATTER -> MaskedAccesses.as(node, to);
      case BUILD_VECTOR, INSERT_VECTOR_ELT, EXTRACT_VECTOR_ELT, VECTOR_SHUFFLE ->
          inNarrowerLanes(node, to);
      default -> null;
    };
  }

  /**
   * Does a lane operation in a vector with narrower lanes, so that each lane becomes one or more.
   */
  public static @Nullable Term inNarrowerLanes(RuleNode node, EVT to) {
    EVT from = node.opcode() == ISD.EXTRACT_VECTOR_ELT ? node.operand(0).type() : node.type();
    if (!to.isFixedLengthVector() || to.getLaneCount() % from.getLaneCount() != 0) {
      return null;
    }
    RuleContext context = node.context();
    int each = to.getLaneCount() / from.getLaneCount();
    EVT element = from.getScalarType();
    Function<Term, List<Term>> pieces =
        lane -> BitPacking.divide(lane.anyExtend(element), to.getScalarType());
    switch (node.opcode()) {
      case BUILD_VECTOR -> {
        List<Term> lanes =
            node.operands().stream().flatMap(lane -> pieces.apply(lane).stream()).toList();
        return context.vector(to, lanes::get).bitcast(from);
      }
      case INSERT_VECTOR_ELT -> {
        Term vector = node.operand(0).bitcast(to);
        List<Term> lanes = pieces.apply(node.operand(1));
        for (int i = 0; i < each; i++) {
          vector =
              vector.apply(
                  ISD.INSERT_VECTOR_ELT, lanes.get(i), scaled(node.operand(2), to, each, i));
        }
        return vector.bitcast(from);
      }
      case EXTRACT_VECTOR_ELT -> {
        List<Term> lanes =
            IntStream.range(0, each)
                .mapToObj(
                    i ->
                        node.with(
                            to.getScalarType(),
                            node.operand(0).bitcast(to),
                            scaled(node.operand(1), to, each, i)))
                .toList();
        return BitPacking.join(lanes, element).anyExtend(node.type());
      }
      case VECTOR_SHUFFLE -> {
        List<Integer> mask =
            node.sdNode().getMask().stream()
                .flatMap(
                    lane ->
                        IntStream.range(0, each).mapToObj(i -> lane < 0 ? lane : lane * each + i))
                .toList();
        return context
            .node(
                ISD.VECTOR_SHUFFLE,
                to,
                new Attribute.Mask(mask),
                node.operand(0).bitcast(to),
                node.operand(1).bitcast(to))
            .bitcast(from);
      }
      default -> throw node.missingRule();
    }
  }

  private static Term scaled(Term index, EVT vector, int each, int piece) {
    Term wide = index.zeroExtend(RuleContext.of(index).types().vectorIndex(vector));
    return wide.mul(each).add(piece);
  }
}
