package dev.lowergen.runtime.tables;

import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.MVT;

/**
 * Lets a query such as {@code isOperationLegalOrCustom} test both the type and the cell with one
 * shift. For each query and type it has the set of actions that make the query true: here Legal and
 * Custom for a legal type, and none for any other.
 *
 * <p>A set has a bit for each action. The arrays are indexed by the types' ordinals.
 */
@SuppressWarnings("ArrayRecordComponent") // The JIT takes only a record's fields for constants.
public record AcceptedActions(
    byte[] legal,
    byte[] legalOrCustom,
    byte[] legalOrPromote,
    byte[] legalOrCustomOrPromote,
    byte[] expand,
    byte[] storeLegal,
    byte[] storeLegalOrCustom) {
  static final int LEGAL = 1 << LegalizeAction.LEGAL.ordinal();
  static final int CUSTOM = 1 << LegalizeAction.CUSTOM.ordinal();
  private static final int PROMOTE = 1 << LegalizeAction.PROMOTE.ordinal();
  private static final int EXPAND = 1 << LegalizeAction.EXPAND.ordinal();
  private static final int NONE = 0;
  private static final int ALL = -1;

  static AcceptedActions given(boolean[] isLegal) {
    boolean[] isSelectable = isLegal.clone();
    isSelectable[MVT.Other.ordinal()] = true;
    return new AcceptedActions(
        sets(isSelectable, LEGAL, NONE),
        sets(isSelectable, LEGAL | CUSTOM, NONE),
        sets(isSelectable, LEGAL | PROMOTE, NONE),
        sets(isSelectable, LEGAL | CUSTOM | PROMOTE, NONE),
        sets(isLegal, EXPAND, ALL),
        sets(isLegal, LEGAL, NONE),
        sets(isLegal, LEGAL | CUSTOM, NONE));
  }

  /** Shifts the set, and not the 1, since the JIT can use bit 0 as a boolean without testing it. */
  static boolean includes(int actions, int cell) {
    return ((actions >> cell) & 1) != 0;
  }

  private static byte[] sets(boolean[] test, int ifSo, int ifNot) {
    byte[] sets = new byte[test.length];
    for (int type = 0; type < test.length; type++) {
      sets[type] = (byte) (test[type] ? ifSo : ifNot);
    }
    return sets;
  }
}
