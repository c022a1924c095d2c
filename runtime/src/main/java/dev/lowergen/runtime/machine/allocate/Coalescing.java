package dev.lowergen.runtime.machine.allocate;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;

/**
 * Joins the ranges on the two sides of a copy if they do not overlap, most frequent copies first.
 */
final class Coalescing {
  private final Map<Range, Range> joinedInto = new HashMap<>();

  private Coalescing() {}

  static void join(Liveness liveness) {
    Coalescing sets = new Coalescing();
    liveness.moves().stream()
        .sorted(Comparator.comparingDouble(Liveness.Move::frequency).reversed())
        .forEach(
            move ->
                sets.tryToJoin(
                    sets.find(liveness.of(move.to())), sets.find(liveness.of(move.from()))));
    liveness.ranges().replaceAll((register, range) -> sets.find(range));
  }

  private Range find(Range range) {
    Range at = range;
    while (joinedInto.containsKey(at)) {
      at = joinedInto.get(at);
    }
    return at;
  }

  /** A constant keeps its own range, and so never needs the stack. */
  private void tryToJoin(Range one, Range other) {
    if (one.references.size() < other.references.size()) {
      tryToJoin(other, one);
    } else if (one != other
        && one.type.equals(other.type)
        && one.constant == null
        && other.constant == null
        && !one.overlaps(other)) {
      other.segments.forEach(one::cover);
      one.references.addAll(other.references);
      joinedInto.put(other, one);
    }
  }
}
