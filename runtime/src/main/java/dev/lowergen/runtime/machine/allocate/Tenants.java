package dev.lowergen.runtime.machine.allocate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** The ranges that one register holds. */
final class Tenants {
  private record Tenancy(int end, Claim claim) {}

  final String register;
  final boolean isCalleeSaved;

  /** How often a copy would be saved if the range that is choosing took this register. */
  double hint;

  private final NavigableMap<Integer, Tenancy> byStart = new TreeMap<>();

  /**
   * A bit for each position. Most questions are only whether a range is free, and this is quicker.
   */
  private long[] taken = {};

  Tenants(String register, boolean isCalleeSaved) {
    this.register = register;
    this.isCalleeSaved = isCalleeSaved;
  }

  boolean hasBeenUsed() {
    return taken.length > 0;
  }

  boolean isFreeFor(Range range) {
    for (int i = 0; i < range.segments(); i++) {
      for (int word = range.start(i) / Long.SIZE;
          word < taken.length && word * Long.SIZE < range.end(i);
          word++) {
        if ((taken[word] & maskOf(range, i, word)) != 0) {
          return false;
        }
      }
    }
    return true;
  }

  /** Those that overlap a range, once for each place where they do. */
  List<Claim> rivalsOf(Range range) {
    List<Claim> rivals = new ArrayList<>();
    forEachRival(range, rivals::add);
    return rivals;
  }

  /** The greatest density among a range's rivals; or any that reaches a limit. */
  double densestRival(Range range, double limit) {
    double[] densest = {0};
    forEachRival(
        range,
        rival -> {
          densest[0] = Math.max(densest[0], rival.density());
          return densest[0] < limit;
        });
    return densest[0];
  }

  private void forEachRival(Range range, Predicate<Claim> goesOn) {
    for (int i = 0; i < range.segments(); i++) {
      for (Map.Entry<Integer, Tenancy> tenant = byStart.lowerEntry(range.end(i));
          tenant != null && tenant.getValue().end > range.start(i);
          tenant = byStart.lowerEntry(tenant.getKey())) {
        if (!goesOn.test(tenant.getValue().claim)) {
          return;
        }
      }
    }
  }

  void add(Claim claim) {
    Range range = claim.range();
    for (int i = 0; i < range.segments(); i++) {
      byStart.put(range.start(i), new Tenancy(range.end(i), claim));
    }
    flip(range);
    range.register = register;
  }

  void remove(Range range) {
    for (int i = 0; i < range.segments(); i++) {
      byStart.remove(range.start(i));
    }
    flip(range);
    range.register = null;
  }

  private void flip(Range range) {
    for (int i = 0; i < range.segments(); i++) {
      for (int word = range.start(i) / Long.SIZE; word * Long.SIZE < range.end(i); word++) {
        if (word >= taken.length) {
          taken = Arrays.copyOf(taken, 2 * word + 1);
        }
        taken[word] ^= maskOf(range, i, word);
      }
    }
  }

  /** The bits that a segment has in a word that it reaches. */
  private static long maskOf(Range range, int segment, int word) {
    int below = Math.max(0, range.start(segment) - word * Long.SIZE);
    int above = Math.max(0, (word + 1) * Long.SIZE - range.end(segment));
    return (-1L << below) & (-1L >>> above);
  }
}
