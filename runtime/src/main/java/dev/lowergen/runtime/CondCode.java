package dev.lowergen.runtime;

/**
 * What a comparison tests, with LLVM's names and in its order.
 *
 * <p>On floats, an {@code O} code is false and a {@code U} code is true when an operand is a NaN;
 * the others may give either answer then. On integers, {@code U} means unsigned.
 */
public enum CondCode {
  SETFALSE,
  SETOEQ,
  SETOGT,
  SETOGE,
  SETOLT,
  SETOLE,
  SETONE,
  SETO,
  SETUO,
  SETUEQ,
  SETUGT,
  SETUGE,
  SETULT,
  SETULE,
  SETUNE,
  SETTRUE,
  SETFALSE2,
  SETEQ,
  SETGT,
  SETGE,
  SETLT,
  SETLE,
  SETNE,
  SETTRUE2;

  /** Returns whether the code means something on integers. */
  public boolean appliesToIntegers() {
    return switch (this) {
      case SETOEQ, SETOGT, SETOGE, SETOLT, SETOLE, SETONE, SETO, SETUO, SETUEQ, SETUNE -> false;
      default -> true;
    };
  }
}
