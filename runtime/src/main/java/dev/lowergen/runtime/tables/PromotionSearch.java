package dev.lowergen.runtime.tables;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.LegalizeAction;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TargetLoweringBase;
import java.util.Optional;

/** Finds where a Promote cell leads if no rule says, with LLVM's results. */
public final class PromotionSearch {
  private PromotionSearch() {}

  /**
   * Returns the first later type that is legal, has wider elements and is not promoted itself. The
   * search ignores lanes, and ends where the types change between integer and float.
   */
  public static Optional<EVT> find(TargetLoweringBase tables, Opcode opcode, EVT type) {
    for (EVT later : tables.getRelease().typesAfter(type)) {
      if (!type.isNumeric() || !later.isNumeric() || later.isInteger() != type.isInteger()) {
        break;
      } else if (later.getScalarSizeInBits() > type.getScalarSizeInBits()
          && tables.isTypeLegal(later)
          && tables.getOperationAction(opcode, later) != LegalizeAction.PROMOTE) {
        return Optional.of(later);
      }
    }
    return Optional.empty();
  }
}
