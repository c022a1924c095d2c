package dev.lowergen.runtime.tables;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Release;
import java.util.Optional;

/** The legal types, as a switch that gives each its register class. */
public abstract class RegisterClassSwitch {
  /**
   * A filled table, by the places of the types. A mask has all bits or none, to go with a cell of
   * {@link ActionSwitches.Rows}.
   *
   * @param names the register classes
   * @param legal the masks that say which types have one
   * @param selectable likewise, but {@code Other} counts too
   */
  @SuppressWarnings("ArrayRecordComponent") // The JIT takes only a record's fields for constants.
  public record Rows(Optional<String>[] names, byte[] legal, byte[] selectable) {}

  /** For generated classes. */
  protected RegisterClassSwitch() {}

  /** Returns a type's register class. */
  protected Optional<String> registerClass(EVT type) {
    return Optional.empty();
  }

  /** Runs the switch for all types. */
  public final Rows fill(SwitchTables tables) {
    Release release = tables.getRelease();
    EVT[] types = SwitchTables.typesOf(tables);
    @SuppressWarnings("unchecked") // Java has no arrays of a generic type.
    Optional<String>[] names = (Optional<String>[]) new Optional<?>[types.length];
    byte[] legal = new byte[types.length];
    for (int type = 0; type < types.length; type++) {
      names[type] = release.hasCells(types[type]) ? registerClass(types[type]) : Optional.empty();
      legal[type] = (byte) (names[type].isPresent() ? -1 : 0);
    }
    byte[] selectable = legal.clone();
    selectable[MVT.Other.ordinal()] = -1;
    return new Rows(names, legal, selectable);
  }
}
