package dev.lowergen.model.feature;

import dev.lowergen.diagnostic.Limit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds a short condition that holds for all the combinations of one guard, and only for those of a
 * wider one. It takes an irredundant sum of products, by Minato and Morreale's method, of the guard
 * or of its complement.
 */
final class ShortConditions {
  /** A condition, with the guard that it tests and the number of its tests. */
  private record Cover(Condition condition, Guard guard, long size) {}

  private record Bounds(Guard least, Guard most) {}

  private final Map<Bounds, Cover> covers = new HashMap<>();

  private ShortConditions() {}

  static Condition between(Guard least, Guard most) {
    ShortConditions simplifier = new ShortConditions();
    Cover direct = simplifier.cover(least, most);
    Cover opposite = simplifier.cover(most.not(), least.not());
    if (Limit.CONDITION.isExceededBy(Math.min(direct.size, opposite.size))) {
      throw new Guard.TooComplex(Limit.CONDITION);
    }
    return opposite.size < direct.size ? opposite.condition.not() : direct.condition;
  }

  private Cover cover(Guard least, Guard most) {
    if (least.isNever() || most == Guard.ALWAYS) {
      return new Cover(Condition.of(!least.isNever()), least.isNever() ? least : most, 0);
    }
    Bounds bounds = new Bounds(least, most);
    Cover known = covers.get(bounds);
    if (known == null) {
      known = split(least, most, least.feature <= most.feature ? least : most);
      covers.put(bounds, known);
    }
    return known;
  }

  /** Covers what needs the first feature on, what needs it off, and then the rest. */
  private Cover split(Guard least, Guard most, Guard first) {
    int top = first.feature;
    Guard mostOn = most.where(top, true);
    Guard mostOff = most.where(top, false);
    Cover on = cover(least.where(top, true).without(mostOff), mostOn);
    Cover off = cover(least.where(top, false).without(mostOn), mostOff);
    Guard left =
        least.where(top, true).without(on.guard).or(least.where(top, false).without(off.guard));
    Cover either = cover(left, mostOn.and(mostOff));

    List<Condition> terms = new ArrayList<>();
    long size = either.size;
    for (boolean isOn : List.of(true, false)) {
      Cover part = isOn ? on : off;
      if (!part.guard.isNever()) {
        terms.add(
            Condition.join(
                true, List.of(new Condition.Is(first.featureName(), isOn), part.condition)));
        size += 1 + part.size;
      }
    }
    terms.add(either.condition);
    Guard guard = first.table().node(top, off.guard, on.guard).or(either.guard);
    // One that is too long is never used, so its text need not be right.
    return Limit.CONDITION.isExceededBy(size)
        ? new Cover(Condition.of(true), guard, Limit.CONDITION.value() + 1L)
        : new Cover(Condition.join(false, terms), guard, size);
  }
}
