package dev.lowergen.runtime.legalize.blocks;

import dev.lowergen.runtime.function.Label;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.function.Predicate;

/**
 * Neighbouring cases of a switch, which one test picks out from the rest.
 *
 * @param ranges in order, with signed values
 */
record Cluster(Kind kind, List<Range> ranges) {
  /** A jump table has at least so many ranges, and at most so many entries for each. */
  private static final int LEAST_RANGES_IN_A_TABLE = 4;

  private static final int MOST_ENTRIES_FOR_A_RANGE = 10;
  private static final int MOST_BIT_TESTS = 3;

  /** How the cases within it are told apart. */
  enum Kind {
    ONE_RANGE,
    BIT_TESTS,
    JUMP_TABLE
  }

  /** The values from low to high, which all take one edge. */
  record Range(BigInteger low, BigInteger high, Label.Edge edge) {}

  /**
   * Gathers the cases of a switch.
   *
   * @param maskBits how many values one bit test can tell apart; 0 if the machine has no shift
   */
  static List<Cluster> of(
      SortedMap<BigInteger, Label.Edge> cases, int maskBits, boolean hasTables) {
    List<Range> ranges = ranges(cases);
    List<Cluster> clusters = new ArrayList<>();
    for (List<Range> rest = ranges; !rest.isEmpty(); ) {
      Cluster bits =
          longest(
              Kind.BIT_TESTS,
              rest,
              run -> run.isNarrowerThan(maskBits) && run.edges() <= MOST_BIT_TESTS);
      Cluster table =
          longest(
              Kind.JUMP_TABLE,
              rest,
              run -> hasTables && run.isNarrowerThan((long) MOST_ENTRIES_FOR_A_RANGE * run.size()));
      // A bit test costs about as much as two comparisons.
      Cluster best =
          bits.size() > 2 * bits.edges() && bits.size() >= table.size()
              ? bits
              : table.size() >= LEAST_RANGES_IN_A_TABLE
                  ? table
                  : new Cluster(Kind.ONE_RANGE, rest.subList(0, 1));
      clusters.add(best);
      rest = ranges.subList(ranges.size() - rest.size() + best.size(), ranges.size());
    }
    return clusters;
  }

  /** The first range, and as many more as keep a condition true. */
  private static Cluster longest(Kind kind, List<Range> ranges, Predicate<Cluster> fits) {
    int end = 1;
    while (end < ranges.size() && fits.test(new Cluster(kind, ranges.subList(0, end + 1)))) {
      end++;
    }
    return new Cluster(kind, ranges.subList(0, end));
  }

  private static List<Range> ranges(SortedMap<BigInteger, Label.Edge> cases) {
    List<Range> ranges = new ArrayList<>();
    cases.forEach(
        (value, edge) -> {
          Range last = ranges.isEmpty() ? null : ranges.get(ranges.size() - 1);
          if (last != null
              && last.edge.equals(edge)
              && last.high.add(BigInteger.ONE).equals(value)) {
            ranges.set(ranges.size() - 1, new Range(last.low, value, edge));
          } else {
            ranges.add(new Range(value, value, edge));
          }
        });
    return ranges;
  }

  BigInteger low() {
    return ranges.get(0).low;
  }

  /** How far its highest value lies above its lowest. */
  BigInteger span() {
    return ranges.get(ranges.size() - 1).high.subtract(low());
  }

  /** For each value from the lowest to the highest, its edge or else another. */
  List<Label.Edge> entries(Label.Edge otherwise) {
    List<Label.Edge> entries = new ArrayList<>();
    for (Range range : ranges) {
      entries.addAll(
          Collections.nCopies(
              range.low.subtract(low()).intValueExact() - entries.size(), otherwise));
      entries.addAll(
          Collections.nCopies(range.high.subtract(range.low).intValueExact() + 1, range.edge));
    }
    return entries;
  }

  private boolean isNarrowerThan(long values) {
    return span().compareTo(BigInteger.valueOf(values)) < 0;
  }

  private int size() {
    return ranges.size();
  }

  private long edges() {
    return ranges.stream().map(Range::edge).distinct().count();
  }
}
