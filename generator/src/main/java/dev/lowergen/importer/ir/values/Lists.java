package dev.lowergen.importer.ir.values;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Lists here are short and many, and a stream for each would cost more than its work. */
public final class Lists {
  private Lists() {}

  public static <A, B> List<B> map(List<A> items, Function<A, B> change) {
    List<B> changed = new ArrayList<>(items.size());
    for (A item : items) {
      changed.add(change.apply(item));
    }
    return changed;
  }
}
