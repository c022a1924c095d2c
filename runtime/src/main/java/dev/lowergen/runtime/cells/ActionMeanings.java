package dev.lowergen.runtime.cells;

import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Property;

/** Handles the opcodes for which an action in the table of operations means another action. */
public final class ActionMeanings {
  private ActionMeanings() {}

  /**
   * Returns the action that the legalizer carries out, given the one that is written in the cell.
   */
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
