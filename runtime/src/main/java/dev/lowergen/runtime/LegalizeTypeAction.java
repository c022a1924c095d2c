package dev.lowergen.runtime;

/**
 * What the legalizer does with values of a type. One action may lead to a type that needs another.
 * {@code toString} gives LLVM's spelling.
 */
public enum LegalizeTypeAction {
  /** Leave them: the type has registers, or holds no numbers. */
  TYPE_LEGAL("TypeLegal"),
  /** Hold each integer in a wider one. */
  TYPE_PROMOTE_INTEGER("TypePromoteInteger"),
  /** Hold the integer in two of half the width. */
  TYPE_EXPAND_INTEGER("TypeExpandInteger"),
  /** Hold the float's bits in an integer, and compute with library routines. */
  TYPE_SOFTEN_FLOAT("TypeSoftenFloat"),
  /** Hold the float in two of half the size. */
  TYPE_EXPAND_FLOAT("TypeExpandFloat"),
  /** Hold the vector's one element as a scalar. */
  TYPE_SCALARIZE_VECTOR("TypeScalarizeVector"),
  /** Hold the vector in two of half the length. */
  TYPE_SPLIT_VECTOR("TypeSplitVector"),
  /** Hold the vector at the start of a longer one. */
  TYPE_WIDEN_VECTOR("TypeWidenVector"),
  /** Compute the float in a wider one. */
  TYPE_PROMOTE_FLOAT("TypePromoteFloat"),
  /** Hold a 16-bit float's bits in an integer, and compute in a wider float. */
  TYPE_SOFT_PROMOTE_HALF("TypeSoftPromoteHalf"),
  /** Nothing can be done: a scalable vector has no known number of scalars. */
  TYPE_SCALARIZE_SCALABLE_VECTOR("TypeScalarizeScalableVector");

  private final String spelling;

  LegalizeTypeAction(String spelling) {
    this.spelling = spelling;
  }

  @Override
  public String toString() {
    return spelling;
  }
}
