package dev.lowergen.report;

import dev.lowergen.model.action.Row;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.Property;
import dev.lowergen.runtime.TargetOpcode;
import dev.lowergen.runtime.cells.CellKey;
import dev.lowergen.runtime.typing.AttributeKind;
import dev.lowergen.runtime.typing.Role;
import dev.lowergen.runtime.typing.TypeProfile;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The headings under which opcodes stand, so that arithmetic comes before LLVM's plumbing. */
enum OpcodeTopic {
  INTEGERS("Integers"),
  FLOATS("Floats"),
  CONVERSIONS("Conversions"),
  CONTROL("Comparisons and branches"),
  MEMORY("Memory"),
  VECTORS("Vectors"),
  OWN("The target's own"),
  STRICT("Strict floats"),
  PREDICATED("Predicated"),
  REST("The rest"),
  NONE("");

  private static final Set<Role> CONVERTED =
      EnumSet.of(
          Role.INTEGER, Role.FLOAT, Role.NARROWER, Role.WIDER, Role.SAME_SIZE, Role.FINER_VECTOR);

  final String title;

  OpcodeTopic(String title) {
    this.title = title;
  }

  static OpcodeTopic of(Row row) {
    return row.isOperation() ? of(row.opcode()) : NONE;
  }

  private static OpcodeTopic of(Opcode opcode) {
    TypeProfile profile = TypeProfile.of(opcode);
    if (opcode instanceof TargetOpcode) {
      return OWN;
    } else if (opcode.has(Property.STRICT)) {
      return STRICT;
    } else if (opcode.has(Property.PREDICATED)) {
      return PREDICATED;
    } else if (opcode.has(Property.ACCESSES_MEMORY)) {
      return MEMORY;
    } else if (opcode.has(Property.BRANCHES) || comparesOrSelects(profile)) {
      return CONTROL;
    } else if (converts(profile)) {
      return CONVERSIONS;

    } else if (opcode.has(Property.ARRANGES_LANES)) {
      return VECTORS;
    }
    return switch (CellKey.typesOf(opcode)) {
      case INTEGER, SCALAR_INTEGER -> INTEGERS;
      case FLOAT, SCALAR_FLOAT -> FLOATS;
      case VECTOR, INTEGER_VECTOR, FLOAT_VECTOR -> VECTORS;
      case SCALAR, VALUE, OTHER, I64, NONE, ANY -> REST;
    };
  }

  private static boolean comparesOrSelects(TypeProfile profile) {
    return profile.attribute() == AttributeKind.CONDITION
        || profile.operands().indexOfTruthValue() == 0;
  }

  /** Whether it makes one value out of one of another type, which may be an inner type. */
  private static boolean converts(TypeProfile profile) {
    List<Role> operands = profile.operands().list();
    return profile.attribute() == AttributeKind.INNER_TYPE
        || (operands.size() == 1 && CONVERTED.contains(operands.get(0)));
  }
}
