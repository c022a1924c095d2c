package dev.lowergen.runtime.cells;

import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Property;

/** What an action in the table of operations comes to, where that is not what it says. */
public final class ActionMeanings {
  private ActionMeanings() {}

  /** Returns the action that is carried out for an opcode whose cell holds another. */
  public static LegalizeAction carriedOut(Opcode opcode, LegalizeAction written) {
    if (written != LegalizeAction.LEGAL) {
      boolean stays = written != LegalizeAction.CUSTOM && opcode.has(Property.STAYS_WHEN_EXPANDED);
      return stays ? LegalizeAction.LEGAL : written;
    } else if (opcode.has(Property.LEGAL_MEANS_CUSTOM)) {
      return LegalizeAction.CUSTOM;
    }
    return opcode.has(Property.LEGAL_MEANS_EXPAND) ? LegalizeAction.EXPAND : written;
  }
}
