package dev.lowergen.runtime.dag;

import dev.lowergen.runtime.EVT;
import java.util.List;

/**
 * The original arguments and results of a graph that holds them in legal parts.
 *
 * <p>A scalar fills its parts from the low end. A vector is first padded to a power of two lanes;
 * then either each part holds the same number of lanes, at its own start, or each lane has the same
 * number of parts. Whatever is left over holds junk.
 *
 * @param arguments their types
 * @param results their types, without the chains
 * @param resultParts for each result, how many of the root's operands that are no chains it takes
 */
public record Prototype(List<EVT> arguments, List<EVT> results, List<Integer> resultParts) {
  /** Copies the lists. */
  public Prototype {
    arguments = List.copyOf(arguments);
    results = List.copyOf(results);
    resultParts = List.copyOf(resultParts);
  }
}
