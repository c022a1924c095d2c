package dev.lowergen.runtime.tables;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeTypeAction;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.TypeConversion;
import java.util.EnumSet;
import java.util.Set;

/** What a spec adds to the {@link TypeActions} that follow from its legal types. */
public abstract class TypeActionSwitches {
  /**
   * A filled table, by the places of the types. Its arrays are empty if there are no type actions.
   *
   * @param conversions the steps
   * @param actions their actions, which saves a load
   * @param types the types that they lead to, likewise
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
  protected boolean isAddedLate(MVT type) {
    return false;
  }

  /** Returns whether an illegal f16 is kept as an integer between operations. */
  protected boolean softPromoteHalfType() {
    return false;
  }

  /** Returns what to try first for a vector, given what LLVM would. */
  protected LegalizeTypeAction preferredVectorAction(MVT type, LegalizeTypeAction inherited) {
    return inherited;
  }

  /** Returns a type's step, given the one that was derived. */
  protected TypeConversion conversion(MVT type, TypeConversion inherited) {
    return inherited;
  }

  /** Derives the type actions of some tables, and runs the switches on them. */
  public final Rows fill(SwitchTables tables) {
    Set<MVT> legal = EnumSet.noneOf(MVT.class);
    for (MVT type : MVT.all()) {
      if (tables.isTypeLegal(type) && !isAddedLate(type)) {
        legal.add(type);
      }
    }
    TypeActions derived = new TypeActions(tables.getRelease(), legal, softPromoteHalfType());
    Rows rows = new Rows(derived.exist() ? MVT.all().size() : 0);
    for (int place = 0; place < rows.conversions.length; place++) {
      MVT type = MVT.all().get(place);
      LegalizeTypeAction preferred =
          preferredVectorAction(type, TypeActions.defaultPreference(type));
      TypeConversion step = conversion(type, derived.of(type, preferred));
      rows.conversions[place] = step;
      rows.actions[place] = step.action();
      rows.types[place] = step.type();
    }
    return rows;
  }
}
