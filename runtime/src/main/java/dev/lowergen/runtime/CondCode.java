package dev.lowergen.runtime;

import java.util.Optional;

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

  /** Returns whether the code orders integers as signed numbers. */
  public boolean isSigned() {
    return this == SETGT || this == SETGE || this == SETLT || this == SETLE;
  }

  /** Returns whether the code orders integers as unsigned numbers. */
  public boolean isUnsigned() {
    return this == SETUGT || this == SETUGE || this == SETULT || this == SETULE;
  }

  /** Returns whether comparing an integer with 0 by this code tells only of its sign. */
  public boolean testsSign() {
    return isSigned() || this == SETEQ || this == SETNE;
  }

  /** Returns the code that gives the same answer with the operands exchanged. */
  public CondCode swapped() {
    int bits = ordinal();
    return values()[(bits & ~6) | (bits & 2) << 1 | (bits & 4) >> 1];
  }

  /** Returns the code that gives the opposite answer, on integers or on floats. */
  public CondCode inverse(boolean isInteger) {
    boolean flipsUnordered = compareTo(SETTRUE) <= 0 && !(isInteger && constantAnswer().isEmpty());
    return values()[ordinal() ^ (flipsUnordered ? 15 : 7)];
  }

  /** Returns the answer of the four codes that do not look at their operands. */
  public Optional<Boolean> constantAnswer() {
    return switch (this) {
      case SETFALSE, SETFALSE2 -> Optional.of(false);
      case SETTRUE, SETTRUE2 -> Optional.of(true);
      default -> Optional.empty();
    };
  }

  /** Returns the answer for two numbers whose order is negative, zero or positive. */
  public boolean holdsFor(int order) {
    // The low bits of a code's number stand for equal, greater and less; the next for unordered.
    return (ordinal() & (order == 0 ? 1 : order > 0 ? 2 : 4)) != 0;
  }

  /** Returns the answer when a float is a NaN, or nothing if the code leaves that open. */
  public Optional<Boolean> answerForNaN() {
    return compareTo(SETTRUE) <= 0 ? Optional.of((ordinal() & 8) != 0) : constantAnswer();
  }
}
