package dev.lowergen.check;

import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.internal.CellKey;
import dev.lowergen.runtime.internal.KeyTypes;

/** Says in words which type keys an opcode. */
public final class Keys {
  private Keys() {}

  public static String describe(Opcode opcode) {
    KeyTypes types = KeyTypes.of(opcode);
    if (types == KeyTypes.NONE) {
      return "the node stays whatever its cells say";
    } else if (types == KeyTypes.OTHER || types == KeyTypes.I64) {
      return "the key is always " + types.description();
    }
    String part =
        switch (CellKey.of(opcode)) {
          case FIRST_OPERAND, SECOND_OPERAND -> "the operand's type";
          case INNER_TYPE -> "the inner type";
          default -> "the result's type";
        };
    return "the key is " + part + ", " + types.description();
  }
}
