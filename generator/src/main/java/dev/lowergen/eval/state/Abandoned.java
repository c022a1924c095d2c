package dev.lowergen.eval.state;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Ends the current statement after a mistake, so that the next one can run. The mistake has been
 * reported already, perhaps at the definition of a value that the statement uses.
 */
public final class Abandoned extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Abandoned() {
    super(null, null, false, false);
  }

  /** Maps every item, so that each reports its own mistakes, and then gives up if any did. */
  public static <A, B> List<B> mapAll(List<A> items, Function<A, B> function) {
    List<B> results = new ArrayList<>(items.size());
    for (A item : items) {
      survive(() -> results.add(function.apply(item)));
    }
    if (results.size() < items.size()) {
      throw new Abandoned();
    }
    return results;
  }

  /** Runs an action, and goes on whether it was abandoned or not. */
  public static void survive(Runnable action) {
    try {
      action.run();
    } catch (Abandoned reported) {
      // There is nothing to add to the report.
    }
  }
}
