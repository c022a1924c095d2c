package dev.lowergen.runtime.typing;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;

/** A set of types, such as those that a signature's main type can be, or that key an opcode. */
public enum TypeClass {
  /** Integers and their vectors. */
  INTEGER("an integer"),
  /** Floats and their vectors. */
  FLOAT("a float"),
  /** Integers alone. */
  SCALAR_INTEGER("a scalar integer"),
  /** Floats alone. */
  SCALAR_FLOAT("a scalar float"),
  /** Integers and floats. */
  SCALAR("a scalar"),
  /** Vectors of integers. */
  INTEGER_VECTOR("an integer vector"),
  /** Vectors of floats. */
  FLOAT_VECTOR("a float vector"),
  /** Any vector. */
  VECTOR("a vector"),
  /** Anything but a chain. */
  VALUE("a value"),
  /** {@code Other}, the type of chains. */
  OTHER("Other"),
  /** i64. */
  I64("i64"),
  /** No type. */
  NONE("no type"),
  /** Every type. */
  ANY("any type");

  private final String description;

  TypeClass(String description) {
    this.description = description;
  }

  /** Returns whether the type is one of these. */
  public boolean contains(EVT type) {
    return switch (this) {
      case INTEGER -> type.isInteger();
      case FLOAT -> type.isFloatingPoint();
      case SCALAR_INTEGER -> type.isScalarInteger();
      case SCALAR_FLOAT -> type.isFloatingPoint() && !type.isVector();
      case SCALAR -> type.isNumeric() && !type.isVector();
      case INTEGER_VECTOR -> type.isInteger() && type.isVector();
      case FLOAT_VECTOR -> type.isFloatingPoint() && type.isVector();
      case VECTOR -> type.isVector();
      case VALUE -> type != MVT.Other;
      case OTHER -> type == MVT.Other;
      case I64 -> type == MVT.i64;
      case NONE -> false;
      case ANY -> true;
    };
  }

  /** Returns words such as "an integer". */
  public String description() {
    return description;
  }
}
