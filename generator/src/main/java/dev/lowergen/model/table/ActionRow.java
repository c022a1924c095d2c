package dev.lowergen.model.table;

import dev.lowergen.runtime.LegalizeAction;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A copy of one row. Emitting looks thousands of these up, so they hash and compare cheaply. */
final class ActionRow extends AbstractList<LegalizeAction> implements RandomAccess {
  private static final LegalizeAction[] ACTIONS = LegalizeAction.values();
  private static final int[] HASHES = Arrays.stream(ACTIONS).mapToInt(Object::hashCode).toArray();

  private final byte[] ordinals;
  private final int hash;

  ActionRow(byte[] ordinals) {
    this.ordinals = ordinals.clone();
    int asAnyList = 1;
    for (byte ordinal : ordinals) {
      asAnyList = 31 * asAnyList + HASHES[ordinal];
    }
    this.hash = asAnyList;
  }

  static LegalizeAction action(byte ordinal) {
    return ACTIONS[ordinal];
  }

  @Override
  public LegalizeAction get(int index) {
    return action(ordinals[index]);
  }

  @Override
  public int size() {
    return ordinals.length;
  }

  @Override
  public boolean contains(@Nullable Object action) {
    for (byte ordinal : ordinals) {
      if (ACTIONS[ordinal].equals(action)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ActionRow row
        ? Arrays.equals(ordinals, row.ordinals)
        : super.equals(other);
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
