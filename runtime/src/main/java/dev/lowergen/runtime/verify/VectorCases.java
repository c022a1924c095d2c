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
    List<Function<CaseDraft, SDValue>> indices =
        List.of(draft -> draft.below(lanes, MVT.i32), draft -> draft.index(random.nextInt(lanes)));
    List<Integer> starts = List.of(0, lanes - part.getLaneCount());
    switch (signature) {
      case BUILD_VECTOR -> {
        list.plain(type, Collections.nCopies(lanes, element).toArray(EVT[]::new));
        BigInteger bits = new InputChooser(random).any(element);
        list.add(
            "of constants",
            draft ->
                type.isInteger()
                    ? draft.dag.getConstant(bits, type)
                    : draft.dag.getConstantFP(bits, type));
      }
      case FROM_SCALAR -> list.plain(type, element);
      case EXTRACT_ELEMENT ->
          indices.forEach(
              index ->
                  list.add("", draft -> draft.node(element, draft.any(type), index.apply(draft))));
      case INSERT_ELEMENT ->
          indices.forEach(
              index ->
                  list.add(
                      "",
                      draft ->
                          draft.node(
                              type, draft.any(type), draft.any(element), index.apply(draft))));
      case CONCAT -> list.plain(type, part, part);
      case EXTRACT_SUBVECTOR ->
          starts.forEach(
              at ->
                  list.add(
                      "at " + at, draft -> draft.node(part, draft.any(type), draft.index(at))));
      case INSERT_SUBVECTOR ->
          starts.forEach(
              at ->
                  list.add(
                      "at " + at,
                      draft ->
                          draft.node(type, draft.any(type), draft.any(part), draft.index(at))));
      case SHUFFLE ->
          list.add(
              "",
              draft -> draft.dag.getVectorShuffle(draft.any(type), draft.any(type), mask(lanes)));
      case VECTOR_IN_REGISTER ->
          list.plain(
              type,
              EVT.getVectorVT(EVT.getIntegerVT((element.getSizeInBits() + 1) / 2), 2 * lanes));
      default -> throw new IllegalStateException("no case is written for " + signature);
    }
  }

  private List<Integer> mask(int lanes) {
    return random.ints(lanes, Attribute.Mask.UNDEFINED, 2 * lanes).boxed().toList();
  }
}
