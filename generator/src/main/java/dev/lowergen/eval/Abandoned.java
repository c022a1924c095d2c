package dev.lowergen.eval;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Gives up on the current statement. Its mistake has been reported, here or where a value that it
 * needs went wrong, and the next statement can run.
 */
final class Abandoned extends RuntimeException {
  private static final long serialVersionUID = 1;

  Abandoned() {
    super(null, null, false, false);
  }

  /** Maps every item, so that each reports its own mistakes, and then gives up if any did. */
  static <A, B> List<B> mapAll(List<A> items, Function<A, B> function) {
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
  static void survive(Runnable action) {
    try {
      action.run();
    } catch (Abandoned reported) {
      // There is nothing to add to the report.
    }
  }
}
