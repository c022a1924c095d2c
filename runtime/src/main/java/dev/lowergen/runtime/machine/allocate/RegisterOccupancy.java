package dev.lowergen.runtime.machine.allocate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** The live ranges that are assigned to one physical register. */
final class RegisterOccupancy {
  private record Segment(int end, Request request) {}

  final String register;
  final boolean isCalleeSaved;

  /** How often a copy would be saved if the range that is choosing took this register. */
  double hint;

  private final NavigableMap<Integer, Segment> byStart = new TreeMap<>();

  /**
   * A bit for each occupied position. It answers the commonest question, whether a range fits,
   * faster than {@link #byStart}.
   */
  private long[] taken = {};

  RegisterOccupancy(String register, boolean isCalleeSaved) {
    this.register = register;
    this.isCalleeSaved = isCalleeSaved;
  }

  boolean hasBeenUsed() {
    return taken.length > 0;
  }

  boolean isFreeFor(LiveRange range) {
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

  /** The assigned ranges that overlap a range, once for each overlap. */
  List<Request> interferences(LiveRange range) {
    List<Request> interfering = new ArrayList<>();
    forEachInterference(range, interfering::add);
    return interfering;
  }

  /**
   * The greatest spill weight among the interfering ranges. The search stops at one that reaches
   * the limit.
   */
  double heaviestInterference(LiveRange range, double limit) {
    double[] heaviest = {0};
    forEachInterference(
        range,
        interfering -> {
          heaviest[0] = Math.max(heaviest[0], interfering.spillWeight());
          return heaviest[0] < limit;
        });
    return heaviest[0];
  }

  private void forEachInterference(LiveRange range, Predicate<Request> shouldContinue) {
    for (int i = 0; i < range.segments(); i++) {
      for (Map.Entry<Integer, Segment> occupant = byStart.lowerEntry(range.end(i));
          occupant != null && occupant.getValue().end > range.start(i);
          occupant = byStart.lowerEntry(occupant.getKey())) {
        if (!shouldContinue.test(occupant.getValue().request)) {
          return;
        }
      }
    }
  }

  void add(Request request) {
    LiveRange range = request.range();
    for (int i = 0; i < range.segments(); i++) {
      byStart.put(range.start(i), new Segment(range.end(i), request));
    }
    flip(range);
    range.register = register;
  }

  void remove(LiveRange range) {
    for (int i = 0; i < range.segments(); i++) {
      byStart.remove(range.start(i));
    }
    flip(range);
    range.register = null;
  }

  private void flip(LiveRange range) {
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
  private static long maskOf(LiveRange range, int segment, int word) {
    int below = Math.max(0, range.start(segment) - word * Long.SIZE);
    int above = Math.max(0, (word + 1) * Long.SIZE - range.end(segment));
    return (-1L << below) & (-1L >>> above);
  }
}
