package dev.lowergen.runtime.tables;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.Release;
import java.util.Optional;

/** The legal types, as a switch that gives each its register class. */
public abstract class RegisterClassSwitch {
  /**
   * A filled table, indexed by the types' ordinals.
   *
   * @param names the register classes
   * @param legal which types have one
   * @param accepted what follows for the queries that ask about a type and a cell at once
   */
  @SuppressWarnings("ArrayRecordComponent") // The JIT takes only a record's fields for constants.
  public record Rows(Optional<String>[] names, boolean[] legal, AcceptedActions accepted) {}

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
    boolean[] legal = new boolean[types.length];
    for (int type = 0; type < types.length; type++) {
      names[type] = release.hasCells(types[type]) ? registerClass(types[type]) : Optional.empty();
      legal[type] = names[type].isPresent();
    }
    return new Rows(names, legal, AcceptedActions.given(legal));
  }
}
