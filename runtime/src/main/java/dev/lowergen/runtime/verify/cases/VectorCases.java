package dev.lowergen.runtime.verify.cases;

import static dev.lowergen.runtime.verify.cases.CaseList.range;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Signature;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.verify.inputs.Domain;
import dev.lowergen.runtime.verify.inputs.EdgeValues;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Lists the recipes that put a vector together, take it apart or reduce it. */
record VectorCases(CaseList list, EVT type) {
  void build(Signature signature) {
    int lanes = type.getLaneCount();
    EVT element = type.getScalarType();
    switch (signature) {
      case BUILD_VECTOR -> {
        withScalars((to, scalar) -> to.plain(type, copies(lanes, scalar)));
        constants();
      }
      case FROM_SCALAR -> withScalars((to, scalar) -> to.plain(type, scalar));
      case INTEGER_REDUCE, FLOAT_REDUCE -> withScalars((to, scalar) -> to.plain(scalar, type));
      case ORDERED_REDUCE -> list.plain(element, element, type);
      case EXTRACT_ELEMENT, INSERT_ELEMENT -> {
        boolean inserts = signature == Signature.INSERT_ELEMENT;
        withScalars(
            (to, scalar) -> {
              oneLane(to, inserts, scalar, draft -> draft.below(lanes, MVT.i32));
              oneLane(to, inserts, scalar, draft -> draft.index(draft.pick("at", range(0, lanes))));
            });
      }
      case CONCAT -> {
        list.plain(type, copies(2, part(2)));
        list.rare().plain(type, copies(4, part(4)));
        list.rare().plain(type.changeLaneCount(2 * lanes), type, type);
      }
      case EXTRACT_SUBVECTOR, INSERT_SUBVECTOR -> {
        boolean inserts = signature == Signature.INSERT_SUBVECTOR;
        subvector(list, inserts, type, part(2), List.of(0));
        subvector(list, inserts, type, part(2), List.of(lanes / 2));
        subvector(list.rare(), inserts, type, part(4), starts(type, part(4)));
        EVT longer = type.changeLaneCount(2 * lanes);
        subvector(list.rare(), inserts, longer, type, starts(longer, type));
      }
      case SHUFFLE -> {
        List<List<Integer>> regular = new ShuffleMasks(lanes).regular();
        shuffle(list, draft -> new ShuffleMasks(lanes).random(draft.random()));
        shuffle(list, draft -> draft.pick(regular));
        shuffle(
            list.rare(),
            draft -> ShuffleMasks.withOneLaneChanged(draft.pick(regular), draft.random()));
      }
      case VECTOR_IN_REGISTER -> {
        list.plain(type, finer(2));
        Stream.of(4, 8).forEach(ratio -> list.rare().plain(type, finer(ratio)));
      }
      default -> throw new IllegalStateException("no case is written for " + signature);
    }
  }

  /** A narrow integer element may also travel in a wider scalar. */
  private void withScalars(BiConsumer<CaseList, EVT> add) {
    add.accept(list, type.getScalarType());
    if (type.isInteger() && type.getScalarSizeInBits() < Integer.SIZE) {
      add.accept(list.rare(), MVT.i32);
    }
  }

  private void constants() {
    Domain lane = Domain.any(type.getScalarType());
    List<BigInteger> values = EdgeValues.MANY.of(lane);
    list.add("of constants", draft -> draft.constant(List.of(draft.pick(values)), type));
    list.rare()
        .add(
            "of different constants",
            draft -> {
              // Few values, so that some vectors repeat a pattern or differ in just one lane.
              List<BigInteger> few = Stream.generate(() -> draft.pick(values)).limit(3).toList();
              int period = draft.pick(List.of(2, type.getLaneCount()));
              return draft.constant(
                  Stream.generate(() -> draft.pick(few)).limit(period).toList(), type);
            });
  }

  private void oneLane(
      CaseList to, boolean inserts, EVT scalar, Function<CaseDraft, SDValue> index) {
    to.add(
        scalar.equals(type.getScalarType()) ? "" : "with " + scalar,
        draft ->
            inserts
                ? draft.node(type, draft.any(type), draft.any(scalar), index.apply(draft))
                : draft.node(scalar, draft.any(type), index.apply(draft)));
  }

  private void subvector(CaseList to, boolean inserts, EVT whole, EVT part, List<Integer> starts) {
    to.add(
        "with " + (whole.equals(type) ? part : whole),
        draft -> {
          SDValue start = draft.index(draft.pick("at", starts));
          return inserts
              ? draft.node(whole, draft.any(whole), draft.any(part), start)
              : draft.node(part, draft.any(whole), start);
        });
  }

  private void shuffle(CaseList to, Function<CaseDraft, List<Integer>> mask) {
    to.add(
        "",
        draft -> draft.dag.getVectorShuffle(draft.any(type), draft.any(type), mask.apply(draft)));
  }

  private static List<Integer> starts(EVT whole, EVT part) {
    int step = part.getLaneCount();
    return range(0, whole.getLaneCount() / step).stream().map(i -> i * step).toList();
  }

  private EVT part(int count) {
    return type.changeLaneCount((type.getLaneCount() + count - 1) / count);
  }

  private EVT finer(int ratio) {
    int width = (type.getScalarSizeInBits() + ratio - 1) / ratio;
    return EVT.getVectorVT(EVT.getIntegerVT(width), ratio * type.getLaneCount());
  }

  private static EVT[] copies(int count, EVT one) {
    return Collections.nCopies(count, one).toArray(EVT[]::new);
  }
}
