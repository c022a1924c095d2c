package dev.lowergen.importer.cpp.tokens;

import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.diagnostic.Span;

/**
 * Counts the work of one import, and stops it at a limit. Macros, includes and helpers can each
 * multiply the work, so the length of the input bounds neither the time nor the memory.
 *
 * <p>A step is one turn of a loop, and an item is a small thing that is made, such as a token.
 */
public final class WorkCounter {
  private final long mostSteps;
  private final long mostItems;
  private long steps;
  private long items;
  private Span place = Span.ofFile("import");

  public WorkCounter() {
    this(1);
  }

  /** With a fraction of the limits on steps and items, which a test can reach quickly. */
  public WorkCounter(double fraction) {
    this.mostSteps = (long) (fraction * Limit.IMPORT_STEPS.value());
    this.mostItems = (long) (fraction * Limit.IMPORT_ITEMS.value());
  }

  /** Names the place that the import has reached, where an excess is reported. */
  public WorkCounter at(Span reached) {
    place = reached;
    return this;
  }

  public void countSteps(long count) {
    steps += count;
    if (steps > mostSteps) {
      throw new OverLimit(Limit.IMPORT_STEPS, place);
    }
  }

  public void countItems(long count) {
    items += count;
    if (items > mostItems) {
      throw new OverLimit(Limit.IMPORT_ITEMS, place);
    }
  }

  /** Checks an amount that the caller knows, such as a depth. */
  public void require(Limit limit, long amount) {
    OverLimit.require(limit, amount, place);
  }
}
