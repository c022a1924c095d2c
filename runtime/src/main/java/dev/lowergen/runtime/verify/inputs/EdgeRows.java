package dev.lowergen.runtime.verify.inputs;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Rows in which each edge value of an argument meets each of every other argument. */
public final class EdgeRows {
  private EdgeRows() {}

  /**
   * Takes the longest lists of edges that give at most {@code mostRows} rows; no row if even the
   * shortest give more. Each lane of a vector holds another combination.
   */
  public static List<List<BigInteger>> of(List<Domain> domains, int mostRows) {
    int lanes = domains.stream().mapToInt(domain -> domain.type().getLaneCount()).max().orElse(1);
    List<List<BigInteger>> lists = new ArrayList<>();
    domains.forEach(domain -> lists.add(edges(EdgeValues.FEW, domain)));
    double most = (double) mostRows * lanes;
    if (combinations(lists) > most) {
      return List.of();
    }
    for (EdgeValues more : List.of(EdgeValues.SOME, EdgeValues.MANY)) {
      for (int i = domains.size() - 1; i >= 0; i--) {
        List<BigInteger> before = lists.set(i, edges(more, domains.get(i)));
        if (combinations(lists) > most) {
          lists.set(i, before);
        }
      }
    }
    return IntStream.range(0, (int) Math.ceil(combinations(lists) / lanes))
        .mapToObj(row -> row(domains, lists, row * lanes))
        .toList();
  }

  private static List<BigInteger> edges(EdgeValues edges, Domain domain) {
    return domain.fixed().map(List::of).orElseGet(() -> edges.of(domain));
  }

  private static double combinations(List<List<BigInteger>> lists) {
    return lists.stream().mapToDouble(List::size).reduce(1, (a, b) -> a * b);
  }

  /** A combination's number has one digit for each argument. */
  private static List<BigInteger> row(
      List<Domain> domains, List<List<BigInteger>> lists, int firstCombination) {
    List<BigInteger> row = new ArrayList<>();
    int place = 1;
    for (Domain domain : domains) {
      List<BigInteger> list = lists.get(row.size());
      int unit = place;
      row.add(domain.join(lane -> list.get((firstCombination + lane) / unit % list.size())));
      place *= list.size();
    }
    return row;
  }
}
