package dev.lowergen.check;

import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.cells.CellKey;
import dev.lowergen.runtime.typing.TypeClass;

/** Says in words which type keys an opcode. */
public final class Keys {
  private Keys() {}

  public static String describe(Opcode opcode) {
    TypeClass types = CellKey.typesOf(opcode);
    if (types == TypeClass.NONE) {
      return "the node stays whatever its cells say";
    } else if (types == TypeClass.OTHER || types == TypeClass.I64) {
      return "the key is always " + types.description();
    }
    String part =
        switch (CellKey.of(opcode)) {
          case FIRST_OPERAND, SECOND_OPERAND -> "the operand's type";
          case INNER_TYPE -> "the inner type";
          case RESULT -> "the result's type";
          case OTHER, I64, NO_CELL -> throw new AssertionError("these have one type or none");
        };
    return "the key is " + part + ", " + types.description();
  }
}
