package dev.lowergen.importer.cpp;

import dev.lowergen.diagnostic.Code;
import dev.lowergen.diagnostic.Diagnostic;
import dev.lowergen.diagnostic.Limit;
import dev.lowergen.diagnostic.OverLimit;
import dev.lowergen.diagnostic.Span;

/**
 * The time and the memory that one import may take. Macros, includes and helpers multiply the work
 * in too many ways for a limit on each, so every stage charges for what it does.
 *
 * <p>Nothing is ever given back, which overstates the memory in use.
 */
final class Budget {
  /** A step is about 10 ns. The bytes are those that may stay in use. */
  enum Cost {
    /** A glance at one of many tokens, declarations or needs. */
    GLANCE(1, 0),
    /** A name that is copied to an inner scope. */
    COPY(4, 0),
    /** A turn of a loop that does more than glance. */
    VISIT(20, 0),
    /** A character of a file. */
    TEXT(2, 2),
    /** A character of a translation, which is copied on its way. */
    CHARACTER(2, 4),
    /** A token's place in one more list. */
    REFERENCE(5, 8),
    TOKEN(20, 48),
    /** An entry in a set or a map, or a string without its characters. */
    ENTRY(20, 64),
    DECLARATION(300, 500),
    /** A token's share of a parse tree. */
    LEAF(200, 500),
    /** A translated statement, expression or type. */
    TRANSLATION(400, 80),
    INCLUDE(1_000, 0);

    private final int steps;
    private final int bytes;

    Cost(int steps, int bytes) {
      this.steps = steps;
      this.bytes = bytes;
    }
  }

  private final long mostSteps;
  private final long mostBytes;
  private long steps;
  private long bytes;
  private Span place = Span.ofFile("import");

  Budget(long mostSteps, long mostBytes) {
    this.mostSteps = mostSteps;
    this.mostBytes = mostBytes;
  }

  /** A quarter of the heap is left for what is not charged, and for the collector. */
  static Budget standard() {
    return new Budget(Limit.IMPORT_STEPS.value(), Runtime.getRuntime().maxMemory() / 4 * 3);
  }

  void charge(Cost cost, long count, Span span) {
    place = span;
    charge(cost, count);
  }

  /** Blames the place that was named last. */
  void charge(Cost cost, long count) {
    steps += count * cost.steps;
    bytes += count * cost.bytes;
    if (steps > mostSteps) {
      throw new OverLimit(Limit.IMPORT_STEPS, place);
    } else if (bytes > mostBytes) {
      String message =
          "the import needs over " + (mostBytes >> 20) + " MB by here; give Java more with -Xmx";
      throw new OverLimit(new Diagnostic(Code.LIMIT, place, message));
    }
  }

  /** Checks another limit, at the place that was named last. */
  void require(Limit limit, long amount) {
    OverLimit.require(limit, amount, place);
  }
}
