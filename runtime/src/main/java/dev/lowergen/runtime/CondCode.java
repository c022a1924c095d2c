package dev.lowergen.runtime;

import java.util.Optional;

/**
 * What a comparison such as {@link ISD#SETCC} tests, with LLVM's names and in its order.
 *
 * <p>On integers, {@code SETLT} and its kin are signed, and {@code SETULT} and its kin unsigned. On
 * floats, an {@code O} (ordered) code is false if an operand is a NaN, and a {@code U} (unordered)
 * code is true. The other codes may give either answer then.
 */
public enum CondCode {
  /** Always false. */
  SETFALSE,
  /** Floats that are equal. */
  SETOEQ,
  /** Floats of which the first is greater. */
  SETOGT,
  /** Floats of which the first is greater or equal. */
  SETOGE,
  /** Floats of which the first is less. */
  SETOLT,
  /** Floats of which the first is less or equal. */
  SETOLE,
  /** Floats that differ, and of which neither is a NaN. */
  SETONE,
  /** Floats of which neither is a NaN. */
  SETO,
  /** Floats of which at least one is a NaN. */
  SETUO,
  /** {@link #SETOEQ} or a NaN. */
  SETUEQ,
  /** Unsigned greater; on floats, {@link #SETOGT} or a NaN. */
  SETUGT,
  /** Unsigned greater or equal; on floats, {@link #SETOGE} or a NaN. */
  SETUGE,
  /** Unsigned less; on floats, {@link #SETOLT} or a NaN. */
  SETULT,
  /** Unsigned less or equal; on floats, {@link #SETOLE} or a NaN. */
  SETULE,
  /** {@link #SETONE} or a NaN, as C's {@code !=} on floats. */
  SETUNE,
  /** Always true. */
  SETTRUE,
  /** Always false, like {@link #SETFALSE}. */
  SETFALSE2,
  /** Equal. */
  SETEQ,
  /** Signed greater. */
  SETGT,
  /** Signed greater or equal. */
  SETGE,
  /** Signed less. */
  SETLT,
  /** Signed less or equal. */
  SETLE,
  /** Not equal. */
  SETNE,
  /** Always true, like {@link #SETTRUE}. */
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

  /**
   * Returns whether comparing an integer with 0 by this code depends only on whether it is
   * negative, zero or positive.
   */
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

  /**
   * Returns the answer for two numbers that compare as {@code order} says: negative for less, zero
   * for equal, and positive for greater.
   */
  public boolean holdsFor(int order) {
    // The low bits of a code's number stand for equal, greater and less; the next for unordered.
    return (ordinal() & (order == 0 ? 1 : order > 0 ? 2 : 4)) != 0;
  }

  /** Returns the answer when a float is a NaN, or nothing if the code leaves that open. */
  public Optional<Boolean> answerForNaN() {
    return compareTo(SETTRUE) <= 0 ? Optional.of((ordinal() & 8) != 0) : constantAnswer();
  }
}
