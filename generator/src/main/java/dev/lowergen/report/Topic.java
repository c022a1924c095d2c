package dev.lowergen.report;

import dev.lowergen.model.Row;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.TargetOpcode;
import dev.lowergen.runtime.internal.Signature;

/** The headings under which opcodes stand, so that arithmetic comes before LLVM's plumbing. */
enum Topic {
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

  final String title;

  Topic(String title) {
    this.title = title;
  }

  static Topic of(Row row) {
    if (!(row instanceof Row.Operation operation)) {
      return NONE;
    }
    Opcode opcode = operation.opcode();
    return switch (Signature.of(opcode)) {
      case INTEGER_UNARY,
          BYTE_SWAP,
          INTEGER_BINARY,
          INTEGER_PAIR,
          SHIFT,
          FUNNEL_SHIFT,
          SHIFT_PARTS,
          OVERFLOW,
          CARRY,
          THREE_WAY ->
          INTEGERS;
      case FLOAT_UNARY, FLOAT_BINARY, FLOAT_TERNARY, COPY_SIGN, FLOAT_SCALE -> FLOATS;
      case INTEGER_EXTEND,
          TRUNCATE,
          FLOAT_EXTEND,
          FLOAT_ROUND,
          INTEGER_TO_FLOAT,
          FLOAT_TO_INTEGER,
          SATURATE,
          BITCAST,
          IN_REGISTER,
          VECTOR_IN_REGISTER ->
          CONVERSIONS;
      case SETCC, SETCC_CARRY, SELECT, VSELECT, SELECT_CC, BRANCH, BRCOND, BR_CC -> CONTROL;
      case LOAD, STORE -> MEMORY;
      case BUILD_VECTOR,
          FROM_SCALAR,
          INSERT_ELEMENT,
          EXTRACT_ELEMENT,
          CONCAT,
          INSERT_SUBVECTOR,
          EXTRACT_SUBVECTOR,
          SHUFFLE,
          REVERSE,
          INTEGER_REDUCE,
          FLOAT_REDUCE,
          ORDERED_REDUCE ->
          VECTORS;
      default -> opcode instanceof TargetOpcode ? OWN : byName(opcode.name());
    };
  }

  private static Topic byName(String name) {
    if (name.startsWith("STRICT_")) {
      return STRICT;
    } else if (name.contains("VP_")) {
      return PREDICATED;
    } else if (name.matches("ATOMIC_.*|M(LOAD|STORE|GATHER|SCATTER)")) {
      return MEMORY;
    } else if (name.matches("(ADD|SUB)[CE]|.*FIX(SAT)?")) {
      return INTEGERS;
    } else if (name.matches("FFREXP|FSINCOS|IS_FPCLASS|ConstantFP")) {
      return FLOATS;
    }
    return name.matches("BRIND|BR_JT") ? CONTROL : name.contains("VECTOR") ? VECTORS : REST;
  }
}
