package dev.lowergen.runtime.typing;

import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.MVT;

/**
 * What an operand or result is for, and so how its type relates to its node's main type, T. The
 * Javadoc of {@link dev.lowergen.runtime.Signature} lists the words for users.
 */
public enum Role {
  MAIN("T", ""),
  BYTES("bytes", "T, with lanes of whole bytes"),

  // Types with the lanes of T
  INTEGER("integer", "any with the lanes of T"),
  FLOAT("float", "any with the lanes of T"),
  AMOUNT("amount", "an integer with the lanes of T"),
  FLAG("flag", "an integer with the lanes of T"),
  ORDER("order", "an integer with the lanes of T, of 2 bits or more"),
  NARROWER("narrower", "like T, with fewer bits in each lane"),
  WIDER("wider", "like T, with more bits in each lane"),
  EXPONENT("exponent", "an integer, scalar or with the lanes of T"),
  COMPARED("compared", "one type, scalar or with the lanes of T"),

  // Other ways to cut up T
  SAME_SIZE("same size", "any type with as many bits as T"),
  HALF("half", "one scalar integer, with half the bits of the scalar integer T"),
  ELEMENT("element", "one type, that of a lane of T or a wider integer"),
  SUBVECTOR("subvector", "one vector, with the element of T"),
  FINER_VECTOR("finer vector", "an integer vector with more and narrower lanes than T"),

  // Places in T
  INDEX("index", "a scalar integer"),
  START("start", "a constant that puts the subvector inside T"),
  WHICH_HALF("which", "the constant 0 or 1"),

  // Constants that say what to do
  SCALE("scale", "a constant no greater than the width of a lane of T"),
  CLASSES("classes", "a constant of 10 bits"),
  FACTOR("factor", "a constant of up to 31 bits"),

  // Types that have nothing to do with T
  SCALAR_FLAG("scalar flag", "a scalar integer"),
  ADDRESS("address", "a scalar integer"),
  CHAIN("ch", ""),
  BLOCK("block", "a ch"),
  GLUE("glue", ""),
  SCALAR("scalar", ""),
  COPY("copy", "the type of the operand in its place"),
  ANY("any", "");

  private final String word;
  private final String explanation;

  Role(String word, String explanation) {
    this.word = word;
    this.explanation = explanation;
  }

  /** Returns the word for it in a signature's description. */
  public String word() {
    return word;
  }

  /** Returns what an error message adds to the word; empty if that speaks for itself. */
  public String explanation() {
    return explanation;
  }

  /**
   * Returns whether a type can have this role. The type checker tests what types alone cannot tell,
   * such as that an operand is a constant.
   */
  public boolean admits(EVT type, EVT main) {
    return switch (this) {
      case MAIN -> type.equals(main);
      case BYTES -> type.equals(main) && type.getScalarSizeInBits() % 8 == 0;
      case INTEGER, AMOUNT, FLAG -> type.isInteger() && type.hasSameLanes(main);
      case FLOAT -> type.isFloatingPoint() && type.hasSameLanes(main);
      case ORDER -> INTEGER.admits(type, main) && type.getScalarSizeInBits() >= 2;
      case NARROWER -> isNarrower(type, main);
      case WIDER -> isNarrower(main, type);
      case EXPONENT -> type.isInteger() && (!type.isVector() || type.hasSameLanes(main));
      case COMPARED -> !type.isVector() || type.hasSameLanes(main);
      case SAME_SIZE ->
          type.getSizeInBits() > 0
              && type.getSizeInBits() == main.getSizeInBits()
              && type.isScalableVector() == main.isScalableVector();
      case HALF ->
          type.isScalarInteger()
              && main.isScalarInteger()
              && 2 * type.getSizeInBits() == main.getSizeInBits();
      // As in LLVM, an integer element may travel in a wider scalar, since its own may be illegal.
      case ELEMENT ->
          type.equals(main.getScalarType())
              || (type.isInteger() && isNarrower(main.getScalarType(), type));
      case SUBVECTOR -> type.isVector() && type.getScalarType().equals(main.getScalarType());
      case FINER_VECTOR ->
          type.getLaneCount() > main.getLaneCount()
              && isNarrower(type.getScalarType(), main.getScalarType());
      case INDEX, START, WHICH_HALF, SCALE, CLASSES, FACTOR, SCALAR_FLAG, ADDRESS ->
          type.isScalarInteger();
      case CHAIN, BLOCK -> type == MVT.Other;
      case GLUE -> type == MVT.Glue;
      case SCALAR -> TypeClass.SCALAR.contains(type);
      case COPY, ANY -> true;
    };
  }

  /** Returns whether this is a truth value, which has the target's boolean contents. */
  public boolean isTruthValue() {
    return this == FLAG || this == SCALAR_FLAG;
  }

  /** Returns whether operands that share this role may still differ in type. */
  public boolean mayDiffer() {
    return this == SCALAR || this == ANY;
  }

  private static boolean isNarrower(EVT narrow, EVT wide) {
    return narrow.isNumeric()
        && wide.isNumeric()
        && narrow.isInteger() == wide.isInteger()
        && narrow.hasSameLanes(wide)
        && narrow.bitsLT(wide);
  }
}
