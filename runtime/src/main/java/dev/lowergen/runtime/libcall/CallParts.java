package dev.lowergen.runtime.libcall;

import dev.lowergen.runtime.EVT;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Tells which of a call's operands, or results, belong to one value. */
public final class CallParts {
  private CallParts() {}

  /**
   * Returns the parts of each value. Each value takes the next parts until they have at least as
   * many bits as it has.
   *
   * @throws IllegalStateException if there are too few parts, or too many
   */
  public static <T> List<List<T>> gather(List<EVT> values, List<T> parts, Function<T, EVT> typeOf) {
    List<List<T>> gathered = new ArrayList<>();
    int next = 0;
    for (EVT value : values) {
      int first = next;
      int covered = 0;
      while (covered < value.getSizeInBits() && next < parts.size()) {
        covered += typeOf.apply(parts.get(next++)).getSizeInBits();
      }
      if (covered >= value.getSizeInBits()) {
        gathered.add(new ArrayList<>(parts.subList(first, next)));
      }
    }
    if (gathered.size() != values.size() || next != parts.size()) {
      throw new IllegalStateException(
          "the routine has "
              + values
              + " where the call has "
              + parts.stream().map(typeOf).toList());
    }
    return gathered;
  }
}
