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
  protected int row(A first, B second) {
    return INHERITED;
  }

  /** Runs the switches for all pairs. The first key counts faster in the order of the rows. */
  public final Rows fill(SwitchTables tables, A[] firsts, B[] seconds, Rows inherited) {
    RowFiller filler = new RowFiller(this, tables.getRelease(), inherited);
    int[] starts = new int[firsts.length * seconds.length];
    for (int b = 0; b < seconds.length; b++) {
      int under = filler.inheritedPlace(seconds[b], b) * firsts.length;
      for (int a = 0; a < firsts.length; a++) {
        if (filler.hasCells(firsts[a]) && filler.hasCells(seconds[b])) {
          starts[b * firsts.length + a] = filler.fill(row(firsts[a], seconds[b]), under + a);
        }
      }
    }
    return filler.finish(starts);
  }
}
