package dev.lowergen.runtime.tables;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.Release;
import dev.lowergen.runtime.TypeConversion;
import dev.lowergen.runtime.TypeTables;
import java.util.HashSet;
import java.util.Set;

/** What a spec adds to the {@link TypeActions} that follow from its legal types. */
public abstract class TypeActionSwitches {
  /**
   * A filled table, indexed by the types' ordinals. Its arrays are empty if no integer is legal.
   *
   * @param conversions the step of each type
   * @param actions the action of each step, kept apart to save a load
   * @param types the type that each step leads to, kept apart for the same reason
   */
  @SuppressWarnings("ArrayRecordComponent") // The JIT takes only a record's fields for constants.
  public record Rows(TypeConversion[] conversions, LegalizeTypeAction[] actions, EVT[] types) {
    private Rows(int size) {
      this(new TypeConversion[size], new LegalizeTypeAction[size], new EVT[size]);
    }
  }

  /** For generated classes. */
  protected TypeActionSwitches() {}

  /** Returns whether a type got its register class only after {@code computeRegisterProperties}. */
  protected boolean isAddedLate(EVT type) {
    return false;
  }

  /** Returns whether an illegal f16 is kept as an integer between operations. */
  protected boolean softPromoteHalfType() {
    return false;
  }

  /** Returns what to try first for a vector, given what LLVM would. */
  protected LegalizeTypeAction preferredVectorAction(EVT type, LegalizeTypeAction inherited) {
    return inherited;
  }

  /** Returns a type's step, given the one that was derived. */
  protected TypeConversion conversion(EVT type, TypeConversion inherited) {
    return inherited;
  }

  /** Derives the type actions of some tables, and runs the switches on them. */
  public final Rows fill(SwitchTables tables) {
    Release release = tables.getRelease();
    Set<EVT> legal = new HashSet<>();
    for (EVT type : release.types()) {
      if (tables.isTypeLegal(type) && !isAddedLate(type)) {
        legal.add(type);
      }
    }
    TypeActions derived = new TypeActions(release, legal, softPromoteHalfType());
    EVT[] types = derived.exist() ? SwitchTables.typesOf(tables) : new EVT[0];
    Steps steps = new Steps(tables, derived);
    Rows rows = new Rows(types.length);
    for (int place = 0; place < types.length; place++) {
      TypeConversion step = steps.getTypeConversion(types[place]);
      rows.conversions[place] = step;
      rows.actions[place] = step.action();
      rows.types[place] = step.type();
    }
    return rows;
  }

  /** Answers from the switches, since the rows that the tables answer from are not filled yet. */
  private final class Steps implements TypeTables {
    private final SwitchTables tables;
    private final TypeActions derived;

    Steps(SwitchTables tables, TypeActions derived) {
      this.tables = tables;
      this.derived = derived;
    }

    @Override
    public Release getRelease() {
      return tables.getRelease();
    }

    @Override
    public boolean isTypeLegal(EVT type) {
      return tables.isTypeLegal(type);
    }

    @Override
    public TypeConversion getTypeConversion(EVT type) {
      if (!getRelease().hasCells(type)) {
        return TypeConversion.ofExtended(type, this);
      }
      LegalizeTypeAction preferred =
          preferredVectorAction(type, TypeActions.defaultPreference(type));
      return conversion(type, derived.of(type, preferred));
    }
  }
}
