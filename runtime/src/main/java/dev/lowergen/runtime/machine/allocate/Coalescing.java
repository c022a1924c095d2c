package dev.lowergen.runtime.machine.allocate;

import java.util.Comparator;

/**
 * Joins the ranges on the two sides of a copy if they do not overlap, most frequent copies first.
 */
final class Coalescing {

  private Coalescing() {}

  static void join(Liveness liveness) {

    liveness.moves().stream()
        .sorted(Comparator.comparingDouble(Liveness.Move::frequency).reversed())
        .forEach(move -> tryToJoin(find(liveness.of(move.to())), find(liveness.of(move.from()))));
    liveness.replaceRanges(Coalescing::find);
  }

  private static LiveRange find(LiveRange range) {
    LiveRange at = range;
    while (at.joinedInto != null) {
      at = at.joinedInto;
    }
    return at;
  }

  /** A constant is never joined, so that it can be computed again and need not be spilled. */
  private static void tryToJoin(LiveRange one, LiveRange other) {
    if (one.references.size() < other.references.size()) {
      tryToJoin(other, one);
    } else if (one != other
        && one.type.equals(other.type)
        && one.constant == null
        && other.constant == null
        && !one.overlaps(other)) {
      for (int i = 0; i < other.segments(); i++) {
        one.cover(other.start(i), other.end(i));
      }
      one.references.addAll(other.references);
      other.joinedInto = one;
    }
  }
}
