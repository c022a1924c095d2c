package dev.lowergen.runtime.verify;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.SDValue;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;

/** Builds the graphs that put a vector together or take it apart. */
record VectorCases(CaseList list, EVT type, Random random) {
  void build(Signature signature) {
    if (!type.isVector()) {
      return;
    }
    int lanes = type.getLaneCount();
    EVT element = type.getScalarType();
    EVT part = type.changeLaneCount((lanes + 1) / 2);
    List<Function<Draft, SDValue>> indices =
        List.of(d -> d.below(lanes, MVT.i32), d -> d.index(random.nextInt(lanes)));
    List<Integer> starts = List.of(0, lanes - part.getLaneCount());
    switch (signature) {
      case BUILD_VECTOR -> {
        list.plain(type, Collections.nCopies(lanes, element).toArray(EVT[]::new));
        BigInteger bits = new Inputs(random).any(element);
        list.add(
            "of constants",
            d ->
                type.isInteger() ? d.dag.getConstant(bits, type) : d.dag.getConstantFP(bits, type));
      }
      case FROM_SCALAR -> list.plain(type, element);
      case EXTRACT_ELEMENT ->
          indices.forEach(index -> list.add("", d -> d.node(element, d.any(type), index.apply(d))));
      case INSERT_ELEMENT ->
          indices.forEach(
              index ->
                  list.add("", d -> d.node(type, d.any(type), d.any(element), index.apply(d))));
      case CONCAT -> list.plain(type, part, part);
      case EXTRACT_SUBVECTOR ->
          starts.forEach(at -> list.add("at " + at, d -> d.node(part, d.any(type), d.index(at))));
      case INSERT_SUBVECTOR ->
          starts.forEach(
              at -> list.add("at " + at, d -> d.node(type, d.any(type), d.any(part), d.index(at))));
      case SHUFFLE ->
          list.add("", d -> d.dag.getVectorShuffle(d.any(type), d.any(type), mask(lanes)));
      case VECTOR_IN_REGISTER ->
          list.plain(
              type,
              EVT.getVectorVT(EVT.getIntegerVT((element.getSizeInBits() + 1) / 2), 2 * lanes));
      default -> {}
    }
  }

  private List<Integer> mask(int lanes) {
    return random.ints(lanes, Attribute.Mask.UNDEFINED, 2 * lanes).boxed().toList();
  }
}
