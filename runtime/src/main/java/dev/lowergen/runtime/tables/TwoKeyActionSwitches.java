package dev.lowergen.runtime.tables;

/**
 * A table of actions in which two keys select a row, as an extension and a value type do.
 *
 * @param <A> the first key
 * @param <B> the second key
 */
public abstract class TwoKeyActionSwitches<A, B> extends ActionSwitches<A> {
  /** For generated classes. */
  protected TwoKeyActionSwitches() {}

  /** Returns the number of the row of two keys. */
  protected abstract int row(A first, B second);

  /** Runs the switches for all pairs. The second key counts faster in the order of the rows. */
  public final Rows fill(A[] firsts, B[] seconds, Rows inherited) {
    int[] rows = new int[firsts.length * seconds.length];
    for (int i = 0; i < rows.length; i++) {
      rows[i] = row(firsts[i / seconds.length], seconds[i % seconds.length]);
    }
    return fill(rows, inherited);
  }
}
